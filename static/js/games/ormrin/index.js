/** The screen of Ormrin's Cards TTRPG. */
import { lazy } from "../../lazy.js";

export { describeTrait, moreTraits, scopesOf } from "./gear.js";
export { heldKey } from "./play/drafts.js";
export { FollowUps, isResult, isTie, takesStage } from "./play/outcome.js";
export { Play } from "./play/play.js";
export const Characters = lazy(() => import("./characters/characters.js"), "Characters", {
  styles: ["games/ormrin/life"],
});
export const NoDecks = lazy(() => import("./packs.js"), "NoDecks");
export const NewOpponents = lazy(() => import("./characters/opponents.js"), "NewOpponents");
export const Help = lazy(() => import("./help.js"), "Help");
export const Amend = lazy(() => import("./amend.js"), "Amend");
export const TraitFields = lazy(() => import("./gear-fields.js"), "TraitFields");
export const styles = ["vitals", "draws", "sides", "sheets", "creation", "play"].map((part) => `games/ormrin/${part}`);

/** @type {import("../../types.js").Screen["callWords"]} */
export const callWords = { waitsFor: ({ kind }) => `${kind === "initiative" ? "Initiative" : `A ${kind}`} waits for` };
