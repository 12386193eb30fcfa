/** Play on several devices. Each part comes with its styles when it is first drawn. */
import { lazy, loadStylesheet } from "../lazy.js";

const styled = loadStylesheet("/static/css/live.css");

/** @template Module @param {Promise<Module>} loading */
const withStyles = (loading) => styled.then(() => loading);

export const SyncStatus = lazy(() => withStyles(import("./status.js")), "SyncStatus", { optional: true });
export const Join = lazy(() => withStyles(import("./join.js")), "Join");
export const People = lazy(() => withStyles(import("./people.js")), "People");
export const Display = lazy(() => withStyles(import("./display.js")), "Display");
export const SecureMove = lazy(() => withStyles(import("./secure-move.js")), "SecureMove");
