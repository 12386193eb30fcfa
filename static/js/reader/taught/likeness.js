/** How much a place in a picture looks like a taught card, in its drawing and in its colours.
 * Follows recognizer/taught/likeness.py. */
import { likenessConstants } from "../constants.js";
import { cornersOf, mapped, perspective, point, UNIT_SQUARE } from "../geometry.js";
import { clamp, deviation, dot, mean, percentile, range } from "../numbers.js";
import { blurred, gaussian, planesOf, straightened } from "../pixels.js";

/** @import { Point } from "../geometry.js" */
/** @import { Pixels } from "../types.js" */

const { WIDTH, HEIGHT, WINDOW, INKED, AGREES, FAINT_COLOUR } = likenessConstants;
export const CORNERS = cornersOf({ width: WIDTH, height: HEIGHT });
/** A thumbnail's pixels by their numbers. The rim is left out, since the table shows there. */
export const INSIDE = range(HEIGHT - 8).flatMap((row) =>
  range(WIDTH - 8).map((column) => (row + 4) * WIDTH + column + 4),
);
const [FINE, COARSE] = [gaussian(0.8, 3), gaussian(4)];
const BOX = range(WINDOW[0]).map(() => 1 / WINDOW[0]);

/** @param {number} pixel */
export const pointOf = (pixel) => point(pixel % WIDTH, Math.floor(pixel / WIDTH));

/** @param {Float32Array} plane @param {number[]} pixels */
const at = (plane, pixels) => pixels.map((n) => plane[n]);

/** A value for each of a thumbnail's pixels. @param {(pixel: number) => number} value */
function planeOf(value) {
  const plane = new Float32Array(WIDTH * HEIGHT);
  for (let n = 0; n < plane.length; n++) plane[n] = value(n);
  return plane;
}

/** Each pixel's mean with those near it. @param {(pixel: number) => number} value */
const windowed = (value) => blurred(planeOf(value), WIDTH, BOX);

/** A card's face with the light taken out: its paper is white, however dim or yellow the lamp. */
export class Thumbnail {
  /** @param {Pixels} picture @param {Point[]} corners */
  constructor(picture, corners) {
    const small = planesOf(straightened(picture, corners, WIDTH, HEIGHT)).map((plane) => blurred(plane, WIDTH, FINE));
    const brightness = planeOf((n) => small[0][n] + small[1][n] + small[2][n]);
    const bright = percentile(at(brightness, INSIDE), 85);
    const paper = INSIDE.filter((n) => brightness[n] >= bright);
    const [blue, green, red] = small.map((plane) => {
      const white = Math.max(mean(at(plane, paper)), 1);
      return planeOf((n) => plane[n] / white);
    });
    const grey = planeOf((n) => (blue[n] + green[n] + red[n]) / 3);
    const shading = blurred(grey, WIDTH, COARSE);
    this.corners = corners;
    this.grey = grey;
    this.colour = [blue, red].map((plane) => planeOf((n) => plane[n] - green[n]));
    this.detail = planeOf((n) => grey[n] - shading[n]);
  }

  /** A unit vector so coarse that it bears a rough outline. Reversed, it is that of the card upside down. */
  gist() {
    const [wide, high] = [WIDTH - 12, HEIGHT - 12];
    const cells = range(8 * 12).map(() => 0);
    // In half pixels across, since a cell is six and a half wide.
    for (let row = 0; row < high; row++) {
      for (let half = 0; half < 2 * wide; half++) {
        const cell = 8 * Math.floor((12 * row) / high) + Math.floor((4 * half) / wide);
        cells[cell] += this.grey[(row + 6) * WIDTH + 6 + (half >> 1)];
      }
    }
    const level = mean(cells);
    const coarse = cells.map((cell) => cell - level);
    const length = Math.max(Math.sqrt(dot(coarse, coarse)), 1e-4);
    return coarse.map((cell) => cell / length);
  }
}

export class Likeness {
  /** For each pixel of the thumbnail, whether the drawings are the same there. */
  #agrees;
  #flattening;

  /** @param {Thumbnail} taught @param {Thumbnail} shown */
  constructor(taught, shown) {
    const ours = taught.detail;
    const gain = clamp(deviation(at(ours, INSIDE)) / Math.max(deviation(at(shown.detail, INSIDE)), 1e-6), 0.5, 2.5);
    const theirs = planeOf((n) => gain * shown.detail[n]);
    const [ourInk, theirInk] = [ours, theirs].map((plane) => windowed((n) => plane[n] * plane[n]));
    const shared = windowed((n) => ours[n] * theirs[n]);
    const agrees = planeOf((n) => Number((2 * shared[n] + INKED) / (ourInk[n] + theirInk[n] + INKED) > AGREES));
    const inked = INSIDE.filter((n) => ourInk[n] > INKED);
    const either = INSIDE.filter((n) => ourInk[n] > INKED || theirInk[n] > INKED);
    const showing = inked.filter((n) => agrees[n]);
    const onto = perspective(CORNERS, shown.corners);
    this.#agrees = agrees;
    this.#flattening = perspective(shown.corners, UNIT_SQUARE);
    this.corners = shown.corners;
    /** Some points of the picture at which the taught drawing shows. */
    this.evidence = showing.filter((_, n) => n % 7 === 0).map((pixel) => mapped(pointOf(pixel), onto));
    /** The share of the taught drawing that shows. */
    this.seen = showing.length / Math.max(1, inked.length);
    /** The share of either drawing that the other lacks. */
    this.unlike = either.filter((n) => !agrees[n]).length / Math.max(1, either.length);
    /** From 0, where what shows has the taught colours, to about 1, where some of it has quite others. */
    this.tint = showing.length ? tintOf(taught.colour, shown.colour, showing) : 1;
  }

  /** Where a point of the picture lies on the card, from -1 to 1 across and down. @param {Point} place */
  placeOf(place) {
    return mapped(place, this.#flattening);
  }

  /** @param {Point} place */
  covers(place) {
    return this.placeOf(place).reach < 1;
  }

  /** Whether it is this card that shows at most of these points, and not the table or something lying on it.
   * @param {Point[]} points */
  showsAt(points) {
    const onCard = points.map((place) => this.placeOf(place)).filter(({ reach }) => reach < 1);
    const pixels = onCard.map(
      ({ x, y }) => Math.floor((HEIGHT * (y + 1)) / 2) * WIDTH + Math.floor((WIDTH * (x + 1)) / 2),
    );
    return pixels.filter((n) => this.#agrees[n]).length > points.length / 2;
  }
}

/** Taken where the colours differ most, since two Jokers may differ only in their lettering.
 * @param {Float32Array[]} ours @param {Float32Array[]} theirs @param {number[]} where */
function tintOf([ourBlue, ourRed], [blue, red], where) {
  const difference = windowed((n) => (ourBlue[n] - blue[n]) ** 2 + (ourRed[n] - red[n]) ** 2);
  const strength = windowed((n) => ourBlue[n] ** 2 + ourRed[n] ** 2 + blue[n] ** 2 + red[n] ** 2);
  const tints = where.map((n) => difference[n] / (strength[n] + FAINT_COLOUR));
  return percentile(tints, 95);
}
