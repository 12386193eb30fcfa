/** Reading an entry as it stands now, corrections included. */
import { game } from "../game.js";
import { entries, isGm, mayPlay, state } from "../sync/index.js";

/** @import { Action, Entry, PlayedHand } from "../types.js" */

/** @param {Entry} entry */
export function outcomeOf(entry) {
  return (entry.amended ?? entry).outcome;
}

/** @param {Entry} entry */
export function actionOf(entry) {
  return (entry.amended ?? entry).action;
}

/** The loaded entries that this device can read and that are not undone, oldest first. */
export function standingEntries() {
  return entries.value.filter((entry) => entry.kind !== "secret" && !entry.undone);
}

/** The newest of those that passes `test`. @param {(entry: Entry) => unknown} test */
export function latestEntry(test) {
  return standingEntries().findLast(test) ?? null;
}

/** Whether the entry's contest still waited for a hand after it. @param {Entry} entry */
export function leftOpen(entry) {
  return outcomeOf(entry).effects.some(({ path, value }) => path?.[0] === "contests" && value);
}

/** The action that a correction starts from. The entry that finished a contest stands for all of it.
 * @param {Entry} entry @returns {Action} */
export function amendable(entry) {
  // The GM's leave to break a rule stays with the entry that had it, since a player may not send it.
  const { overrule, ...setup } = (!leftOpen(entry) && outcomeOf(entry).result.setup) || {};
  const { id, seen, ...action } = { ...actionOf(entry), ...setup };
  return game().screen.amendable?.(action) ?? action;
}

/** @param {Entry} entry */
export function isCorrection(entry) {
  return ["undo", "amend", "reveal", "erase"].includes(entry.kind);
}

/** Whether this device may undo it. @param {Entry} entry */
export function mayUndo(entry) {
  return isGm() || entry.author.device === state().you.device;
}

/** A player may also correct a contest that they drew in and someone else finished, but never a ruling.
 * @param {Entry} entry */
export function mayAmend(entry) {
  if (entry.undone || isCorrection(entry)) return false;
  if (isGm()) return true;
  return !actionOf(entry).ruling && [entry, ...sameContest(entry)].some(mayUndo);
}

/** A player may change their own characters' hands, and hands with no sheet that they entered themselves.
 * @param {Entry} entry @param {PlayedHand} hand */
export function mayAmendHand(entry, { character, name }) {
  if (character || mayUndo(entry)) return !character || mayPlay(character);
  return sameContest(entry).some((own) => mayUndo(own) && own.outcome.hands.some((hand) => hand.name === name));
}

/** Whether a later entry of its contest shows its hands again. @param {Entry} entry */
export function isContinued(entry) {
  return sameContest(entry).some((other) => other.seq > entry.seq && outcomeOf(other).hands.length > 0);
}

/** The entries of this entry's contest, itself included. @param {Entry} entry */
export function sameContest({ contest }) {
  if (!contest) return [];
  return entries.value.filter((other) => other.contest === contest && !other.undone && !isCorrection(other));
}
