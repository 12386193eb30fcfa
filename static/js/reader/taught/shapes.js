/** Finds whatever is shaped like a card, by its edges alone. Follows `_shapes_in` of recognizer/taught/cutout.py. */
import { cutoutConstants } from "../constants.js";
import { cornersIn, fractionsOf } from "../geometry.js";
import { maxBy, range, rolled, sum } from "../numbers.js";
import { blurred, fitted, gaussian, planesOf, release } from "../pixels.js";
import { above, closed, edges, patches, ridges, splitLevel } from "./masks.js";

/** @import { Point } from "../geometry.js" */
/** @import { Pixels } from "../types.js" */

const { PHOTOGRAPHED } = cutoutConstants;

/**
 * The corners, clockwise, of each shape that takes at least this share of the picture. One card may give several.
 * @param {Pixels} picture @param {number} side The longer side at which it is searched. @param {number} least
 */
export function shapesIn(picture, side, least) {
  const small = fitted(picture, side);
  const { width, data } = small;
  const soft = planesOf(small).map((plane) => blurred(plane, width, gaussian(1.2, 3)));
  const tops = ridges(soft, width);
  const whiteness = soft[0].map((blue, n) => Math.min(blue, soft[1][n], soft[2][n]));
  const table = splitLevel(whiteness);
  // What is brighter than the table, or than a pattern on it, and, for a pale table, what is enclosed by edges.
  const masks = [
    ...[table, splitLevel(whiteness, table)].map((level) => above(whiteness, level)),
    ...[12, 40].map((faintest) => closed(edges(tops, width, faintest, 3 * faintest), width)),
  ];
  release(...soft, tops, whiteness);
  return masks
    .flatMap((mask) => patches(mask, width, least * data.length))
    .flatMap(({ area, lefts, rights }) => {
      const corners = quadrilateral([...convex(rights), ...convex(lefts.toReversed())]);
      if (area > 0.95 * data.length || corners.length !== 4 || area <= 0.93 * areaOf(corners)) return [];
      const [short, long] = sidesOf(corners).sort((a, b) => a - b);
      if (!(PHOTOGRAPHED[0] < short / long && short / long < PHOTOGRAPHED[1])) return [];
      const first = corners.indexOf(maxBy(corners, ({ x, y }) => -x - y));
      const outline = rolled(corners, -first).map((corner) => fractionsOf(small, corner));
      return [cornersIn(picture, outline)];
    });
}

/** The mean width and height. @param {Point[]} corners */
export function sidesOf(corners) {
  const [top, right, bottom, left] = rolled(corners, -1).map((next, n) => next.minus(corners[n]).length);
  return [(top + bottom) / 2, (left + right) / 2];
}

/** With a short side on top. @param {Point[]} corners */
export function stoodUp(corners) {
  const [width, height] = sidesOf(corners);
  return width > height ? rolled(corners, 1) : corners;
}

/** @param {Point[]} corners */
export const areaOf = (corners) => sum(rolled(corners, -1).map((next, n) => corners[n].cross(next))) / 2;

/** A clockwise path without its dents. @param {Point[]} path */
function convex(path) {
  /** @type {Point[]} */
  const kept = [];
  for (const next of path) {
    while (kept.length > 1 && areaOf([...kept.slice(-2), next]) <= 0) kept.pop();
    kept.push(next);
  }
  return kept;
}

/** Drops sides by extending their neighbours to meet, each time the one that adds least area. @param {Point[]} hull */
function quadrilateral(hull) {
  let corners = hull.filter((corner, n) => corner.minus(hull[(n + 1) % hull.length]).length > 0);
  while (corners.length > 4) {
    const ways = range(corners.length).flatMap((n) => {
      const [before, start, end, after] = range(4).map((step) => corners[(n + step) % corners.length]);
      const [inwards, outwards] = [start.minus(before), after.minus(end)];
      if (inwards.cross(outwards) <= 0) return [];
      const meeting = start.plus(inwards.times(end.minus(start).cross(outwards) / inwards.cross(outwards)));
      return [{ start, end, meeting, added: areaOf([start, meeting, end]) }];
    });
    if (!ways.length) break;
    const { start, end, meeting } = maxBy(ways, ({ added }) => -added);
    corners = corners.filter((corner) => corner !== end).map((corner) => (corner === start ? meeting : corner));
  }
  return corners;
}
