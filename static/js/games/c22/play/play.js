/** The Play view: who draws, and beside or under them the stage. */

import { Words } from "../../../cards/card.js";
import { awaitedIn } from "../../../contest/calls.js";
import { Stage } from "../../../contest/play.js";
import { useOwnCharacter } from "../../../contest/seat.js";
import {
  bringUp,
  dismissResult,
  enterFor,
  isQueued,
  nextCall,
  onStage,
  showOwnPad,
  sideAtPad,
} from "../../../contest/stage.js";
import { Icon, useWide } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useState } from "../../../lib.js";
import { outcomeOf } from "../../../results/entry.js";
import { isGm, state, useAnswer } from "../../../sync/index.js";
import { awaitingInitiative, drawer, inEncounter, isOwn, keyOf, playable, sheetOf } from "../drawers.js";
import { heldDraft, padDraft, pin } from "./drafts.js";
import { Draw } from "./draw.js";
import { endTurn } from "./draw-controls.js";
import { Roster } from "./roster.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Survey } from "../types.js" */

const DealerTools = lazy(() => import("./dealer.js"), "DealerTools");

/** Those who can act, from the one whose turn it is. Nobody, until all have drawn for initiative.
 * @param {Survey | null} survey */
function inTurnOrder(survey) {
  if (!survey?.next || awaitingInitiative().length) return [];
  const start = survey.order.findIndex(({ key }) => key === survey.next);
  return [...survey.order.slice(start), ...survey.order.slice(0, start)].filter(({ out }) => !out).map(keyOf);
}

/** Who has the pad of an open check. @param {string | undefined} contest */
function calledIn(contest) {
  const side = contest && sideAtPad(contest);
  return side ? keyOf(side) : undefined;
}

export function isAwaited() {
  return !isQueued() && awaitingInitiative().some(isOwn);
}

/** Give someone the pad, for a check that waits for them if there is one. @param {string} who */
function pick(who) {
  pin(who, true);
  showOwnPad();
  for (const id of Object.keys(state().calls)) {
    const side = awaitedIn(id).find((each) => keyOf(each) === who);
    if (!side) continue;
    enterFor(id, side);
    return bringUp(id);
  }
}

export function Play() {
  /** @type {Survey | null} */
  const survey = useAnswer("encounter", inEncounter() ? {} : null);
  const inTurn = inTurnOrder(survey);
  const [up] = inTurn;
  const due = (up ? [up] : awaitingInitiative()).find(isOwn);
  const { seat: last, pinned } = padDraft().value;
  const kept = pinned && playable().includes(last) ? last : undefined;
  const own = playable().filter(isOwn);
  const who = kept ?? due ?? inTurn.find(isOwn) ?? (own.includes(last) ? last : (own[0] ?? playable()[0]));
  useOwnCharacter(sheetOf(last) && last, heldDraft(last), (character) => pin(character ?? "", false));
  const stage = onStage(heldDraft(who), (id) => !kept || calledIn(id) === kept);
  const called = calledIn(stage.contest);

  function onDealt() {
    pin(who, false);
    dismissResult();
  }

  // The turn does not move on until a queued hand is scored.
  const next = isQueued() ? undefined : (calledIn(nextCall()) ?? due);
  return html`<div class="columns c22">
    <${Sidebar} who=${stage.showsResult ? null : stage.contest ? called : who} survey=${survey} onPick=${pick} onDealt=${onDealt} />
    <${Stage} stage=${stage} own=${html`<${Draw} key=${who} who=${who} up=${up} />`}
      open=${html`<${Draw} key=${stage.contest} who=${called ?? who} up=${up} contest=${stage.contest} />`}
      onward=${html`<${Onward} result=${stage.result} due=${next} up=${up} />`} />
  </div>`;
}

/** The roster, with the Dealer's tools: under it on a tablet, and behind a button on a phone.
 * @param {{who?: string | null, survey: Survey | null, onPick: (who: string) => void, onDealt: () => void}} props */
function Sidebar({ onDealt, ...roster }) {
  const wide = useWide();
  const [opened, setOpened] = useState(false);
  const opener = html`<button type="button" class="tool c22-dealer" aria-label="Dealer's tools" onClick=${() => setOpened(true)}>
    <${Icon} name="settings" />Tools
  </button>`;
  return html`<div class="c22-side column">
    <${Roster} ...${roster}>${isGm() && !wide && opener}<//>
    ${isGm() && (wide || opened) && html`<${DealerTools} onDealt=${onDealt} onClose=${wide ? null : () => setOpened(false)} />`}
  </div>`;
}

/** The way on from a result. A check on one's own turn, such as a spell, may or may not be all of that turn.
 * @param {{result: Entry | null, due?: string, up?: string}} props */
function Onward({ result, due, up }) {
  if (due && due === up && result?.kind === "check" && keyOf(outcomeOf(result).result.a) === up) {
    return html`<button type="button" onClick=${dismissResult}>Go on</button>
      <button type="button" class="primary large" onClick=${async () => (await endTurn(due)) && dismissResult()}>End turn</button>`;
  }
  let words = inEncounter() ? "Go on" : "Next check";
  if (due) words = playable().length > 1 ? `Next: ${drawer(due).name}` : "Your turn";
  return html`<button type="button" class="primary large" onClick=${dismissResult}>
    <${Icon} name=${due ? "next" : "again"} /><span><${Words} text=${words} /></span>
  </button>`;
}
