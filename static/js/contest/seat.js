/** What a player's set-up may hold, so that no control leads to a refusal. The server decides. */
import { holdsCards } from "../cards/hand-entry.js";
import { useLayoutEffect } from "../lib.js";
import { sameContest } from "../results/entry.js";
import { draft, isGm, mayUseDeck, state } from "../sync/index.js";
import { isMine, mayDraw } from "./calls.js";
import { dismissResult } from "./stage.js";

/** @import { Held } from "../cards/hand-entry.js" */
/** @import { CallSide, Fields, Signal } from "../types.js" */
/** @import { Someone } from "./calls.js" */

/** A player may name another's character only where one of their own takes part. @param {Someone[]} sides */
export function mayMeet(sides) {
  return sides.some(isMine) || sides.every(mayDraw);
}

/** @param {string} contest */
function callerOf(contest) {
  return sameContest({ contest }).at(0)?.author;
}

/** Whether the GM called for it with no character in it, so that any player may draw. @param {string} id */
export function isForAnybody(id) {
  return callerOf(id)?.role === "gm" && !state().calls[id].sides.some(({ character }) => character);
}

/** Whether this device may enter an awaited side's hand. One with no character is its caller's.
 * @param {string} id @param {CallSide} side */
export function mayAnswer(id, side) {
  if (side.character || isGm()) return mayDraw(side);
  const isCaller = callerOf(id)?.device === state().you.device;
  return mayUseDeck(side.deck) && (isForAnybody(id) || (isCaller && mayMeet(state().calls[id].sides)));
}

/** Of a side in an open contest, what the GM has set. A player cannot change that, except for the game's choices.
 * @param {string} id @param {(setup: Fields) => Fields | undefined} sideIn
 * @param {Fields} [setup] That of a contest that is over. @returns {Fields} */
export function setByGm(id, sideIn, setup = state().contests[id]) {
  if (isGm()) return {};
  const versions = sameContest({ contest: id }).filter(({ outcome }) => outcome.result.setup);
  const sides = versions.map(({ outcome }) => sideIn(outcome.result.setup));
  /** @param {[string, unknown]} field */
  function isGms([name, value]) {
    const since = sides.findLastIndex((side) => side?.[name] !== value) + 1;
    return versions[since]?.author.role !== "player";
  }
  return Object.fromEntries(Object.entries(sideIn(setup) ?? {}).filter(isGms));
}

/**
 * Moves a player's set-up to a character that they are given, and off one that they lose.
 * @param {string | undefined} current Whom the set-up is for.
 * @param {Signal<Held>} held A hand that is half entered stays with a character that is still theirs.
 * @param {(character: string | undefined) => void} become
 */
export function useOwnCharacter(current, held, become) {
  const known = draft("played", /** @type {string[] | null} */ (null));
  const { characters } = state().you;
  useLayoutEffect(() => {
    const before = known.value;
    if (isGm() || (before && String(before) === String(characters))) return;
    known.value = characters;
    const gained = before && characters.find((id) => !before.includes(id));
    const stays = characters.includes(current ?? "") && (!gained || holdsCards(held));
    const next = stays ? current : (gained ?? characters[0]);
    if (next === current) return;
    become(next);
    // Again would bring the old one back.
    if (before) dismissResult();
  }, [String(characters)]);
}
