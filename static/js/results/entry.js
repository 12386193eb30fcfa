/** Reading an entry as it stands now, corrections included. */
import { piecesOf } from "../cards/codes.js";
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
  // `overrule` is left out of the set-up, since only the GM may send it.
  const { overrule, ...setup } = (!leftOpen(entry) && outcomeOf(entry).result.setup) || {};
  const { id, seen, ...action } = { ...actionOf(entry), ...setup };
  return game().screen.amendable?.(action) ?? action;
}

/** @param {Entry} entry */
export function isCorrection(entry) {
  return ["undo", "amend", "reveal", "erase"].includes(entry.kind);
}

/** @param {Entry} entry */
export function isOwn(entry) {
  return entry.author.device === state().you.device;
}

/** Whether a character or a deck that it touches is still this device's. One that has left the table may be.
 * @param {Entry} entry */
function isAboutOwn(entry) {
  const { hands, effects } = outcomeOf(entry);
  const { characters, decks } = state();
  const touched = effects.map(({ path, deck }) => (path?.[0] === "characters" ? path[1] : decks[deck]?.owner));
  const people = [...hands.map(({ character }) => character), ...touched].filter(Boolean);
  return !people.length || people.some((id) => mayPlay(id) || !characters[id]);
}

/** A player may undo their own entry, but not once the GM has ruled on it or handed its character over.
 * @param {Entry} entry */
export function mayUndo(entry) {
  const subject = entries.value.find(({ seq }) => seq === entry.position) ?? entry;
  return isGm() || (isOwn(entry) && subject.kind !== "secret" && !actionOf(subject).ruling && isAboutOwn(subject));
}

/** Bringing an entry back is undoing its undo. @param {Entry} entry */
export function mayRedo(entry) {
  const undo = entries.value.find(({ id }) => id === entry.undone_by);
  return entry.undone && (isGm() || Boolean(undo && mayUndo(undo)));
}

/** A player may also correct their hand in a contest that someone else finished, but not what the GM ruled or overruled.
 * @param {Entry} entry */
export function mayAmend(entry) {
  const last = lastInContest(entry);
  if (entry.undone || isCorrection(entry) || last.kind === "abandon") return false;
  if (isGm()) return true;
  const { ruling, overrule } = actionOf(last);
  const { hands } = outcomeOf(last);
  const hasAHand = !hands.length || hands.some((hand) => mayAmendHand(last, hand));
  return !ruling && !overrule && hasAHand && [entry, ...sameContest(entry)].some(mayUndo);
}

/** A player may change their own characters' hands, and hands with no sheet that they entered themselves.
 * @param {Entry} entry @param {Pick<PlayedHand, "character" | "name">} hand */
export function mayAmendHand(entry, { character, name }) {
  if (character || isGm()) return mayPlay(character);
  const isIt = (/** @type {PlayedHand} */ hand) => hand.name === name && piecesOf(hand).length;
  return isOwn(sameContest(entry).find(({ outcome }) => outcome.hands.some(isIt)) ?? entry);
}

/** A contest is corrected through its last entry. @param {Entry} entry */
export function lastInContest(entry) {
  const later = leftOpen(entry) ? sameContest(entry).filter(({ seq }) => seq > entry.seq) : [];
  return later.find((other) => !leftOpen(other)) ?? later.at(-1) ?? entry;
}

/** Whether a later entry of its contest shows its hands again. @param {Entry} entry */
export function isContinued(entry) {
  return sameContest(entry).some((other) => other.seq > entry.seq && outcomeOf(other).hands.length > 0);
}

/** The entries of this entry's contest, itself included. @param {Pick<Entry, "contest">} entry */
export function sameContest({ contest }) {
  if (!contest) return [];
  return entries.value.filter((other) => other.contest === contest && !other.undone && !isCorrection(other));
}
