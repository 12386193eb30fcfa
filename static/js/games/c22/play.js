/** The Play view: who draws, and then either their pad or the latest result. */
import { lazy } from "../../lazy.js";
import { html, useState } from "../../lib.js";
import { Words } from "../../parts/card.js";
import { outcomeOf } from "../../parts/entry.js";
import { isGm, useAnswer, useWide } from "../../parts/hooks.js";
import { Icon } from "../../parts/icons.js";
import { latestEntry, ResultPanel } from "../../parts/result.js";
import { act } from "../../parts/sending.js";
import { dismissed, isQueued, showOwnPad } from "../../parts/stage.js";
import { entries, state } from "../../sync/index.js";
import { Draw } from "./draw.js";
import { FollowUps, hasFollowUps } from "./follow-ups.js";
import { Roster } from "./roster.js";
import { awaitingInitiative, calls, heldDraft, isMine, nameOf, seatDraft, seatOf, seats } from "./seats.js";

/** @import { Entry } from "../../types.js" */
/** @import { Survey } from "./shapes.js" */

const DealerTools = lazy(() => import("./dealer.js"), "DealerTools");

const DRAWS = ["check", "initiative", "turn", "event"];
/** Enough for a check that was called for everyone, on the Dealer's tablet. */
const MOST_NEWS = 5;

/** @param {Entry} entry */
function isResult(entry) {
  return DRAWS.includes(entry.kind) && outcomeOf(entry).hands.length > 0;
}

/** @param {Entry} entry */
function concernsMe(entry) {
  const { device, characters } = state().you;
  return (
    entry.author.device === device || outcomeOf(entry).hands.some((hand) => characters.includes(hand.character ?? ""))
  );
}

/** The seat whose turn it is, once everyone has drawn for initiative. @param {Survey | null} survey */
function seatUp(survey) {
  const next = survey?.order.find(({ key }) => key === survey.next);
  return next && !awaitingInitiative().length ? seatOf(next) : undefined;
}

/** The seat whose cards the table is waiting for, among those that this device plays. @param {string} [up] */
function seatDue(up) {
  const inEncounter = up ? [up] : awaitingInitiative();
  return [...calls().map(({ seat }) => seat), ...inEncounter].find(isMine);
}

/** The seat that was asked for, or the one that is due, or else the last of this device's own. @param {string} [due] */
function seatToShow(due) {
  const { seat, pinned } = seatDraft().value;
  if (pinned && [...seats(), ...calls().map((call) => call.seat)].includes(seat)) return seat;
  const own = seats().filter(isMine);
  return due ?? (own.includes(seat) ? seat : (own[0] ?? seats()[0]));
}

/** A call for this device's cards, for a check or for initiative, takes the stage from a result that is no newer.
 * @param {Entry} result */
function callComesFirst(result) {
  const since = (/** @type {(entry: Entry) => boolean} */ test) => (latestEntry(test)?.seq ?? 0) >= result.seq;
  if (awaitingInitiative().some(isMine) && since(({ kind }) => kind === "encounter")) return true;
  return calls().some(({ id, seat }) => isMine(seat) && since(({ contest }) => contest === id));
}

/** A tie that is still the Dealer's to call. @param {Entry} entry */
function awaitsCall(entry) {
  return isGm() && outcomeOf(entry).result.tied && !outcomeOf(entry).result.setup.tie;
}

/** The unread results, other than the one that shows: ties to call, and then the newest first. @param {Entry | null} shown */
function newsAfter(shown) {
  const isUnread = (/** @type {Entry} */ { seq }) => seq > dismissed().value && seq !== shown?.seq;
  const unread = entries.value.filter((entry) => !entry.undone && isUnread(entry) && isResult(entry)).reverse();
  const newer = unread.filter((entry) => !awaitsCall(entry) && entry.seq > (shown?.seq ?? 0));
  return [...unread.filter(awaitsCall), ...newer];
}

