/** What this device has chosen for each drawer's next draw. It outlives a reload, but not that draw. */

import { holdsCards, NO_CARDS } from "../../../cards/hand-entry.js";
import { draft, state } from "../../../sync/index.js";
import { fighterOf } from "../drawers.js";

/** @import { Setup } from "../types.js" */

/** @type {Setup} */
const CLEAN = {};

/** @param {string} who */
export function heldDraft(who) {
  return draft(`held:${who}`, NO_CARDS);
}

const setupDraft = (/** @type {string} */ who) => draft(`setup:${who}`, CLEAN);

/** What a draw belongs to: an open check, a round of the fight, or neither. @param {string} who @param {string} [contest] */
function occasionOf(who, contest) {
  const { fight } = state();
  return contest ?? (fight ? `${fight.round} ${fighterOf(who)?.initiative}` : undefined);
}

/** What was chosen for another occasion is forgotten, unless a hand for it is half entered.
 * @param {string} who @param {string} [contest] */
export function setupOf(who, contest) {
  const setup = setupDraft(who).value;
  return setup.occasion === occasionOf(who, contest) || (!contest && holdsCards(heldDraft(who))) ? setup : CLEAN;
}

/** @param {string} who @param {Setup} changes @param {string} [contest] */
export function choose(who, changes, contest) {
  setupDraft(who).value = { ...setupOf(who, contest), ...changes, occasion: occasionOf(who, contest) };
}

/** @param {string} who */
export function forgetSetup(who) {
  setupDraft(who).value = CLEAN;
}

/** The next check's target, whoever it turns out to be that draws. */
export function targetDraft() {
  return draft("target", /** @type {number | null} */ (null));
}

/** Who last had the pad here. Unless they are `pinned`, someone else's call or turn takes it. */
export function padDraft() {
  return draft("seat", { seat: "", pinned: false, inFight: false });
}

/** @param {string} who @param {boolean} pinned */
export function pin(who, pinned) {
  padDraft().value = { seat: who, pinned, inFight: Boolean(state().fight) };
}
