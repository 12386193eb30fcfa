/** The plain table's screen. */
import { lazy } from "../../lazy.js";

export { Play } from "./play.js";
export const Characters = lazy(() => import("./characters.js"), "Characters");
export const NewOpponents = lazy(() => import("../../characters/opponents-dialog.js"), "OpponentsDialog");
export const Help = lazy(() => import("./help.js"), "Help");
export const Amend = lazy(() => import("./decks.js"), "Amend");
export const DeckExtras = lazy(() => import("./decks.js"), "DeckExtras");
export const styles = ["games/plain"];
