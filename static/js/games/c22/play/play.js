/** The Play view: who draws, and then either their pad or the latest result. */
import { Words } from "../../../cards/card.js";
import { isQueued, showOwnPad } from "../../../contest/stage.js";
import { Icon, useWide } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useState } from "../../../lib.js";
import { outcomeOf } from "../../../results/entry.js";
import { latestEntry, ResultPanel } from "../../../results/result.js";
import { isGm, state, useAnswer } from "../../../sync/index.js";
import {
  awaitingInitiative,
  calls,
  heldDraft,
  inEncounter,
  isMine,
  nameOf,
  pin,
  seatDraft,
  seatOf,
  seats,
} from "../drawers.js";
import { Draw } from "./draw.js";
import { endTurn } from "./draw-controls.js";
import { FollowUps, hasFollowUps } from "./follow-ups.js";
import { isUnreadResult, News } from "./news.js";
import { Roster } from "./roster.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Survey } from "../types.js" */

const DealerTools = lazy(() => import("./dealer.js"), "DealerTools");

/** The seats that can act, from the one whose turn it is. Nobody, until all have drawn for initiative.
 * @param {Survey | null} survey */
function seatsInTurn(survey) {
  if (!survey?.next || awaitingInitiative().length) return [];
  const start = survey.order.findIndex(({ key }) => key === survey.next);
  return [...survey.order.slice(start), ...survey.order.slice(0, start)].filter(({ out }) => !out).map(seatOf);
}

/** The seat whose cards the table is waiting for, among those that this device plays. @param {string} [up] */
function seatDue(up) {
  return [...calls().map(({ seat }) => seat), ...(up ? [up] : awaitingInitiative())].find(isMine);
}

export function isAwaited() {
  return !isQueued() && seatDue() !== undefined;
}

/** The seat that was asked for, or the one that draws next, or else the last of this device's own.
 * @param {string} [next] */
function seatToShow(next) {
  const { seat, pinned } = seatDraft().value;
  if (pinned && [...seats(), ...calls().map((call) => call.seat)].includes(seat)) return seat;
  const own = seats().filter(isMine);
  return next ?? (own.includes(seat) ? seat : (own[0] ?? seats()[0]));
}

/** @param {Entry} entry */
function concernsMe(entry) {
  const { device, characters } = state().you;
  return (
    entry.author.device === device || outcomeOf(entry).hands.some((hand) => characters.includes(hand.character ?? ""))
  );
}

/** A call for this device's cards, for a check or for initiative, takes the stage from a result that is no newer.
 * @param {Entry} result */
function callComesFirst(result) {
  const since = (/** @type {(entry: Entry) => boolean} */ test) => (latestEntry(test)?.seq ?? 0) >= result.seq;
  if (awaitingInitiative().some(isMine) && since(({ kind }) => kind === "start_encounter")) return true;
  return calls().some(({ id, seat }) => isMine(seat) && since(({ contest }) => contest === id));
}

/** This device's own latest result, unless the pad of `seat` is needed. @param {string} seat */
function resultToShow(seat) {
  const result = latestEntry((entry) => isUnreadResult(entry) && concernsMe(entry));
  if (!result || callComesFirst(result)) return null;
  const isEntering = heldDraft(seat).value.cards.flat().length > 0;
  return isEntering && result.author.device !== state().you.device ? null : result;
}

export function Play() {
  const [peeked, setPeeked] = useState(/** @type {Entry | null} */ (null));
  /** @type {Survey | null} */
  const survey = useAnswer("encounter", inEncounter() ? {} : null);
  const inTurn = seatsInTurn(survey);
  const [up] = inTurn;
  const due = seatDue(up);
  const seat = seatToShow(due ?? inTurn.find(isMine));
  const queued = isQueued();
  const result = peeked ?? resultToShow(seat);
  const atPad = queued || result ? null : seat;

  function showPad() {
    showOwnPad();
    setPeeked(null);
  }

  /** @param {string} chosen @param {boolean} [pinned] */
  function pick(chosen, pinned = true) {
    pin(chosen, pinned);
    showPad();
  }

  /** @param {Entry | null} entry */
  function onDrawn(entry) {
    pin(seat, false);
    // A plain initiative card has nothing to read, and everyone else is waiting to enter theirs.
    if (entry?.kind === "initiative" && !hasFollowUps(entry)) showPad();
  }

  const news = html`<${News} shown=${result} seat=${atPad} onOpen=${setPeeked} onPick=${pick} />`;
  // The turn does not move on until a queued hand is scored.
  const onward = html`<${Onward} result=${result} due=${queued ? undefined : due} up=${up} onGo=${showPad} />`;
  return html`<div class="columns c22">
    <${Sidebar} seat=${atPad} survey=${survey} onPick=${pick} onDealt=${() => pick(seat, false)} />
    <div class="c22-stage">
      ${atPad && news}
      ${
        atPad
          ? html`<${Draw} key=${seat} seat=${seat} up=${up} onDrawn=${onDrawn} />`
          : html`<${ResultPanel} entry=${queued ? null : result} actions=${onward}>
              ${result && html`<${FollowUps} seq=${result.seq} />`}${news}
            <//>`
      }
    </div>
  </div>`;
}

/** The roster, with the Dealer's tools: under it on a tablet, and behind a button on a phone.
 * @param {{seat: string | null, survey: Survey | null, onPick: (seat: string) => void, onDealt: () => void}} props */
function Sidebar({ onDealt, ...roster }) {
  const wide = useWide();
  const [opened, setOpened] = useState(false);
  const opener = html`<button type="button" class="tool c22-dealer" aria-label="Dealer's tools" onClick=${() => setOpened(true)}>
    <${Icon} name="settings" />Tools
  </button>`;
  return html`<div class="c22-side">
    <${Roster} ...${roster}>${isGm() && !wide && opener}<//>
    ${isGm() && (wide || opened) && html`<${DealerTools} onDealt=${onDealt} onClose=${wide ? null : () => setOpened(false)} />`}
  </div>`;
}

/** The way on from a result. A check on one's own turn, such as a spell, may or may not be all of that turn.
 * @param {{result: Entry | null, due?: string, up?: string, onGo: () => void}} props */
function Onward({ result, due, up, onGo }) {
  const checked = result?.kind === "check" && outcomeOf(result).result;
  if (due && due === up && checked && !checked.open && seatOf(checked.a) === up) {
    return html`<button type="button" onClick=${onGo}>Go on</button>
      <button type="button" class="primary large" onClick=${async () => (await endTurn(due)) && onGo()}>End turn</button>`;
  }
  let words = inEncounter() ? "Go on" : "Next check";
  if (due) words = seats().length > 1 ? `Next: ${nameOf(due)}` : "Your turn";
  return html`<button type="button" class="primary large" onClick=${onGo}>
    <${Icon} name=${due ? "next" : "again"} /><span><${Words} text=${words} /></span>
  </button>`;
}
