/** Reading a plain table: its parts, and the cards in its characters' hands. */
import { sortCards } from "../../cards/codes.js";
import { CardPad } from "../../cards/pad.js";
import { keysFor } from "../../cards/tarot-pad.js";
import { knownColour } from "../../characters/colours.js";
import { html } from "../../lib.js";
import { draft, mayPlay, state } from "../../sync/index.js";

/** @import { Fields } from "../../types.js" */
/** @typedef {{deck: string, card: string}} HeldCard */

/** The settings of each part that is on. @returns {Fields} */
export const parts = () => state().table.parts ?? {};

/** The part of the Play view that was chosen. */
export const chosenMode = () => draft("mode", "");

/** Whether this device keeps its cards face down, because others can see its screen. */
export const covered = () => draft("covered", false);

/** The deck in a part's settings, or else the table's first. @param {Fields} [rules] */
export function deckOf(rules) {
  const { decks } = state();
  return rules?.deck in decks ? rules?.deck : Object.keys(decks).find((id) => !decks[id].owner);
}

/** The cards of a character's hand that this device knows. @param {string} character @returns {HeldCard[]} */
export function handOf(character) {
  const { characters, decks } = state();
  const copies = Object.entries(characters[character]?.hand ?? {}).flatMap(([key, count]) => Array(count).fill(key));
  return Object.keys(decks).flatMap((deck) => {
    const cards = copies.filter((key) => key.startsWith(`${deck}:`)).map((key) => key.slice(deck.length + 1));
    return sortCards(cards).map((card) => ({ deck, card }));
  });
}

/** The same, or none while they are covered. @param {string} character */
export const uncovered = (character) => (covered().value ? [] : handOf(character));

/** How many cards a character holds. @param {string} character @returns {number} */
export function holds(character) {
  const { characters, decks } = state();
  return Object.entries(characters[character]?.holds ?? {}).reduce(
    (sum, [deck, count]) => sum + (deck in decks ? count : 0),
    0,
  );
}

/** The characters, as options to choose from. */
export const everyone = () =>
  state().drawers.map(({ character, name }) => ({ value: character, name, colour: knownColour(character) }));

/** The `chosen` character if this device may play them, or else its first. @param {string} [chosen] */
export function ownCharacter(chosen = "") {
  const { characters, you } = state();
  return chosen in characters && mayPlay(chosen) ? chosen : you.characters.at(0);
}

/** The keys for the cards that a deck is made of. Those that are known to be in a hand are dim.
 * @param {import("../../cards/pad.js").PadProps} props */
export function DeckPad(props) {
  const { decks, characters } = state();
  const all = Object.values(decks[props.deck ?? ""]?.places ?? {}).flat();
  const known = Object.keys(characters).flatMap(uncovered);
  const free = [...all];
  for (const { deck, card } of known)
    if (deck === props.deck && free.includes(card)) free.splice(free.indexOf(card), 1);
  return html`<${CardPad} keys=${keysFor(all)} allowed=${free.length < all.length ? free : undefined} ...${props} />`;
}
