/** The plain table's screen. */
import { lazy } from "../../lazy.js";
import { leftOpen } from "../../results/entry.js";

export { Play } from "./play/play.js";
export const Characters = lazy(() => import("./characters.js"), "Characters");
export const NewOpponents = lazy(() => import("../../characters/opponents-dialog.js"), "OpponentsDialog");
export const Help = lazy(() => import("./help.js"), "Help");
export const Amend = lazy(() => import("./amend.js"), "Amend");
export const DeckExtras = lazy(() => import("./decks.js"), "DeckExtras");
export const FollowUps = lazy(() => import("./play/replace.js"), "Replace");
export { SetUp } from "./play/play.js";

/** @param {import("../../types.js").Entry} entry */
export const isResult = (entry) => entry.kind === "flip" && !leftOpen(entry);
export const styles = ["games/plain"];
