/** A running fight: its tokens, and the pad of whoever acts. */

import { Words } from "../../../cards/card.js";
import { counted } from "../../../cards/codes.js";
import { holdsCards } from "../../../cards/hand-entry.js";
import { mayDraw } from "../../../contest/calls.js";
import { News } from "../../../contest/news.js";
import { showOwnPad } from "../../../contest/stage.js";
import { useWide } from "../../../controls/index.js";
import { pick } from "../../../fight/aim.js";
import { aim, Fight } from "../../../fight/index.js";
import { html } from "../../../lib.js";
import { isGm, state, useAnswer } from "../../../sync/index.js";
import { isSame } from "../people.js";
import { aimedCheck, fighters, someoneFor } from "./aimed.js";
import { CheckPad, opposed } from "./check.js";
import { asideDraft, checkDraft, chooseMode, heldDraft, isFighting, modeDraft, startClean } from "./drafts.js";
import { NewInitiative, yetToDraw } from "./initiative.js";
import { Declaring, Other, TurnButtons } from "./turn.js";

/** @import { OnStage } from "../../../contest/stage.js" */
/** @import { Api, Children, Fighter } from "../../../types.js" */
/** @import { Someone } from "../types.js" */

/** Cards that are half entered stay with their fighters, even if the turn moves on. */
function attack() {
  return holdsCards(heldDraft()) ? checkDraft().value : aimedCheck();
}

/** @param {Fighter} [actor] */
function promptFor(actor) {
  if (!actor) return isGm() ? "Tap who acts." : "You have nobody who can act.";
  const up = fighters().find(({ key }) => key === state().fight?.turn);
  if (isGm() || up === actor) return "Tap the target.";
  return up && actor.initiative ? `It is ${up.name}’s turn.` : "Waiting for initiative.";
}

export function FightPad() {
  const check = attack();
  if (yetToDraw().length && !holdsCards(heldDraft())) return html`<${NewInitiative} />`;
  const { actor } = aim();
  const buttons = actor?.initiative && html`<${TurnButtons} actor=${actor} />`;
  if (check?.b) {
    return html`<${CheckPad} draft=${check} check=${opposed({ in_turn: true, ...check }, true)} options=${buttons} />`;
  }
  return html`<p class="empty muted" role="status" tabindex="-1" data-takes-focus><${Words} text=${promptFor(actor)} /></p>
    <${News} /><div class="fight-options row nowrap">${buttons}</div>`;
}

/** The fight beside the stage, or on a phone above it. @param {{stage: OnStage, children: Children}} props */
export function Conflict({ stage: { showsResult, contest }, children }) {
  const wide = useWide();
  const turns = /** @type {Api["OrmrinTurns"] | null} */ (useAnswer("turns", {}, { keep: true }));
  const isOwn = !showsResult && !contest;
  const isAiming = isOwn && isFighting() && !yetToDraw().length;
  const check = isAiming ? attack() : state().contests[contest ?? ""];
  const compact = !wide && !(isAiming && !check?.b);
  const isInitiative = isOwn ? isFighting() && !isAiming : state().calls[contest ?? ""]?.kind === "initiative";
  const { actor } = aim();

  /** @param {Fighter} fighter */
  function roleOf(fighter) {
    const is = (/** @type {Someone | undefined} */ side) => side && isSame(side, someoneFor(fighter));
    const onlyWaits = isAiming && !isGm() && fighter.key !== state().fight?.turn;
    return is(check?.a) ? (onlyWaits ? "You" : "Acts") : is(check?.b) ? "Target" : undefined;
  }

  /** A tap also leaves a result, so it is the way on to the next attack. @param {Fighter} fighter */
  function onPick(fighter) {
    if (modeDraft().value === "treatment") chooseMode("fight");
    if (showsResult) startClean();
    if (isAiming || fighter.key !== actor?.key) pick(fighter);
    if (holdsCards(heldDraft())) checkDraft().value = aimedCheck() ?? checkDraft().value;
    asideDraft().value = false;
    showOwnPad();
  }

  /** @param {Fighter} fighter */
  function more(fighter) {
    const left = turns?.left[fighter.key];
    return !compact && left !== undefined && mayDraw(fighter) && html`<small>${counted(left, "action")}</small>`;
  }

  const actions = html`<${Other} turns=${turns} />`;
  return html`<div class="conflict ${isOwn && !isFighting() ? "aside" : ""} ${isInitiative ? "ordering" : ""}">
    <div class="column">
      <${Fight} compact=${compact} onPick=${onPick} roleOf=${roleOf} more=${more} actions=${actions} />
      ${!compact && html`<${Declaring} turns=${turns} />`}
    </div>
    ${children}
  </div>`;
}
