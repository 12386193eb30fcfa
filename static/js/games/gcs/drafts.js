/** What this device is setting up, kept over a reload. */
import { NO_CARDS } from "../../parts/hand-entry.js";
import { draft, isGm } from "../../parts/hooks.js";
import { state } from "../../sync/index.js";
import { characters } from "./sides.js";

/** @import { Contest, Melee, Side } from "./shapes.js" */

export function contestDraft() {
  return draft("contest", /** @type {Contest} */ ({ a: ownSide(), b: {} }));
}

export function meleeDraft() {
  return draft("melee", /** @type {Melee} */ ({ allies: [ownSide()], opponents: [{}, {}], hurts: 0, harm: true }));
}

/** Whether the melee is being played, and not the contest. */
export function severalDraft() {
  return draft("several", false);
}

/** The cards entered so far: for this device's own set-up, or for the open contest with this id. @param {string} [id] */
export function heldDraft(id) {
  return draft(id ? `held:${id}` : severalDraft().value ? "held-melee" : "held", NO_CARDS);
}

/** How each character last drew, and under "ID:skill" the ability that last went with a skill. */
function habitsDraft() {
  return draft("habits", /** @type {Record<string, Side>} */ ({}));
}

/** @param {Side} side */
export function rememberHabit({ character, ability, skill, red_bonus, black_bonus }) {
  if (!character) return;
  const habits = habitsDraft();
  const habit = { ability, skill, red_bonus, black_bonus };
  habits.value = { ...habits.value, [character]: habit, [`${character}:${skill}`]: { ability } };
}

/** The character as they last drew, armour and all. @param {string} character @returns {Side} */
export function usualSide(character) {
  const [ability] = Object.keys(characters()[character]?.abilities ?? {});
  return { character, ability, ...habitsDraft().peek()[character] };
}

/** @param {Side} side @param {string | undefined} skill */
export function usualAbility(side, skill) {
  return (skill && habitsDraft().peek()[`${side.character}:${skill}`]?.ability) || side.ability;
}

/** @returns {Side} */
function ownSide() {
  const [character] = isGm() ? [] : state().you.characters;
  return character ? usualSide(character) : {};
}
