/** What is wrong with a picture. Follows recognizer/advice.py. */
import { adviceConstants } from "../constants.js";
import { median, percentile, sortedBy } from "../numbers.js";
import { blurred, gaussian, greyOf, warped } from "../pixels.js";

/** @import { Frame } from "../geometry.js" */
/** @import { Advice, Pixels } from "../types.js" */
/** @import { Pyramid } from "./pyramid.js" */

const { DARK, BLURRED, FAR, CARD_VIEW, OVERVIEW, REACH, SAMPLE } = adviceConstants;

/** How much of the strongest edges' rise is over in one pixel, in the worst direction. @param {Pixels} view */
function sharpness(view) {
  const { width, height } = view;
  const stride = width + 2 * REACH;
  const padded = warped(view, [1, 0, -REACH, 0, 1, -REACH, 0, 0], stride, height + 2 * REACH);
  const smooth = blurred(greyOf(padded), stride, gaussian(0.6, 1));

  /** @param {number} step From a pixel to the one that it is compared with. */
  function rise(step) {
    let total = 0;
    for (let row = REACH; row < REACH + height; row++) {
      for (let n = row * stride + REACH, end = n + width; n < end; n++) {
        const change = smooth[n + step] - smooth[n];
        total += change * change * change * change;
      }
    }
    return (total / (width * height)) ** 0.25;
  }

  const rises = [1, stride, 1 + stride, 1 - stride].map((step) => [rise(step), rise(REACH * step)]);
  return Math.min(1, ...rises.filter(([, long]) => long > 4).map(([short, long]) => short / long));
}

/** Judge by the largest cards, if any were seen, and otherwise by the whole picture. @param {Pyramid} picture @param {Frame[]} cards */
export function advise(picture, cards) {
  const { width, height } = picture;
  const largest = sortedBy(cards, ({ size }) => size).slice(-SAMPLE);
  const views = largest.map((card) => picture.crop(card, CARD_VIEW));
  if (!views.length) views.push(picture.region([0, 0, width, height], Math.min(1, OVERVIEW / Math.max(width, height))));
  /** @type {Advice[]} */
  const advice = [];
  if (views.every((view) => percentile(greyOf(view), 99) < DARK)) advice.push("dark");
  if (cards.length && median(cards.map(({ size }) => size)) < FAR) advice.push("far");
  else if (median(views.map(sharpness)) < BLURRED) advice.push("blurred");
  return advice;
}
