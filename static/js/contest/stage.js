/** Which of its own pad, an open contest and the latest result a device shows, for games whose contests stay open. */
import { NO_CARDS } from "../cards/hand-entry.js";
import { useSender } from "../controls/index.js";
import { latestEntry } from "../results/result.js";
import { draft, isGm, state, unsent } from "../sync/index.js";

/** @import { Entry, Fields } from "../types.js" */

/** Results up to this entry have been put away. */
export const dismissed = () => draft("dismissed", 0);
/** The kind of the last action, if it was only queued and that has not been put away. */
const queuedKind = () => draft("queued", "");
/** For each open contest that was tapped: true to bring it up, false to leave it for later. */
const wanted = () => draft("wanted", /** @type {Record<string, boolean>} */ ({}));

/** Put away the result and any open contest, and show this device's own pad. */
export function showOwnPad() {
  dismissed().value = state().seq;
  queuedKind().value = "";
  wanted().value = Object.fromEntries(Object.keys(state().contests).map((id) => [id, false]));
}

/** Show this open contest, whatever else is waiting. @param {string} id */
export function bringUp(id) {
  showOwnPad();
  wanted().value = { ...wanted().value, [id]: true };
}

/**
 * Sends hands, clears them once they are taken, and brings up a contest that they leave open.
 * @param {import("../types.js").Signal<import("../cards/hand-entry.js").Held>} held
 * @param {(entry: Entry | null) => void} [onTaken] In place of bringing up the contest.
 */
export function useHandSender(held, onTaken = bringUpIfOpen) {
  return useSender((entry, action) => {
    held.value = NO_CARDS;
    onTaken(entry);
    queuedKind().value = entry ? "" : action.kind;
  });
}

/** @param {Entry | null} entry */
function bringUpIfOpen(entry) {
  if (entry?.contest && entry.contest in state().contests) bringUp(entry.contest);
}

/** Whether the last hand is only queued. It no longer waits once it is stored, refused, undone or put away. */
export function isQueued() {
  const waiting = unsent.value.findLast(({ action }) => action.kind !== "note");
  return waiting?.action.kind === queuedKind().value && !waiting?.refusal;
}

/** Whether a contest that was not left for later still needs this device's cards.
 * @param {(contest: Fields) => boolean} awaits */
export function isCalled(awaits) {
  return (
    !isQueued() && Object.entries(state().contests).some(([id, open]) => wanted().value[id] !== false && awaits(open))
  );
}

/**
 * Someone else's result never takes the pad from a player who has a hand to enter.
 * @param {object} game
 * @param {(entry: Entry) => boolean} game.isResult
 * @param {(id?: string) => boolean} game.holdsCards Whether a hand is half entered: for that contest, or on the own pad.
 * @param {(contest: Fields) => boolean} game.concerns Whether one of this device's characters is in an open contest.
 * @param {(contest: Fields) => boolean} game.awaits Whether one of them has yet to draw for it.
 * @returns {{showsResult: boolean, result: Entry | null, contest: string | undefined, others: string[]}}
 *   A null result that shows is a hand that is only queued. `others` are the open contests that do not show.
 */
export function onStage({ isResult, holdsCards, concerns, awaits }) {
  const { contests, you } = state();
  const ids = Object.keys(contests).filter((id) => wanted().value[id] !== false);
  const offered = ids.find((id) => holdsCards(id)) ?? ids.find((id) => isGm() || concerns(contests[id]));
  const contest = ids.find((id) => wanted().value[id]) ?? (holdsCards() ? undefined : offered);

  /** @param {Entry} result */
  function comesFirst(result) {
    if (holdsCards(contest)) return false;
    if (!contest) return true;
    const isNewer = result.seq > (latestEntry((entry) => entry.contest === contest)?.seq ?? 0);
    return isNewer && (!awaits(contests[contest]) || result.author.device === you.device);
  }

  const queued = isQueued();
  const latest = latestEntry(isResult);
  const result = !queued && latest && latest.seq > dismissed().value ? latest : null;
  const showsResult = queued || (result !== null && comesFirst(result));
  return { showsResult, result, contest, others: Object.keys(contests).filter((id) => showsResult || id !== contest) };
}
