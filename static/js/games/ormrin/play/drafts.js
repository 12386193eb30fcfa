/** What this device is setting up, kept over a reload. A new draw starts from the sheets and from nothing else. */
import { holdsCards, NO_CARDS } from "../../../cards/hand-entry.js";
import { isActive, traitsOf } from "../../../characters/traits.js";
import { showOwnPad } from "../../../contest/stage.js";
import { draft, isGm, state } from "../../../sync/index.js";
import { method } from "../draws.js";
import { facts, readableSheet, sheetOf } from "../people.js";

/** @import { SideKey } from "../../../types.js" */
/** @import { Check, Side, Someone } from "../types.js" */
/** @typedef {"check" | "opposed" | "attack" | "treatment"} Mode */

export function modeDraft() {
  return draft("mode", /** @type {Mode} */ ("check"));
}

/** It keeps both the target and the opponent, whichever the mode uses. An attack in a fight has its `turn`. */
export function checkDraft() {
  const [character] = isGm() ? [] : state().you.characters;
  return draft("check", cleanCheck({ character }));
}

/** Whether the fight was put aside for another kind of draw. */
export function asideDraft() {
  return draft("aside", false);
}

/** Each method keeps its own half-entered draws, since dice are no use on a pad of cards. @param {string} id */
export function heldKey(id) {
  return `held:${method()}:${id}`;
}

/** The pieces on this device's own pad. */
export function heldDraft() {
  return draft(heldKey(modeDraft().value === "treatment" ? "treatment" : "check"), NO_CARDS);
}

/** Whether the own pad is the fight's. A fight that begins does not take over a half-entered check. */
export function isFighting() {
  return Boolean(state().fight) && !asideDraft().value && !(holdsCards(heldDraft()) && !checkDraft().value.turn);
}

/** The table's last entry when a draw was last being set up here. */
export function touchedDraft() {
  return draft("touched", /** @type {number | null} */ (null));
}

/** Keep this device's pad up until its draw is made. */
export function keepPad() {
  touchedDraft().value = state().seq;
}

/** The side without what was true of one draw only. Effort and songs are never spent unasked.
 * @param {Side} side @returns {Side} */
export function forAnotherDraw({ cards, dice, effort, songs, tiring, easy, attribute, perks, ...side }) {
  return effort ? side : { ...side, attribute };
}

/** @param {Someone} someone @returns {Someone} */
export function identity({ character, name, being }) {
  return character ? { character } : { name, being };
}

/** The field of a sheet that names each side's skill in an attack. */
export const USUAL_SKILLS = /** @type {const} */ ({ a: "attack_skill", b: "defence_skill" });

/** A side of an attack starts with the skill that its sheet names, or else with that of a weapon in hand.
 * @param {Side} side @param {SideKey} key @returns {Side} */
export function withUsualSkill(side, key) {
  const sheet = readableSheet(side);
  if (!sheet || side.skill) return side;
  const weapons = key === "a" ? traitsOf(side.character ?? "").filter(([, each]) => each.damage && isActive(each)) : [];
  const named = [sheet[USUAL_SKILLS[key]], ...weapons.flatMap(([, { skills }]) => skills)];
  return { ...side, skill: named.find((name) => name && name in sheet.skills) ?? undefined };
}

/** @param {Someone} someone @returns {Check} */
export function cleanCheck(someone) {
  return { a: identity(someone), b: {}, target: facts().usual_target };
}

/** Start a new draw for this one, or else for whoever drew last. @param {Someone} [someone] */
export function startClean(someone = checkDraft().value.a) {
  const check = cleanCheck(someone);
  checkDraft().value = modeDraft().value === "attack" ? { ...check, a: withUsualSkill(check.a, "a") } : check;
}

/** @param {Mode | "fight"} mode */
export function chooseMode(mode) {
  if (checkDraft().value.turn) checkDraft().value = cleanCheck(checkDraft().value.a);
  asideDraft().value = Boolean(state().fight) && mode !== "fight";
  if (modeDraft().value === "treatment") modeDraft().value = "check";
  if (mode === "fight") return;
  const { a, b = {}, ...terms } = checkDraft().value;
  if (mode === "attack") checkDraft().value = { ...terms, a: withUsualSkill(a, "a"), b: withUsualSkill(b, "b") };
  modeDraft().value = mode;
  keepPad();
}

/** Put this one on the pad, for a check of their own. @param {Someone} someone */
export function giveTurn(someone) {
  startClean(someone);
  chooseMode(state().fight || modeDraft().value === "treatment" ? "check" : modeDraft().value);
  showOwnPad();
}

/** The side as the server takes it, without a character or gear that has since gone. @param {Side} side @returns {Side} */
export function sendable(side) {
  if (side.character && !sheetOf(side)) return {};
  const gear = side.gear?.filter((name) => traitsOf(side.character ?? "").some(([, each]) => each.name === name));
  return { ...side, gear, name: side.name?.trim() || undefined };
}

/** An open contest keeps a field that is left out, so each `earlier` field that `later` lacks is sent as null.
 * @template {object} T @param {object | undefined} earlier @param {T} later @returns {T} */
export function replacing(earlier, later) {
  const gone = Object.keys(earlier ?? {}).filter((key) => key !== "cards" && key !== "dice");
  return { ...Object.fromEntries(gone.map((key) => [key, null])), ...JSON.parse(JSON.stringify(later)) };
}
