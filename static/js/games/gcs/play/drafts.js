/** What this device is setting up, kept over a reload. */

import { NO_CARDS } from "../../../cards/hand-entry.js";
import { mayDraw } from "../../../contest/calls.js";
import { mayMeet } from "../../../contest/seat.js";
import { draft, isGm, state } from "../../../sync/index.js";
import { usualSide } from "./habits.js";

/** @import { Contest, Melee, Side } from "../types.js" */

export function contestDraft() {
  return draft("contest", /** @type {Contest} */ ({ a: ownSide(), b: {} }));
}

export function meleeDraft() {
  return draft("melee", /** @type {Melee} */ ({ allies: [ownSide()], opponents: [{}, {}], allyHit: 0, harm: true }));
}

/** Whether the melee is being played, and not the contest. */
export function severalDraft() {
  return draft("several", false);
}

/** The cards on this device's own pad. */
export function heldDraft() {
  return draft(severalDraft().value ? "held-melee" : "held", NO_CARDS);
}

/** Put a player's new character, or nobody, in the place of the last. @param {string | undefined} character */
export function playAs(character) {
  const own = character ? usualSide(character) : {};
  const other = (/** @type {Side} */ side) => (character && side.character === character ? {} : side);
  const { b, spell, ...terms } = contestDraft().value;
  contestDraft().value = {
    ...terms,
    a: own,
    b: mayMeet([own, b]) ? other(b) : {},
    spell: spell && { ...spell, skills: [] },
  };
  const { allies, opponents, ...rest } = meleeDraft().value;
  const kept = (/** @type {Side} */ side) => (mayDraw(side) ? other(side) : {});
  meleeDraft().value = { ...rest, allies: [own, ...allies.slice(1).map(kept)], opponents: opponents.map(kept) };
}

/** @returns {Side} */
export function ownSide() {
  const [character] = isGm() ? [] : state().you.characters;
  return character ? usualSide(character) : {};
}