export function Play() {
  const wide = useWide();
  const queued = isQueued();
  const [peeked, setPeeked] = useState(/** @type {Entry | null} */ (null));
  const [dealing, setDealing] = useState(false);
  const { called, initiative } = state().table.encounter;
  const inEncounter = called.length > 0 || Object.keys(initiative).length > 0;
  /** @type {Survey | null} */
  const survey = useAnswer("encounter", inEncounter ? {} : null);

  const picked = seatDraft();
  const up = seatUp(survey);
  const due = seatDue(up);
  const seat = seatToShow(due);

  const own = latestEntry((entry) => entry.seq > dismissed().value && isResult(entry) && concernsMe(entry));
  const isEntering = heldDraft(seat).value.cards.flat().length > 0 && own?.author.device !== state().you.device;
  const result = peeked ?? (own && !isEntering && !callComesFirst(own) ? own : null);
  const news = newsAfter(result).slice(0, wide && isGm() ? MOST_NEWS : 1);

  function showPad() {
    showOwnPad();
    setPeeked(null);
  }

  /** @param {string} chosen */
  function pick(chosen) {
    picked.value = { seat: chosen, pinned: true };
    showPad();
  }

  /** @param {Entry | null} entry */
  function onDrawn(entry) {
    picked.value = { seat, pinned: false };
    // A plain initiative card has nothing to read, and everyone else is waiting to enter theirs.
    if (entry?.kind === "initiative" && !hasFollowUps(entry)) showPad();
  }

  function onDealt() {
    picked.value = { seat, pinned: false };
    showPad();
  }

  // The turn does not move on until a queued hand is scored.
  const next = queued ? undefined : due;
  const onward = html`<button type="button" class="primary large" onClick=${showPad}>
    <${Icon} name=${next ? "next" : "again"} />${next ? html`<span>Next: <bdi>${nameOf(next)}</bdi></span>` : inEncounter ? "Go on" : "Next check"}
  </button>`;
  const showsResult = queued || result;
  const tidings = html`<div class="c22-news">
    ${news.length > 0 && html`<div role="status">${news.map((entry) => html`<${Latest} key=${entry.seq} entry=${entry} onOpen=${() => setPeeked(entry)} />`)}</div>`}
    <${Waiting} seat=${showsResult ? null : seat} onPick=${pick} />
  </div>`;

  return html`<div class="columns c22">
    <div class="c22-side">
      <${Roster} seat=${showsResult ? null : seat} survey=${survey} onPick=${pick}>
        ${
          isGm() &&
          !wide &&
          html`<button type="button" class="tool c22-dealer" aria-label="Dealer's tools" onClick=${() => setDealing(true)}>
            <${Icon} name="settings" />Tools
          </button>`
        }
      <//>
      ${
        isGm() &&
        (wide || dealing) &&
        html`<${DealerTools} inEncounter=${inEncounter} onDealt=${onDealt} onClose=${wide ? null : () => setDealing(false)} />`
      }
    </div>
    <div class="c22-stage">
      ${!showsResult && tidings}
      ${
        showsResult
          ? html`<${ResultPanel} entry=${queued ? null : result} actions=${onward}>
              ${result && html`<${FollowUps} seq=${result.seq} />`}
              ${tidings}
            <//>`
          : html`<${Draw} key=${seat} seat=${seat} inEncounter=${inEncounter} up=${up} onDrawn=${onDrawn} />`
      }
    </div>
  </div>`;
}

/** A result in a line, while the pad or an older result has the stage.
 * @param {{entry: Entry, onOpen: () => void}} props */
function Latest({ entry, onOpen }) {
  return html`<button type="button" class="quiet c22-latest" onClick=${onOpen}>
    <span><${Words} text=${outcomeOf(entry).headline} /></span>
    ${awaitsCall(entry) && html`<span class="tag">Call it</span>`}<${Icon} name="next" />
  </button>`;
}

/** The checks that the Dealer is waiting for. @param {{seat: string | null, onPick: (seat: string) => void}} props */
function Waiting({ seat, onPick }) {
  const waiting = calls().filter((call) => call.seat !== seat && !isMine(call.seat));
  if (!isGm() || !waiting.length) return null;
  return html`<div class="c22-strip" role="group" aria-label="Open checks">
    ${waiting.map(
      (call) => html`<span class="c22-waiting">
        <button type="button" class="quiet" onClick=${() => onPick(call.seat)}>
          <span>Waiting for <bdi>${nameOf(call.seat)}</bdi></span>
        </button>
        <button type="button" class="quiet square" aria-label="Call off the check for ${nameOf(call.seat)}"
          onClick=${() => act({ kind: "abandon", contest: call.id })}><${Icon} name="close" /></button>
      </span>`,
    )}
  </div>`;
}
