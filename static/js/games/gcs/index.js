/** The Generic Card System's screen. */
import { lazy } from "../../lazy.js";
import { actionOf, outcomeOf } from "../../results/entry.js";

export { isAwaited, Play } from "./play/play.js";
export const Characters = lazy(() => import("./characters/characters.js"), "Characters");
export const Help = lazy(() => import("./help.js"), "Help");
export const Amend = lazy(() => import("./amend.js"), "Amend");
export const styles = ["games/gcs"];

/** A contest that was drawn in turns is corrected whole, through the entry that finished it.
 * @param {import("../../types.js").Entry} entry */
export function amendable(entry) {
  const { result } = outcomeOf(entry);
  return entry.kind === "contest" && result.a ? { ...actionOf(entry), ...result.setup } : actionOf(entry);
}
