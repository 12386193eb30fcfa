/** C22's screen. */
import { lazy } from "../../lazy.js";
import { isGm } from "../../sync/index.js";

export { FollowUps } from "./play/follow-ups.js";
export { isAwaited, Play } from "./play/play.js";
export { isResult, takesStage, toDecide } from "./play/results.js";
export const Characters = lazy(() => import("./characters/characters.js"), "Characters");
export const DeckExtras = lazy(() => import("./deck-extras.js"), "DeckExtras");
export const NewOpponents = lazy(() => import("./characters/opponents.js"), "NewOpponents");
export const Help = lazy(() => import("./help.js"), "Help");
export const Amend = lazy(() => import("./amend.js"), "Amend");
export const styles = ["play", "roster", "draw", "choices", "sheets"].map((part) => `games/c22/${part}`);

/** An attack that does not beat Avoidance still does half its damage. @param {import("../../types.js").Outcome} outcome */
export function failureWord({ result }) {
  return result.hits === false ? "grazes" : "fails";
}

/** @param {import("./types.js").CharacterSheet} sheet */
export function scopesOf({ skills, potentials, items, maneuvers }) {
  return [...skills, ...potentials, ...items.filter(({ value }) => value !== undefined), ...maneuvers].map(
    ({ name }) => name,
  );
}

export const callWords = { label: "Open checks" };

/** A player who changes a hand leaves any tie for the Dealer to call afresh. @param {import("../../types.js").Action} action */
export function amendable(action) {
  return isGm() ? action : { ...action, tie: undefined };
}
