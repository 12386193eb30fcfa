/** The screen of Ormrin's Cards TTRPG. */
import { lazy } from "../../lazy.js";
import { actionOf, outcomeOf } from "../../results/entry.js";

export { turnOrder } from "./play/conflict.js";
export { isAwaited, Play } from "./play/play.js";
export const Characters = lazy(() => import("./characters/characters.js"), "Characters");
export const NoDecks = lazy(() => import("./packs.js"), "NoDecks");
export const Help = lazy(() => import("./help.js"), "Help");
export const Amend = lazy(() => import("./amend.js"), "Amend");
export const styles = ["vitals", "conflict", "draws", "sides", "sheets", "creation", "play"].map(
  (part) => `games/ormrin/${part}`,
);

/** A check or an initiative that was drawn in turns is corrected whole, through its last entry.
 * @param {import("../../types.js").Entry} entry */
export function amendable(entry) {
  // The GM's leave for an earlier entry stays with that entry: a player may not send it.
  const { overrule, ...setup } = outcomeOf(entry).result.setup ?? {};
  return { ...actionOf(entry), ...setup };
}
