/** Lists of card codes, in which a code may come more than once. */

/** @import { Item } from "../types.js" */

/** The names of those items that have one. @param {Item[]} items */
export function codesOf(items) {
  return items.flatMap((item) => item.card ?? []);
}

/** @param {string[]} cards @param {string} code */
export function copies(cards, code) {
  return cards.filter((other) => other === code).length;
}

/** `cards` less one of each of `others`. @param {string[]} cards @param {string[]} others */
export function without(cards, others) {
  return cards.filter((code, place) => copies(cards.slice(0, place + 1), code) > copies(others, code));
}

/** @param {string | null} code */
export function isJoker(code) {
  return code === "RJ" || code === "BJ";
}
