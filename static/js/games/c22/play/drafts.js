/** What this device is setting up for each drawer, kept over a reload. */

import { NO_CARDS } from "../../../cards/hand-entry.js";
import { patch } from "../../../stored.js";
import { draft } from "../../../sync/index.js";

/** @import { Setup } from "../types.js" */

/** @param {string} who */
export function heldDraft(who) {
  return draft(`held:${who}`, NO_CARDS);
}

/** @param {string} who */
export function setupDraft(who) {
  return draft(`setup:${who}`, /** @type {Setup} */ ({}));
}

/** @param {string} who @param {Setup} changes */
export function remember(who, changes) {
  patch(setupDraft(who), changes);
}

/** One target for the whole table, since several people often check against the same one. */
export function targetDraft() {
  return draft("target", /** @type {number | null} */ (null));
}

/** Who last had the pad here. Unless they are `pinned`, someone else's call or turn takes it. */
export function padDraft() {
  return draft("seat", { seat: "", pinned: false });
}

/** @param {string} who @param {boolean} pinned */
export function pin(who, pinned) {
  padDraft().value = { seat: who, pinned };
}
