/** Indices that the finder misses: a giant one across a card's end, and one squeezed between two in a fan.
 * Follows recognizer/overlooked.py. */
import { classesConstants, overlookedConstants } from "../constants.js";
import { Frame, point } from "../geometry.js";

/** @import { Point } from "../geometry.js" */
/** @import { Sighting } from "./finder.js" */
/** @import { Reading } from "./reader.js" */

const { NOTHING } = classesConstants;
const { CLEAR, BEYOND_DOUBT, SCORE } = overlookedConstants;

/** @param {Reading[]} indices @param {Reading[]} wholes @returns {Sighting[]} */
export function placesToTry(indices, wholes) {
  const clear = indices.filter(({ confidence }) => confidence > CLEAR).map(({ frame }) => frame.centre);
  return [...acrossEnds(wholes, clear), ...inGaps(indices, clear)];
}

/** The finder does not vouch for these, and the reader will name an index that lies well to one side.
 * @param {Reading[]} tried @param {Reading[]} indices */
export function borneOut(tried, indices) {
  const known = indices.filter(({ confidence }) => confidence > CLEAR).map(({ likeliest }) => likeliest);
  return tried.filter(({ confidence, likeliest }) => confidence > BEYOND_DOUBT && !known.includes(likeliest));
}

/** @param {Reading[]} wholes @param {Point[]} clear */
function acrossEnds(wholes, clear) {
  /** @param {Point} side */
  const across = ({ x, y }) => point(-y, x).times(0.9);
  const cards = wholes.filter(({ presence }) => presence > 0.5).map(({ frame }) => frame);
  // One that the finder saw and the reader refused may have been taken a quarter turn round.
  const refused = wholes.filter(({ kinds, sighting }) => kinds[NOTHING] > 0.5 && sighting.score > 0.4);
  return [...cards, ...refused.map(({ frame }) => new Frame(frame.centre, across(frame.right), across(frame.down)))]
    .filter((card) => clear.every((index) => card.within(index).length > 1.4))
    .flatMap((card) => [card, card.turned()])
    .map((card) => ({
      score: SCORE,
      frame: new Frame(card.at(0, -0.6), card.right.times(0.8), card.down.times(0.55)),
      card,
    }));
}

/** @param {Reading[]} indices @param {Point[]} clear */
function* inGaps(indices, clear) {
  const present = indices.filter(({ presence }) => presence > CLEAR);
  for (const [place, one] of present.entries()) {
    for (const other of present.slice(place + 1)) {
      const step = other.frame.centre.minus(one.frame.centre);
      const across = Math.abs(one.frame.within(other.frame.centre).x);
      if (step.length >= 1.5 * one.frame.size || across <= 1.2 || across >= 3) continue;
      const gap = one.frame.enlarged(1, step.times(0.5));
      if (gap.alignment(other.frame) > 0.8 && clear.every((index) => gap.within(index).length > 0.6)) {
        yield { score: SCORE, frame: gap, card: one.card.enlarged(1, step.times(0.5)) };
      }
    }
  }
}
