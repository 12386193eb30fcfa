/** The hands in an action of any game, found by their fields' names. */

/** @import { Json } from "../types.js" */
/** @typedef {{path: string[], cards: string[]}} FoundHand */

/**
 * Every list of cards or dice in an action, wherever it lies.
 * @param {Json} value
 * @param {string[]} [path]
 * @returns {FoundHand[]}
 */
export function findHands(value, path = []) {
  if (!value || typeof value !== "object") return [];
  if (Array.isArray(value) && /(cards|dice)$/.test(path.at(-1) ?? "")) return [{ path, cards: value.map(String) }];
  return Object.entries(value).flatMap(([key, inner]) => findHands(inner, [...path, key]));
}

/** A copy of `value` with `cards` at `path`. @param {Json} value @param {string[]} path @param {string[]} cards */
export function withHand(value, path, cards) {
  const copy = structuredClone(value);
  const field = path[path.length - 1];
  const holder = path.slice(0, -1).reduce((inner, key) => inner[key], copy);
  holder[field] = field === "dice" ? cards.map(Number) : cards;
  return copy;
}
