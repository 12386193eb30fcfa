/** Reading an entry as it stands now, corrections included. */
import { game } from "../game.js";
import { state } from "../sync/index.js";
import { isGm } from "./hooks.js";

/** @import { Action, Entry } from "../types.js" */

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

/** @param {Entry} entry */
export function mayCorrect(entry) {
  return isGm() || entry.author.device === state().you.device;
}
