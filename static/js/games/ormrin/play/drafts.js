/** What this device is setting up, kept over a reload. */
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { otherSide, SIDES } from "../../../contest/calls.js";
import { showOwnPad } from "../../../contest/stage.js";
import { draft, isGm, state } from "../../../sync/index.js";
import { method } from "../draws.js";
import { conflictOrder, facts, isSame, sheetOf } from "../people.js";

/** @import { SideKey } from "../../../types.js" */
/** @import { Check, Side, Someone } from "../types.js" */
/** @typedef {"check" | "opposed" | "attack" | "initiative"} Mode */

export function modeDraft() {
  return draft("mode", /** @type {Mode} */ ("check"));
}

/** It keeps both the target and the opponent, whichever the mode uses. */
export function checkDraft() {
  const [character] = isGm() ? [] : state().you.characters;
  return draft("check", /** @type {Check} */ ({ a: { character }, b: {}, target: facts().usual_target }));
}

/** Each method keeps its own half-entered draws, since dice are no use on a pad of cards. @param {string} id */
export function heldKey(id) {
  return `held:${method()}:${id}`;
}

/** The pieces on this device's own pad. */
export function heldDraft() {
  return draft(heldKey(modeDraft().value === "initiative" ? "initiative" : "check"), NO_CARDS);
}

/** The table's last entry when a draw was last being set up here. */
export function touchedDraft() {
  return draft("touched", /** @type {number | null} */ (null));
}

/** Keep this device's pad up until its draw is made. */
export function keepPad() {
  touchedDraft().value = state().seq;
}

/** How each character last acted and resisted, and whom they last faced. */
function habits() {
  return draft("habits", /** @type {Record<string, Side>} */ ({}));
}

/** The side without what was true of one draw only. Effort and songs are never spent unasked.
 * @param {Side} side @returns {Side} */
export function forAnotherDraw({ cards, dice, effort, songs, tiring, easy, attribute, ...side }) {
  return effort ? side : { ...side, attribute };
}

/** @param {Someone} someone @returns {Someone} */
function identity({ character, name, being }) {
  return character ? { character } : { name, being };
}

/** @param {Check} check */
export function rememberHabits(check) {
  const learnt = { ...habits().value };
  for (const key of SIDES) {
    const [side, other] = [check[key], check[otherSide(key)]];
    if (!side?.character) continue;
    const { situation, resists, ...habit } = forAnotherDraw(side);
    learnt[`${key}:${side.character}`] = habit;
    if (other) learnt[`faces:${side.character}`] = identity(other);
  }
  habits().value = learnt;
}

/** How someone last drew as this side, or else as the other side. @param {Someone} someone @param {SideKey} key */
export function usualSide(someone, key) {
  const [habit] = [key, ...SIDES].flatMap((each) => habits().peek()[`${each}:${someone.character}`] ?? []);
  return /** @type {Side} */ ({ ...habit, ...identity(someone) });
}

/** In a conflict, whom someone last faced, or else the first of the other camp who still stands. @param {Someone} someone */
function foeOf(someone) {
  const others = conflictOrder().filter((other) => !isSame(other, someone) && (sheetOf(other)?.health ?? 1) > 0);
  const faced = habits().peek()[`faces:${someone.character}`];
  const isFoe = (/** @type {Someone} */ other) => Boolean(sheetOf(other)?.npc) !== Boolean(sheetOf(someone)?.npc);
  return others.find((other) => faced && isSame(other, faced)) ?? others.find(isFoe) ?? others.at(0);
}

/** An attack in a conflict starts with a foe, unless one is chosen already. @param {Mode} mode */
export function chooseMode(mode) {
  const check = checkDraft().value;
  const foe = mode === "attack" && !check.b?.character && !check.b?.name && foeOf(check.a);
  if (foe) checkDraft().value = { ...check, b: usualSide(foe, "b") };
  modeDraft().value = mode;
  keepPad();
}

/** Put a player's new character, or nobody, in the place of the last. @param {string | undefined} character */
export function playAs(character) {
  checkDraft().value = { ...checkDraft().value, a: character ? usualSide({ character }, "a") : {} };
}

/** Give someone the turn, which in a conflict is an attack. @param {Someone} someone */
export function giveTurn(someone) {
  const check = checkDraft().value;
  const foe = foeOf(someone);
  const kept = check.b && !isSame(check.b, someone) ? forAnotherDraw(check.b) : {};
  checkDraft().value = { ...check, a: usualSide(someone, "a"), b: foe ? usualSide(foe, "b") : kept };
  if (foe) modeDraft().value = "attack";
  else if (modeDraft().value === "initiative") modeDraft().value = "check";
  keepPad();
  showOwnPad();
}

/** The side as the server takes it, without a character or gear that has since gone. @param {Side} side @returns {Side} */
export function sendable(side) {
  const sheet = sheetOf(side);
  if (side.character && !sheet) return {};
  const gear = side.gear?.filter((name) => sheet?.gear.some((item) => item.name === name));
  return { ...side, gear, name: side.name?.trim() || undefined };
}

/** An open contest keeps a field that is left out, so each `earlier` field that `later` lacks is sent as null.
 * @template {object} T @param {object | undefined} earlier @param {T} later @returns {T} */
export function replacing(earlier, later) {
  const gone = Object.keys(earlier ?? {}).filter((key) => key !== "cards" && key !== "dice");
  return { ...Object.fromEntries(gone.map((key) => [key, null])), ...JSON.parse(JSON.stringify(later)) };
}
