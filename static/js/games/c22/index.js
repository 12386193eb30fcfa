/** C22's screen. */
import { lazy } from "../../lazy.js";
import { actionOf, outcomeOf } from "../../results/entry.js";
import { isGm } from "../../sync/index.js";

export { isAwaited, Play } from "./play/play.js";
export { turnOrder } from "./turn-order.js";
export const Characters = lazy(() => import("./characters/characters.js"), "Characters");
export const DeckExtras = lazy(() => import("./deck-extras.js"), "DeckExtras");
export const Help = lazy(() => import("./help.js"), "Help");
export const Amend = lazy(() => import("./amend.js"), "Amend");
export const styles = ["play", "roster", "draw", "choices", "sheets"].map((part) => `games/c22/${part}`);

/** An attack that does not beat Avoidance still does half its damage. @param {import("../../types.js").Outcome} outcome */
export function failureWord({ result }) {
  return result.hits === false ? "grazes" : "fails";
}

/** A check that was called for, or drawn in turns, is corrected whole through the entry that finished it.
 * @param {import("../../types.js").Entry} entry */
export function amendable(entry) {
  const { setup, open } = outcomeOf(entry).result;
  const action = setup && !open ? { ...actionOf(entry), ...setup } : actionOf(entry);
  // A player who changes a hand leaves any tie for the Dealer to call afresh.
  const { tie, ...uncalled } = action;
  return isGm() ? action : uncalled;
}
