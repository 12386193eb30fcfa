/** The Generic Card System's screen. */
import { lazy } from "../../lazy.js";

export { FollowUps, isResult } from "./play/outcome.js";
export { Play } from "./play/play.js";
export const Characters = lazy(() => import("./characters/characters.js"), "Characters");
export const NewOpponents = lazy(() => import("./characters/opponents.js"), "NewOpponents");
export const Help = lazy(() => import("./help.js"), "Help");
export const Amend = lazy(() => import("./amend.js"), "Amend");
/** @type {import("../../types.js").Screen["replayed"]} */
export const replayed = async (action) => (await import("./amend.js")).replayed(action);
export const styles = ["games/gcs"];
