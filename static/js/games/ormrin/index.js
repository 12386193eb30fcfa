/** The screen of Ormrin's Cards TTRPG. */
import { lazy } from "../../lazy.js";

export { describeTrait, moreTraits, scopesOf } from "./gear.js";
export { heldKey } from "./play/drafts.js";
export { FollowUps } from "./play/onward.js";
export { Play } from "./play/play.js";
export { isResult, isTie, takesStage } from "./play/results.js";

const stylesOf = (/** @type {string[]} */ ...parts) => parts.map((part) => `games/ormrin/${part}`);

export const Characters = lazy(() => import("./characters/characters.js"), "Characters", {
  styles: stylesOf("characters", "sheets", "creation"),
});
export const NoDecks = lazy(() => import("./packs.js"), "NoDecks");
export const NewOpponents = lazy(() => import("./characters/opponents.js"), "NewOpponents", {
  styles: stylesOf("sheets"),
});
export const Help = lazy(() => import("./help.js"), "Help");
export const Amend = lazy(() => import("./amend.js"), "Amend");
export const TraitFields = lazy(() => import("./gear-fields.js"), "TraitFields", { styles: stylesOf("sheets") });
export const styles = stylesOf("draws", "sides", "play");

/** @type {import("../../types.js").Screen["callWords"]} */
export const callWords = { waitsFor: ({ kind }) => `${kind === "initiative" ? "Initiative" : `A ${kind}`} waits for` };
