/** The Generic Card System's screen. */
import { game } from "../../game.js";
import { lazy } from "../../lazy.js";

export { FollowUps, isResult } from "./play/outcome.js";
export { Play } from "./play/play.js";
export const Characters = lazy(() => import("./characters/characters.js"), "Characters");
export const NewOpponents = lazy(() => import("./characters/opponents.js"), "NewOpponents");
export const Help = lazy(() => import("./help.js"), "Help");
export const Amend = lazy(() => import("./amend.js"), "Amend");
/** @type {import("../../types.js").Screen["replayed"]} */
export const replayed = async (action) => (await import("./amend.js")).replayed(action);
/** @param {import("./types.js").CharacterSheet} sheet @returns {string[]} */
export const scopesOf = ({ skills, abilities }) => [
  ...Object.keys({ ...skills, ...abilities }),
  game().info.facts.magic,
];
/** @type {import("../../types.js").Screen["callWords"]} */
export const callWords = {
  waitsFor: ({ sides }) => (sides.some(({ awaited, cards }) => awaited && cards.length) ? "To divide:" : "Waiting for"),
};
export const styles = ["games/gcs"];
