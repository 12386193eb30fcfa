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

/** The whole action that a correction starts from. @param {Entry} entry @returns {Action} */
export function amendable(entry) {
  const { id, seen, ...action } = game().screen.amendable?.(entry) ?? actionOf(entry);
  return action;
}

/** @param {Entry} entry */
export function isCorrection(entry) {
  return ["undo", "amend", "reveal", "erase"].includes(entry.kind);
}

/** Whether this device may undo it. @param {Entry} entry */
export function mayUndo(entry) {
  return isGm() || entry.author.device === state().you.device;
}

/** A player may also mend a contest that they drew in and someone else finished, but never a ruling.
 * @param {Entry} entry */
export function mayAmend(entry) {
  if (entry.undone || isCorrection(entry)) return false;
  if (isGm()) return true;
  return !actionOf(entry).ruling && [entry, ...sameContest(entry)].some(mayUndo);
}

/** In an entry that they may amend, a player changes their characters' hands and the sheetless ones that they entered.
 * @param {Entry} entry @param {PlayedHand} hand */
export function mayAmendHand(entry, { character, name }) {
  if (character || mayUndo(entry)) return !character || mayPlay(character);
  return sameContest(entry).some((own) => mayUndo(own) && own.outcome.hands.some((hand) => hand.name === name));
}

/** Whether a later entry of its contest shows its hands again. @param {Entry} entry */
export function isContinued(entry) {
  return sameContest(entry).some((other) => other.seq > entry.seq && outcomeOf(other).hands.length > 0);
}

/** @param {Entry} entry */
function sameContest({ contest }) {
  if (!contest) return [];
  return entries.value.filter((other) => other.contest === contest && !other.undone && !isCorrection(other));
}
