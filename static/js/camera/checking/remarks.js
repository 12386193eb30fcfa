/** What there is to say about a picture's cards. The deck's record is only ever advice: no reading is changed by it. */
import { cardName, counted, theCard } from "../../cards/codes.js";
import { state } from "../../sync/index.js";
import { codesOf, isJoker, without } from "./card-lists.js";

/** @import { Place } from "../../types.js" */
/** @import { Advice, Hand, Item } from "../types.js" */

/** @type {Record<Advice, string>} */
export const ADVICE = {
  dark: "Too dark: add some light.",
  blurred: "Blurred: hold still.",
  far: "Too far away: move closer.",
};

/** @type {[Place, string][]} */
const OUT = [
  ["discard", "in the discards"],
  ["table", "on the table already"],
  ["removed", "removed from the deck"],
  ["stored", "stored"],
];

/** Null when the count is right, or not known. @param {Hand} hand @param {Item[]} items */
export function countRemark({ name, expected }, items) {
  // What is unread may be a card of the hand, or no card at all.
  const [least, most] = [codesOf(items).length, items.length];
  if (expected === null || (least <= expected && expected <= most)) return null;
  const off = most < expected ? `${expected - most} missing` : `${least - expected} too many`;
  return `${name} draws ${counted(expected)}: ${off}.`;
}

/** A line for each card that the record does not have in the draw pile. @param {string[]} cards @param {string | null} deck */
export function recordRemarks(cards, deck) {
  const places = deck ? state().decks[deck]?.places : undefined;
  // Once the pile is used up the discards come back, so nothing can be called out.
  if (!places || cards.length > places.draw.length) return [];
  return [...new Set(without(cards, places.draw))].map((code) => {
    const where = OUT.find(([place]) => places[place].includes(code))?.[1];
    if (where) return `By the record, ${theCard(code)} is ${where}.`;
    return `This deck has ${places.draw.includes(code) ? "no second" : "no"} ${cardName(code)}.`;
  });
}

/** The reading first, then the other likely cards, with those still in the draw pile ahead of the rest.
 * @param {Item} item @param {string | null} deck */
export function choicesFor({ card, choices }, deck) {
  const pile = (deck && state().decks[deck]?.places.draw) || [];
  const others = choices.filter((code) => code !== card);
  others.sort((a, b) => Number(pile.includes(b)) - Number(pile.includes(a)));
  return [...new Set([...(card ? [card] : []), ...(isJoker(card) ? ["RJ", "BJ"] : []), ...others])].slice(0, 4);
}
