/** The Play view: the fight or those who can draw, and beside or under them the stage. */

import { Words } from "../../../cards/card.js";
import { holdsCards } from "../../../cards/hand-entry.js";
import { useOnSweep } from "../../../cards/watched.js";
import { Again } from "../../../contest/calling.js";
import { Stage } from "../../../contest/play.js";
import { useOwnCharacter } from "../../../contest/seat.js";
import { dismissResult, isQueued, nextCall, onStage, sideAtPad } from "../../../contest/stage.js";
import { act, Icon, useWide } from "../../../controls/index.js";
import { aim, beaten } from "../../../fight/aim.js";
import { lazy } from "../../../lazy.js";
import { html, useState } from "../../../lib.js";
import { outcomeOf } from "../../../results/entry.js";
import { isGm, state } from "../../../sync/index.js";
import { awaitingInitiative, drawer, fighterOf, isOwn, keyOf, playable, sheetOf, whoIs } from "../drawers.js";
import { ownSide, setUpAgain } from "./again.js";
import { heldDraft, padDraft, pin } from "./drafts.js";
import { Draw } from "./draw.js";
import { endTurnOf } from "./draw-controls.js";
import { Roster } from "./roster.js";

/** @import { Children, Entry } from "../../../types.js" */

const Encounter = lazy(() => import("./encounter.js"), "Encounter");
const DealerTools = lazy(() => import("./dealer.js"), "DealerTools");

/** Who has the pad of an open check. @param {string | undefined} contest */
function calledIn(contest) {
  const side = contest && sideAtPad(contest);
  return side ? keyOf(side) : undefined;
}

export function isAwaited() {
  return !isQueued() && awaitingInitiative().some(isOwn);
}

/** Whoever was given the pad by a tap. Unless their hand is half entered, they lose it when a fight starts
 * or ends, and a fighter when the turn moves on. */
function keptAtPad() {
  const { seat, pinned, inFight } = padDraft().value;
  const fighter = fighterOf(seat);
  const stays = !fighter || fighter.out || fighter.initiative === null || fighter.key === aim().actor?.key;
  const isCurrent = stays && Boolean(inFight) === Boolean(state().fight);
  return pinned && playable().includes(seat) && (isCurrent || holdsCards(heldDraft(seat))) ? seat : undefined;
}

/** Who has the pad otherwise. It is nobody while the Dealer is choosing who acts. */
function usualAtPad() {
  const [{ actor }, waiting, own] = [aim(), awaitingInitiative(), playable().filter(isOwn)];
  const { seat } = padDraft().value;
  const fighting = waiting.find(isOwn) ?? (actor && whoIs(actor)) ?? waiting.find(() => isGm());
  if (fighting || (isGm() && state().fight?.turn)) return fighting;
  const standing = own.filter((each) => !drawer(each).condition);
  return standing.includes(seat) ? seat : (standing[0] ?? own[0] ?? playable()[0]);
}

export function Play() {
  const { fight } = state();
  const turn = fight?.fighters.find(({ key }) => key === fight.turn);
  const up = turn && whoIs(turn);
  const kept = keptAtPad();
  const who = kept ?? usualAtPad();
  const { seat } = padDraft().value;
  useOwnCharacter(sheetOf(seat) && seat, heldDraft(seat), (character) => pin(character ?? "", false));
  const stage = onStage(heldDraft(who ?? ""), (id) => !kept || calledIn(id) === kept);
  const called = calledIn(stage.contest);
  const atPad = stage.contest ? called : who;

  function onDealt() {
    pin(who ?? "", false);
    dismissResult();
  }

  // The turn does not move on until a queued hand is scored.
  const due = isQueued()
    ? undefined
    : (calledIn(nextCall()) ?? [...awaitingInitiative(), ...(up ? [up] : [])].find(isOwn));
  const own = who
    ? html`<${Draw} key=${who} who=${who} up=${up} />`
    : html`<p class="empty muted" role="status">Tap who acts.</p>`;
  return html`<div class="columns c22 ${fight ? "fighting" : ""}">
    <${Sidebar} who=${atPad} contest=${stage.contest} showsResult=${stage.showsResult} onDealt=${onDealt} />
    <${Stage} stage=${stage} own=${own}
      open=${html`<${Draw} key=${stage.contest} who=${called ?? who} up=${up} contest=${stage.contest} />`}
      onward=${html`<${Onward} result=${stage.result} due=${due} up=${up} />`} />
  </div>`;
}

/** The Dealer's tools are under the people on a tablet, and behind a button on a phone.
 * @param {{who?: string, contest?: string, showsResult: boolean, onDealt: () => void}} props */
function Sidebar({ onDealt, ...people }) {
  const wide = useWide();
  const [opened, setOpened] = useState(false);
  const opener = html`<button type="button" class="tool c22-dealer" aria-label="Dealer's tools" onClick=${() => setOpened(true)}>
    <${Icon} name="play" />Tools
  </button>`;
  return html`<div class="c22-side column">
    <${state().fight ? Encounter : Roster} ...${people}>${isGm() && !wide && opener}<//>
    ${isGm() && (wide || opened) && html`<${DealerTools} onDealt=${onDealt} onClose=${wide ? null : () => setOpened(false)} />`}
  </div>`;
}

/** The way on from a result. A check on one's own turn, such as a spell, may or may not be all of that turn.
 * @param {{result: Entry | null, due?: string, up?: string}} props */
function Onward({ result, due, up }) {
  useOnSweep(due || state().fight || !result || !ownSide(result) ? dismissResult : null);
  if (beaten() && isGm()) {
    return html`<button type="button" onClick=${dismissResult}>Go on</button>
      <button type="button" class="primary large" onClick=${() => act({ kind: "end_fight" })}>End the fight</button>`;
  }
  if (due && due === up && result?.kind === "check" && keyOf(outcomeOf(result).result.a) === up) {
    return html`<button type="button" onClick=${dismissResult}>Go on</button>
      <button type="button" class="primary large" onClick=${async () => (await endTurnOf(due)) && dismissResult()}>End turn</button>`;
  }
  /** @param {Children} words */
  const goOn = (words) =>
    html`<button type="button" class="primary large" onClick=${dismissResult}><${Icon} name="next" /><span>${words}</span></button>`;
  if (due && !beaten())
    return goOn(playable().length > 1 ? html`<${Words} text="Next: ${drawer(due).name}" />` : "Your turn");
  if (state().fight) return goOn("Go on");
  if (!result || !ownSide(result)) return goOn("New check");
  return html`<button type="button" onClick=${dismissResult}>New check</button>
    <${Again} entry=${result} mayRepeat=${ownSide} setUp=${setUpAgain} />`;
}
