/** The order in which cards were laid. Follows recognizer/order.py. */
import { maxBy, mean, range, sortedBy } from "../numbers.js";

/** @import { Frame } from "../geometry.js" */

const { abs, max, min } = Math;

/** Where its first index is. In a fan these are spread out, while the centres crowd together. @param {Frame} card */
export const firstCorner = (card) => card.at(-0.8, -0.75);

/** Whether a card continues a row, or curves round a fan, rather than lying in another row. @param {Frame} card @param {Frame} last */
function follows(card, last) {
  const step = firstCorner(card).minus(firstCorner(last));
  const height = 2 * max(abs(last.down.y), abs(last.right.y));
  const along = last.within(last.centre.plus(step));
  const beside = abs(along.y) < 0.3 + 0.5 * abs(along.x) && along.length < 1.5;
  const level = min(abs(step.y), abs(card.centre.y - last.centre.y));
  return beside || level < min(0.6 * height, 0.1 * height + step.x);
}

/** The cards' numbers from left to right along each row or fan, and the rows from top to bottom. @param {Frame[]} laid */
export function laidOrder(laid) {
  // Which end of a sideways card passes for its top is chance.
  const areSideways = laid.every(({ down }) => abs(down.y) < 0.5 * abs(down.x));
  const cards = laid.map((card) => (areSideways && card.down.x < 0 ? card.turned() : card));
  /** @type {number[][]} */
  const rows = [];
  /** @param {number[]} row */
  const lastOf = (row) => cards[row[row.length - 1]];
  for (const number of sortedBy(range(cards.length), (n) => firstCorner(cards[n]).x)) {
    const card = cards[number];
    const open = rows.filter((row) => follows(card, lastOf(row)));
    if (open.length) maxBy(open, (row) => -firstCorner(card).minus(firstCorner(lastOf(row))).length).push(number);
    else rows.push([number]);
  }
  return sortedBy(rows, (row) => mean(row.map((n) => cards[n].centre.y))).flat();
}
