/** Which of its own pad, an open contest and the latest result a device shows. */
import { holdsCards, NO_CARDS } from "../cards/hand-entry.js";
import { game } from "../game.js";
import { isOwn, latestEntry } from "../results/entry.js";
import { draft, provisional, state, unsent } from "../sync/index.js";
import { awaitedIn, isMine } from "./calls.js";

/** @import { Held } from "../cards/hand-entry.js" */
/** @import { CallSide, Entry, Signal } from "../types.js" */

/** Results up to this entry have been put away. */
export const dismissed = () => draft("dismissed", 0);
/** The kind of the last action, while it is only queued and has not been put away. */
export const queuedKind = () => draft("queued", "");
/** For each open contest that was tapped: true to bring it up, false to leave it for later. */
const wanted = () => draft("wanted", /** @type {Record<string, boolean>} */ ({}));
/** For each contest, the side that its cards on this device belong to. */
export const entering = () => draft("entering", /** @type {Record<string, CallSide>} */ ({}));

/** The cards entered so far for an open contest. @param {string} id */
export function heldFor(id) {
  return draft(game().screen.heldKey?.(id) ?? `held:${id}`, NO_CARDS);
}

/** Give a contest's pad to this side. @param {string} id @param {CallSide} side */
export function enterFor(id, side) {
  const others = Object.entries(entering().value).filter(([other]) => holdsCards(heldFor(other)));
  entering().value = { ...Object.fromEntries(others), [id]: side };
}

/** The side that has a contest's pad on this device, if any does. @param {string} id */
export function sideAtPad(id) {
  const awaited = awaitedIn(id);
  return awaited.find(({ key }) => key === entering().value[id]?.key) ?? awaited.find(isMine);
}

export function dismissResult() {
  dismissed().value = state().seq;
  queuedKind().value = "";
}

/** Put away the result and every open contest. */
export function showOwnPad() {
  dismissResult();
  wanted().value = Object.fromEntries(Object.keys(state().calls).map((id) => [id, false]));
}

/** Show this open contest, whatever else is waiting. @param {string} id */
export function bringUp(id) {
  dismissResult();
  const setAside = Object.entries(wanted().value).filter(([other, shown]) => other in state().calls && !shown);
  wanted().value = { ...Object.fromEntries(setAside), [id]: true };
}

/** Whether the last hand is only queued. It no longer is once it is stored, refused, undone or put away. */
export function isQueued() {
  const waiting = unsent.value.findLast(({ action }) => action.kind !== "note");
  return (
    waiting?.action.kind === queuedKind().value &&
    !waiting?.refusal &&
    !provisional.value?.scored.has(waiting.action.id)
  );
}

/** The open contests that were not left for later. */
function pending() {
  return Object.keys(state().calls).filter((id) => wanted().value[id] !== false);
}

/** The first of those that waits for this device's cards. */
export function nextCall() {
  return isQueued() ? undefined : pending().find((id) => awaitedIn(id).some(isMine));
}

/** Whether this device draws for any side of an open contest. @param {string} id */
export function takesPart(id) {
  return state().calls[id].sides.some(isMine);
}

/**
 * A null `result` that shows is a hand that is only queued. With no result and no `contest`, the own pad shows.
 * @typedef {{showsResult: boolean, result: Entry | null, contest?: string}} OnStage
 */

/**
 * Neither a result nor a call takes the pad from a hand that is half entered.
 * @param {Signal<Held>} ownHeld The cards on this device's own pad.
 * @param {(id: string) => boolean} [mayInterrupt] Whether a call may take the own pad while that is empty.
 * @returns {OnStage}
 */
export function onStage(ownHeld, mayInterrupt = () => true) {
  if (isQueued()) return { showsResult: true, result: null };
  const ids = pending();
  const offered = [ids.find((id) => holdsCards(heldFor(id))), nextCall(), ids.find(takesPart)].find(
    (id) => id && !holdsCards(ownHeld) && mayInterrupt(id),
  );
  const contest = ids.find((id) => wanted().value[id]) ?? offered;

  /** @param {Entry} result */
  function comesFirst(result) {
    if (holdsCards(contest ? heldFor(contest) : ownHeld)) return false;
    if (!contest) return true;
    const isNewer = result.seq > (latestEntry((entry) => entry.contest === contest)?.seq ?? 0);
    return isNewer && (!sideAtPad(contest) || isOwn(result));
  }

  const { isResult, takesStage = () => true } = game().screen;
  // A fight that begins puts the last result away on every device, but not from under a dialog that is in use.
  const fightBegan =
    !document.querySelector(".result dialog[open]") && latestEntry(({ kind }) => kind === "start_fight");
  const putAway = Math.max(dismissed().value, fightBegan ? fightBegan.seq : 0);
  const result = latestEntry((entry) => entry.seq > putAway && Boolean(isResult?.(entry)) && takesStage(entry));
  return result && comesFirst(result) ? { showsResult: true, result } : { showsResult: false, result: null, contest };
}
