/** Which hand each card of a picture goes to. */
import { centreOf, distance, widthOf } from "./outlines.js";
import { codesOf } from "./remarks.js";

/** @import { Hand, Item, Seen } from "../types.js" */

/** Cards are narrower than they are high, so a step along a row counts for less than one between rows. */
const ACROSS = 0.75;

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
 * Join the nearest cards until `count` piles are left, numbered in the items' order.
 * They are `distinct` if the gaps between them are plainly wider than those within, and `apart` if those are wide too.
 * @param {Item[]} items @param {number} aspect @param {number} count
 */
function piles(items, aspect, count) {
  const centres = items.map(centreOf);
  const gaps = centres
    .flatMap((from, a) => centres.slice(0, a).map((to, b) => ({ a, b, gap: distance(from, to, ACROSS * aspect) })))
    .sort((one, other) => one.gap - other.gap);
  let pileOf = items.map((_, place) => place);
  let within = 0;
  let between = 0;
  for (const { a, b, gap } of gaps) {
    const [joined, into] = [pileOf[a], pileOf[b]];
    if (joined === into) continue;
    if (new Set(pileOf).size <= count) {
      between = gap;
      break;
    }
    pileOf = pileOf.map((pile) => (pile === joined ? into : pile));
    within = gap;
  }
  const order = [...new Set(pileOf)];
  const width = Math.max(...items.map((item) => widthOf(item, aspect)));
  const distinct = between > 1.4 * within;
  return { pileOf: pileOf.map((pile) => order.indexOf(pile)), distinct, apart: distinct && between > 1.8 * width };
}
