/** Which entries are results, and which of those this device shows in full. */
import { isMine } from "../../../contest/calls.js";
import { actionOf, latestEntry, leftOpen, mayAmend, outcomeOf } from "../../../results/entry.js";
import { isGm, state } from "../../../sync/index.js";
import { awaitingInitiative, isOwn, sheetOf } from "../drawers.js";

/** @import { Entry } from "../../../types.js" */

const CALLS_TO_FIGHT = ["start_fight", "change_fight", "start_encounter"];

/** @param {Entry} entry */
export function isResult(entry) {
  return ["check", "initiative", "turn", "event"].includes(entry.kind) && !leftOpen(entry);
}

/** A device shows the results that it had a hand in, until an encounter calls for its initiative. @param {Entry} entry */
export function takesStage(entry) {
  const isCalledAway =
    awaitingInitiative().some(isOwn) &&
    latestEntry(({ kind, seq }) => CALLS_TO_FIGHT.includes(kind) && seq > entry.seq);
  const tookPart = outcomeOf(entry).hands.some((hand) => hand.character && isMine(hand));
  return !isCalledAway && (tookPart || entry.author.device === state().you.device);
}

/** A tie is the Dealer's to call, and an attack takes no Health until it has its numbers. @param {Entry} entry */
export function toDecide(entry) {
  const { tied, setup, damage, hits } = outcomeOf(entry).result;
  if (tied) return isGm() && !setup.tie ? "Call it" : undefined;
  const foe = damage === null && mayAmend(entry) && sheetOf(actionOf(entry).opponent);
  if (!foe || !(foe.veiled || "health" in foe)) return undefined;
  return hits === null ? "Give their Avoidance" : "Give the attack value";
}
