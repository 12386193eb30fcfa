/** How each character usually draws, so that nobody sets up their skill and armour twice. */

import { actionOf, latestEntry, outcomeOf } from "../../../results/entry.js";
import { patch } from "../../../stored.js";
import { amending, draft, state } from "../../../sync/index.js";
import { characters } from "../sides.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Pairing, Side } from "../types.js" */

/** What was last chosen on this device for each character, and after which entry. */
function chosenDraft() {
  return draft("chosen", /** @type {Record<string, {seq: number, habit: Side}>} */ ({}));
}

/** Under "ID:skill", the ability that last went with that skill. */
function abilitiesDraft() {
  return draft("abilities", /** @type {Record<string, string | undefined>} */ ({}));
}

/** @param {Side} side @returns {Side} */
function habitOf({ ability, skill, red_bonus, black_bonus }) {
  return { ability, skill, red_bonus, black_bonus };
}

/** @param {Side} side */
export function rememberHabit(side) {
  if (!side.character || amending.value) return;
  patch(chosenDraft(), { [side.character]: { seq: state().seq, habit: habitOf(side) } });
  patch(abilitiesDraft(), { [`${side.character}:${side.skill}`]: side.ability });
}

/** Those who drew in an entry. A spell or a shot says nothing of how they usually do. @param {Entry} entry @returns {Side[]} */
function sidesIn(entry) {
  if (entry.kind === "melee") {
    const { allies, pairings } = actionOf(entry);
    return [...allies, ...pairings.flatMap((/** @type {Pairing} */ pairing) => pairing.opponents)];
  }
  const setup = entry.kind === "contest" && outcomeOf(entry).result.setup;
  return setup && !setup.spell && !setup.shooting ? [setup.a, setup.b].filter((side) => side.cards) : [];
}

/** The character as they last drew on any device, or were set up since on this one. @param {string} character @returns {Side} */
export function usualSide(character) {
  const isTheirs = (/** @type {Side} */ side) => side.character === character && side.ability;
  const entry = latestEntry((each) => sidesIn(each).some(isTheirs));
  const chosen = chosenDraft().peek()[character];
  const drawn = entry && entry.seq > (chosen?.seq ?? 0) && sidesIn(entry).find(isTheirs);
  const [ability] = Object.keys(characters()[character]?.abilities ?? {});
  return { character, ability, ...(drawn ? habitOf(drawn) : chosen?.habit) };
}

/** @param {Side} side @param {Side["skill"]} skill */
export function usualAbility(side, skill) {
  return (skill && abilitiesDraft().peek()[`${side.character}:${skill}`]) || side.ability;
}
