/** Cuts a card out of the picture that it is taught from. Follows recognizer/taught/cutout.py. */
import { cutoutConstants } from "../constants.js";
import { cornersIn, cornersOf } from "../geometry.js";
import { deviation, maxBy, median, percentile, range, rolled } from "../numbers.js";
import { fitted, greyOf, planesOf, straightened } from "../pixels.js";
import { edges, ridges } from "./masks.js";
import { areaOf, shapesIn, sidesOf, stoodUp } from "./shapes.js";

/** @import { Point } from "../geometry.js" */
/** @import { Outline, Pixels, Recognized } from "../types.js" */

const { SIDE, SCANNED, CAMERAS, FRAME_SHARE, LEAST_PIXELS, LEAST_CONTRAST } = cutoutConstants;

/**
 * The card within an outline, upright and small. With none: the largest card there, or else the whole picture.
 * `recognize` finds a card whose edges do not stand out. Throws if there is too little to learn from.
 * @param {Pixels} photo @param {Outline | null} outline @param {(picture: Pixels) => Promise<Recognized>} recognize
 */
export async function cutOut(photo, outline, recognize) {
  const picture = fitted(photo, Math.min(3 * SIDE, Math.max(photo.width, photo.height)));
  const corners = stoodUp(outline ? trued(picture, outline) : await cornersOfCard(picture, recognize));
  const [width, height] = sidesOf(corners);
  if (width < Math.max(LEAST_PIXELS, height / 4)) {
    throw new Error("The card is too small in this picture to be learnt. Take it from closer.");
  }
  const card = straightened(picture, corners, Math.round((SIDE * width) / height), SIDE);
  if (!planesOf(card).some((plane) => deviation(plane) >= LEAST_CONTRAST)) {
    throw new Error("No card shows in this picture. Lay one face up, in good light.");
  }
  return card;
}

/** The card's own edges, if they show close to a rough outline. @param {Pixels} picture @param {Outline} outline */
function trued(picture, outline) {
  const rough = cornersIn(picture, outline);
  const slack = 0.15 * Math.min(...sidesOf(rough));
  const turns = shapesIn(picture, 640, 0.005).flatMap((corners) => range(4).map((turn) => rolled(corners, turn)));
  const near = turns.filter((corners) => corners.every((corner, n) => corner.minus(rough[n]).reach < slack));
  return near.length ? maxBy(near, areaOf) : rough;
}

/** @param {Pixels} picture @param {(picture: Pixels) => Promise<Recognized>} recognize @returns {Promise<Point[]>} */
async function cornersOfCard(picture, recognize) {
  const small = fitted(picture, 400);
  const proportion = Math.min(small.width, small.height) / Math.max(small.width, small.height);
  const whole = cornersOf(picture);
  const shapes = shapesIn(picture, 400, 0.03);
  const isPhoto = CAMERAS.some((usual) => Math.abs(proportion - usual) < 0.003);
  if (shapes.length) {
    const largest = maxBy(shapes, areaOf);
    // In a scan, the largest shape is only a frame printed on the card.
    const isFrame = areaOf(largest) > FRAME_SHARE * areaOf(whole);
    const isCardShaped = SCANNED[0] < proportion && proportion < SCANNED[1];
    return isCardShaped && (isFrame || (!isPhoto && isInkedToItsEdges(small))) ? whole : largest;
  }
  if (!isPhoto && proportion < SCANNED[1]) return whole;
  const { cards, unread } = (await recognize(picture)).scan;
  const outlines = [...unread, ...cards.map(({ outline }) => outline)];
  if (outlines.length === 1) return trued(picture, outlines[0]);
  if (!isPhoto || isInkedToItsEdges(small)) return whole;
  throw new Error("The card’s edges do not show. Lay it alone and flat, on something dark and plain.");
}

/** A plain margin, with printing close to it on every side. @param {Pixels} picture */
function isInkedToItsEdges(picture) {
  const { width, height } = picture;
  const grey = greyOf(picture);
  const rim = [
    ...range(width).flatMap((x) => [grey[3 * width + x], grey[(height - 4) * width + x]]),
    ...range(height).flatMap((y) => [grey[y * width + 3], grey[y * width + width - 4]]),
  ];
  const mask = edges(ridges([grey], width), width, 80, 200);
  const rows = range(height).filter((y) => range(width).some((x) => mask[y * width + x]));
  const columns = range(width).filter((x) => rows.some((y) => mask[y * width + x]));
  /** @param {number[]} lines */
  const span = (lines) => lines[lines.length - 1] - lines[0];
  const filled = rows.length > 0 && Math.min(span(rows) / height, span(columns) / width) > 0.86;
  return filled && (median(rim) > 0.85 * percentile(grey, 95) || deviation(rim) < 8);
}
