/** What this device is setting up, kept over a reload. */
import { NO_CARDS } from "../../../cards/hand-entry.js";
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

/** @returns {Side} */
function ownSide() {
  const [character] = isGm() ? [] : state().you.characters;
  return character ? usualSide(character) : {};
}
