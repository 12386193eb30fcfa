/** A running fight: its tokens, what a turn can be spent on, and the attack that the tokens aim. */
import { Words } from "../../../cards/card.js";
import { counted } from "../../../cards/codes.js";
import { holdsCards } from "../../../cards/hand-entry.js";
import { listed, mayDraw } from "../../../contest/calls.js";
import { News } from "../../../contest/news.js";
import { showOwnPad } from "../../../contest/stage.js";
import { act, Dialog, Icon, useWide } from "../../../controls/index.js";
import { pick, usualTarget } from "../../../fight/aim.js";
import { aim, endTurn, Fight } from "../../../fight/index.js";
import { html, useState } from "../../../lib.js";
import { isGm, state, useAnswer } from "../../../sync/index.js";
import { mayTreat, patients, treat } from "../life/treating.js";
import { isSame, sheetOf } from "../people.js";
import { CheckPad, opposed } from "./check.js";
import {
  asideDraft,
  checkDraft,
  chooseMode,
  cleanCheck,
  heldDraft,
  identity,
  isFighting,
  modeDraft,
  startClean,
  withUsualSkill,
} from "./drafts.js";
import { drawingAgain, NewInitiative, yetToDraw } from "./initiative.js";
import { NewObject } from "./new-object.js";

/** @import { OnStage } from "../../../contest/stage.js" */
/** @import { Api, Children, Fighter } from "../../../types.js" */
/** @import { Check, Someone } from "../types.js" */
/** @import { Mode } from "./drafts.js" */

const fighters = () => state().fight?.fighters ?? [];

/** Only the order knows the being of a fighter with no sheet. @param {Fighter} fighter @returns {Someone} */
function someoneFor({ key, character, name }) {
  const placed = state().table.conflict?.order.find((/** @type {Fighter} */ each) => each.key === key);
  return identity({ character: character ?? undefined, name, being: placed?.being });
}

/** The attack that the tokens aim now. Choices last only for the turn, the actor and the target that they were made for.
 * @returns {Check | undefined} */
function aimedCheck() {
  const { actor, target: tapped } = aim();
  const foes = fighters().filter((each) => each.camp !== actor?.camp && !each.out);
  if (!actor) return undefined;
  const usual = usualTarget(
    actor.character,
    foes.map(({ key }) => key),
  );
  const target = tapped ?? foes.find(({ key }) => key === usual);
  const turn = `${state().fight?.round} ${state().fight?.turn} ${actor.key}`;
  const clean = { ...cleanCheck({}), turn, a: withUsualSkill(someoneFor(actor), "a") };
  const kept = checkDraft().value.turn === turn ? checkDraft().value : clean;
  if (target && kept.b && isSame(kept.b, someoneFor(target))) return kept;
  return { ...kept, b: target && withUsualSkill(someoneFor(target), "b"), harm: "a" };
}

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

/** @param {{actor: Fighter}} props */
function TurnButtons({ actor }) {
  const whose = actor.character ? { character: actor.character } : { fighter: actor.key };
  const move = () => act({ kind: "easy_action", ...whose, round: state().fight?.round });
  const hasNoneLeft = useAnswer("turns", {}, { keep: true })?.left[actor.key] === 0;
  const hasTurn = actor.key === state().fight?.turn;
  return html`<button type="button" disabled=${hasNoneLeft && !hasTurn} onClick=${move}>Move</button>
    ${hasTurn && html`<button type="button" onClick=${() => endTurn(actor)}>End turn</button>`}`;
}

/** @param {{turns: Api["OrmrinTurns"] | null}} props */
function Declaring({ turns }) {
  if (!turns?.declaring.length) return null;
  const nameOf = (/** @type {string | null} */ key) => fighters().find((each) => each.key === key)?.name ?? "";
  const places = turns.declaring.map((keys) => `${listed(keys.map(nameOf))}${keys.length > 1 ? " at once" : ""}`);
  const mayChange = turns.may_change
    ? ` ${nameOf(turns.may_change)} may change their action on hearing the others.`
    : "";
  return html`<p class="declaring muted"><span class="label">Declare</span> <${Words} text="${places.join(", then ")}.${mayChange}" /></p>`;
}

/** All that a turn can hold besides an attack and a move. @param {{turns: Api["OrmrinTurns"] | null}} props */
function Other({ turns }) {
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const { actor } = aim();

  /** @param {Mode} mode */
  const drawing = (mode) => () => {
    const check = cleanCheck(actor ? someoneFor(actor) : checkDraft().value.a);
    checkDraft().value = { ...check, b: identity(aimedCheck()?.b ?? {}) };
    chooseMode(mode);
    showOwnPad();
    close();
  };

  function treating() {
    treat({ healer: actor?.character });
    close();
  }

  function drawAgain() {
    drawingAgain().value = true;
    chooseMode("fight");
    showOwnPad();
    close();
  }

  const joinFoes = (/** @type {string} */ id) =>
    act({ kind: "change_fight", camps: { [id]: "foes" } }, { quiet: true });
  const mayDrawAgain =
    isGm() && fighters().filter((each) => !each.out && !sheetOf(someoneFor(each))?.object).length > 1;
  const dialog = html`<${Dialog} title="Something else" onClose=${close}>
    <div class="button-grid">
      <button type="button" onClick=${drawing("check")}>A check</button>
      <button type="button" onClick=${drawing("opposed")}>An opposed check or a song</button>
      ${mayTreat() && patients().length > 0 && html`<button type="button" onClick=${treating}>A treatment</button>`}
      ${isGm() && html`<button type="button" onClick=${() => setOpen("object")}>Add an object</button>`}
      ${mayDrawAgain && html`<button type="button" onClick=${drawAgain}>Draw initiative again</button>`}
    </div>
    <${Declaring} turns=${turns} />
  <//>`;
  return html`<button type="button" class="tool" onClick=${() => setOpen("menu")}><${Icon} name="more" />Other</button>
    ${open === "menu" && dialog}
    ${open === "object" && html`<${NewObject} onMade=${joinFoes} onClose=${close} />`}`;
}
