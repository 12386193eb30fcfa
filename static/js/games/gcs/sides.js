/** Naming and describing the sides of a contest. */
import { signed } from "../../controls/index.js";
import { isGm, mayPlay, state } from "../../sync/index.js";

/** @import { CharacterSheet, Contest, Letter, Side } from "./types.js" */

/** @type {Letter[]} */
export const LETTERS = ["a", "b"];

export function characters() {
  return /** @type {Record<string, CharacterSheet>} */ (state().characters);
}

/** @param {Side} side @returns {CharacterSheet | undefined} */
export function sheetOf(side) {
  return characters()[side.character ?? ""];
}

/** @param {CharacterSheet} sheet */
export function isDown({ life }) {
  return life !== undefined && life <= 0;
}

/** @param {Side} side @param {string} otherwise */
function nameOf(side, otherwise) {
  return (
    sheetOf(side)?.name || side.name || (side.difficulty === undefined ? otherwise : `Difficulty ${side.difficulty}`)
  );
}

/** @param {Contest} contest @param {Letter} letter */
export function nameIn(contest, letter) {
  return nameOf(contest[letter], letter === "a" ? "Player" : contest.spell ? "Difficulty" : "Opponent");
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
    side.deck !== deckOf({ character: side.character }) && state().decks[side.deck ?? ""]?.name,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The deck whose cards the pad dims. @param {Side} side */
export function deckOf(side) {
  const { decks } = state();
  const ownedBy = (/** @type {string | null | undefined} */ owner) =>
    Object.keys(decks).find((id) => decks[id].owner === owner);
  return side.deck ?? ownedBy(side.character) ?? ownedBy(null) ?? null;
}

/** Whether this device may enter the side's hand. @param {Side} side */
export function mayDraw(side) {
  return !side.character || mayPlay(side.character);
}

/** Whether this device draws for the side as a matter of course. The GM has all that no player has claimed.
 * @param {Side} side */
export function isMine(side) {
  return side.character ? state().you.characters.includes(side.character) : isGm();
}

/** The side as the server takes it, without a character or deck that has since left. @param {Side} side @returns {Side} */
export function sendable({ guessed, ...side }) {
  if (side.character && !sheetOf(side)) return { cards: side.cards };
  return side.deck && !state().decks[side.deck] ? { ...side, deck: undefined } : side;
}

/** The side, ready for another round. One with no known size is expected to draw as many again.
 * @param {Side} side @returns {Side} */
export function forNextRound({ cards = [], ...side }) {
  if (side.deck === deckOf({ character: side.character })) side.deck = undefined;
  const sized = side.ability || side.difficulty !== undefined || side.card_modifier;
  return sized || !cards.length ? side : { ...side, draws: cards.length, guessed: true };
}

/** @param {Side} side @returns {Side} */
export function unguessed(side) {
  return side.guessed ? { ...side, draws: undefined, guessed: undefined } : side;
}
