/** The sides of a contest while it is set up: their words, and what is sent of them. */

import { drawerOf, mayDraw } from "../../contest/calls.js";
import { signed } from "../../controls/index.js";
import { mayUseDeck, state } from "../../sync/index.js";

/** @import { SideKey } from "../../types.js" */
/** @import { CharacterSheet, Contest, Side } from "./types.js" */

export function characters() {
  return /** @type {Record<string, CharacterSheet>} */ (state().characters);
}

/** @param {Side} side @returns {CharacterSheet | undefined} */
export function sheetOf(side) {
  return characters()[side.character ?? ""];
}

/** @param {Side} side @param {string} otherwise */
function nameOf(side, otherwise) {
  return (
    sheetOf(side)?.name || side.name || (side.difficulty === undefined ? otherwise : `Difficulty ${side.difficulty}`)
  );
}

/** @param {Contest} contest @param {SideKey} key */
export function nameIn(contest, key) {
  return nameOf(contest[key], key === "a" ? "Player" : contest.spell ? "Difficulty" : "Opponent");
}

/** Names for a melee's allies or opponents. @param {Side[]} sides @param {"Ally" | "Opponent"} noun */
export function namesOf(sides, noun) {
  return sides.map((side, index) => nameOf(side, `${noun} ${index + 1}`));
}

/** What a side draws on, in a few words. @param {Side} side */
export function describe(side) {
  return [
    [side.ability, side.skill].filter(Boolean).join(" + "),
    side.card_modifier && `cards ${signed(side.card_modifier)}`,
    side.red_bonus && `red ${signed(side.red_bonus)}`,
    side.black_bonus && `black ${signed(side.black_bonus)}`,
    side.deck !== drawerOf(side)?.deck && state().decks[side.deck ?? ""]?.name,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The deck that was chosen for a side, or else its usual one. @param {Side} side */
export function deckOf(side) {
  return side.deck ?? drawerOf(side)?.deck;
}

/** The side as the server takes it, without a character or deck that has since left. @param {Side} side @returns {Side} */
export function sendable({ guessed, ...side }) {
  if (side.character && !sheetOf(side)) return { cards: side.cards };
  return side.deck && !state().decks[side.deck] ? { ...side, deck: undefined } : side;
}

/** An open contest keeps a field that is left out, so one that was cleared is sent as null or 0.
 * @param {Side} earlier @param {Side} side @returns {Side} */
export function replacing(earlier, side) {
  /** @param {"card_modifier" | "red_bonus" | "black_bonus"} field */
  const modifier = (field) => side[field] ?? (earlier[field] && 0);
  return {
    ...side,
    skill: side.skill ?? (earlier.skill && null),
    card_modifier: modifier("card_modifier"),
    red_bonus: modifier("red_bonus"),
    black_bonus: modifier("black_bonus"),
  };
}

/** The side, ready for another round. One with no known size is expected to draw as many again.
 * @param {Side} side @returns {Side} */
export function forNextRound({ cards = [], ...side }) {
  if (side.deck === drawerOf(side)?.deck || (mayDraw(side) && !mayUseDeck(side.deck))) side.deck = undefined;
  const sized = side.ability || side.difficulty !== undefined || side.card_modifier;
  return sized || !cards.length ? side : { ...side, draws: cards.length, guessed: true };
}
