/** Moves a rough outline to where a taught drawing fits best. The server does this with OpenCV's `findTransformECC`. */
import { likenessConstants } from "../constants.js";
import { mapped, perspective, UNIT_SQUARE } from "../geometry.js";
import { clamp, deviation, dot, mean, range, solve } from "../numbers.js";
import { blurred, gaussian } from "../pixels.js";
import { CORNERS, INSIDE, pointOf, Thumbnail } from "./likeness.js";

/** @import { Point } from "../geometry.js" */
/** @import { Pixels } from "../types.js" */

const { WIDTH, HEIGHT } = likenessConstants;
const MOST_STEPS = 20;
/** A step that moves no corner by this share of a half side is the last. */
const SETTLED = 0.003;
/** Every other pixel, as on a chessboard, and where each lies between -1 and 1. */
const PIXELS = INSIDE.filter((n) => (pointOf(n).x + pointOf(n).y) % 2);
const FLATTENING = perspective(CORNERS, UNIT_SQUARE);
const PLACES = PIXELS.map((n) => mapped(pointOf(n), FLATTENING));

/** The place as it shows within a better outline, or as it was if the drawing fits nowhere near.
 * @param {Thumbnail} taught @param {Pixels} picture @param {Thumbnail} shown */
export function snugged(taught, picture, shown) {
  let best = shown;
  for (const blur of [gaussian(1.7, 4), [1]]) {
    const corners = aligned(blurred(taught.grey, WIDTH, blur), blurred(best.grey, WIDTH, blur));
    if (!corners.every((corner, n) => corner.minus(CORNERS[n]).reach < WIDTH / 3)) break;
    const onto = perspective(CORNERS, best.corners);
    best = new Thumbnail(
      picture,
      corners.map((corner) => mapped(corner, onto)),
    );
  }
  return best;
}

/**
 * Where the corners of one thumbnail lie in another: the inverse compositional Lucas-Kanade method, for a perspective
 * mapping, with brightness and contrast matched at each step.
 * @param {Float32Array} taught @param {Float32Array} shown
 */
function aligned(taught, shown) {
  const wanted = Float32Array.from(PIXELS, (n) => taught[n]);
  // How each pixel changes with each of the mapping's eight numbers.
  const slopes = range(8).map(() => new Float32Array(PIXELS.length));
  PIXELS.forEach((pixel, n) => {
    const { x, y } = PLACES[n];
    const across = ((taught[pixel + 1] - taught[pixel - 1]) * WIDTH) / 4;
    const down = ((taught[pixel + WIDTH] - taught[pixel - WIDTH]) * HEIGHT) / 4;
    const inwards = -(across * x + down * y);
    const own = [across * x, across * y, across, down * x, down * y, down, inwards * x, inwards * y];
    for (let number = 0; number < 8; number++) slopes[number][n] = own[number];
  });
  const curvature = slopes.map((first) => slopes.map((second) => dot(first, second)));
  const [level, contrast] = [mean(wanted), deviation(wanted)];

  let corners = CORNERS;
  for (let step = 0; step < MOST_STEPS; step++) {
    const mapping = perspective(UNIT_SQUARE, corners);
    const seen = wanted.map((_, n) => sampled(shown, mapped(PLACES[n], mapping)));
    const [seenLevel, gain] = [mean(seen), contrast / deviation(seen)];
    const errors = seen.map((grey, n) => gain * (grey - seenLevel) - (wanted[n] - level));
    const pull = slopes.map((slope) => dot(slope, errors));
    const [a, b, c, d, e, f, g, h] = solve(curvature, pull);
    const moved = UNIT_SQUARE.map((corner) => mapped(corner, [1 + a, b, c, d, 1 + e, f, g, h]));
    const corrected = perspective(moved, corners);
    corners = UNIT_SQUARE.map((corner) => mapped(corner, corrected));
    if (!moved.some((corner, n) => corner.minus(UNIT_SQUARE[n]).reach > SETTLED)) break;
  }
  return corners;
}

/** @param {Float32Array} plane @param {Point} place */
function sampled(plane, place) {
  const x = clamp(place.x, 0, WIDTH - 1.001);
  const y = clamp(place.y, 0, HEIGHT - 1.001);
  const across = x - (x | 0);
  const n = (y | 0) * WIDTH + (x | 0);
  const upper = plane[n] + across * (plane[n + 1] - plane[n]);
  const lower = plane[n + WIDTH] + across * (plane[n + WIDTH + 1] - plane[n + WIDTH]);
  return upper + (y - (y | 0)) * (lower - upper);
}
