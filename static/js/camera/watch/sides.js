/** Whose side of the picture is whose. */
import { widthOf } from "../checking/outlines.js";

/** @import { Spot } from "./spot.js" */
/** @import { Sides, WatchedPad } from "./types.js" */

/** The hands that have the first and the second half of the picture, or null if hands take turns.
 * @param {WatchedPad} pad @param {Sides} sides */
export function halvesOf({ hands, isTurned = false }, sides) {
  const drawing = hands.flatMap((hand, number) => (hand.isFull([]) ? [] : [number]));
  if (drawing.length !== 2 || sides === "turns") return null;
  return (sides === "swapped") !== isTurned ? drawing.reverse() : drawing;
}

/** The half that a card lies in, and how far from the line, in card widths. The line halves the picture's longer side.
 * @param {Spot} spot */
export function halfOf({ centre: [x, y], reading, aspect }) {
  const past = (aspect >= 1 ? (x - 0.5) * aspect : y - 0.5) / widthOf(reading, aspect);
  return { half: Number(past > 0), clearBy: Math.abs(past) };
}

/** @param {WatchedPad} pad @param {number} hand @param {string[][]} cards */
export function isOpen(pad, hand, cards = pad.cards) {
  return !pad.hands[hand].isFull(cards[hand]) && !pad.ended.includes(hand);
}

/** The hands that still want cards, from the active one round. @param {WatchedPad} pad @param {string[][]} cards */
export function openHands(pad, cards = pad.cards) {
  return pad.hands.map((_, step) => (pad.active + step) % pad.hands.length).filter((hand) => isOpen(pad, hand, cards));
}

/** The hands that the next card may be for. @param {WatchedPad} pad @param {Sides} sides */
export function awaitedHands(pad, sides) {
  return openHands(pad).slice(0, halvesOf(pad, sides) ? 2 : 1);
}
