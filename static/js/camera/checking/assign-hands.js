/** Which hand each card of a picture goes to. */

import { codesOf } from "./card-lists.js";
import { centreOf, isSideways, widthOf } from "./outlines.js";

/** @import { Hand, Item, Seen } from "../types.js" */

/** What a step across the picture and a step down it count for. One along a row counts for less than one between rows. */
const UPRIGHT = [[0.75, 1]];
/** Cards on their sides lie end to end in rows, or else it is the picture that lies on its side. */
const SIDEWAYS = [
  [0.54, 1.4],
  [1, 0.75],
];

/** The hands that draw at all, by their numbers. @param {Hand[]} hands */
export function drawing(hands) {
  return hands.flatMap((hand, number) => (hand.expected === 0 ? [] : [number]));
}

/** Whether a picture seems to be of every hand: it holds just that many cards, or they lie well apart.
 * @param {Seen} shot @param {Hand[]} hands @param {number} active */
export function showsEveryHand({ items, aspect }, hands, active) {
  const numbers = drawing(hands);
  if (numbers.length < 2 || items.length < numbers.length || items.some((item) => !item.outline)) return false;
  if ([items.length, codesOf(items).length].includes(hands[active].expected ?? -1)) return false;
  if (items.length === expectedInAll(hands)) return true;
  // Further on, the earlier hands are in already.
  if (active !== numbers[0]) return false;
  // What is unread may fill a gap, or be no card at all.
  return [items, items.filter((item) => item.card)].every((cards) => piles(cards, aspect, numbers.length).apart);
}

/**
 * The items, each with its hand. The first pile, from the top or the left, is the first hand's, unless the sizes
 * say otherwise.
 * @param {Pick<Seen, "items" | "aspect">} shot @param {Hand[]} hands
 * @returns {Item[]}
 */
export function split({ items, aspect }, hands) {
  const numbers = drawing(hands);
  const { pileOf, distinct } = piles(items, aspect, numbers.length);
  /** @param {number[]} owners */
  const fits = (owners) => owners.every((hand, pile) => (hands[hand].expected ?? sizeOf(pile)) === sizeOf(pile));
  const sizeOf = (/** @type {number} */ pile) => pileOf.filter((other) => other === pile).length;
  const owners = [numbers, [...numbers].reverse()].find(fits);
  if (!distinct && items.length === expectedInAll(hands)) {
    const inTurn = numbers.flatMap((hand) => Array(hands[hand].expected ?? 0).fill(hand));
    return items.map((item, place) => ({ ...item, hand: inTurn[place] }));
  }
  return items.map((item, place) => ({ ...item, hand: (owners ?? numbers)[pileOf[place]] }));
}

/** Each hand's cards go to the next hand: with two, a swap. @param {Item[]} items @param {Hand[]} hands */
export function passedOn(items, hands) {
  const numbers = drawing(hands);
  return items.map((item) => ({ ...item, hand: numbers[(numbers.indexOf(item.hand) + 1) % numbers.length] }));
}

/** @param {Hand[]} hands */
function expectedInAll(hands) {
  return hands.reduce((sum, hand) => sum + (hand.expected ?? Number.NaN), 0);
}

/**
 * `count` piles, numbered in the items' order.
 * They are `distinct` if the gaps between them are plainly wider than those within, and `apart` if those are wide too.
 * @param {Item[]} items @param {number} aspect @param {number} count
 */
function piles(items, aspect, count) {
  const ways = 2 * items.filter((item) => isSideways(item, aspect)).length > items.length ? SIDEWAYS : UPRIGHT;
  const [{ pileOf, within, between }] = ways
    .map(([across, down]) => items.map(centreOf).map(([x, y]) => [x * aspect * across, y * down]))
    .map((centres) => joinNearest(centres, count))
    .sort((one, other) => one.within / one.between - other.within / other.between || one.between - other.between);
  const order = [...new Set(pileOf)];
  const width = Math.max(...items.map((item) => widthOf(item, aspect)));
  const distinct = between > 1.4 * within;
  return { pileOf: pileOf.map((pile) => order.indexOf(pile)), distinct, apart: distinct && between > 1.8 * width };
}

/** Join points until `count` piles are left. Also gives the widest gap within a pile, and the narrowest between two.
 * @param {number[][]} points @param {number} count */
function joinNearest(points, count) {
  const gaps = points
    .flatMap(([x, y], a) => points.slice(0, a).map((to, b) => ({ a, b, gap: Math.hypot(to[0] - x, to[1] - y) })))
    .sort((one, other) => one.gap - other.gap);
  let pileOf = points.map((_, place) => place);
  let within = 0;
  for (const { a, b, gap } of gaps) {
    const [joined, into] = [pileOf[a], pileOf[b]];
    if (joined === into) continue;
    if (new Set(pileOf).size <= count) return { pileOf, within, between: gap };
    pileOf = pileOf.map((pile) => (pile === joined ? into : pile));
    within = gap;
  }
  return { pileOf, within, between: 0 };
}
