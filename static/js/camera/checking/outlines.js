/** Where cards lie in a picture. `aspect` is the picture's width over its height. */

/** @import { Item, Point } from "../types.js" */

/** @param {Pick<Item, "outline">} item @returns {Point} */
export function centreOf({ outline }) {
  const corners = outline ?? [[0.5, 0.5]];
  const mean = (/** @type {number} */ axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return [mean(0), mean(1)];
}

/** In heights of the picture. @param {Point} from @param {Point} to @param {number} aspect */
export function distance(from, to, aspect) {
  return Math.hypot((from[0] - to[0]) * aspect, from[1] - to[1]);
}

/** In heights of the picture. @param {Pick<Item, "outline">} item @param {number} aspect */
export function widthOf({ outline }, aspect) {
  return outline ? distance(outline[0], outline[1], aspect) : 0;
}

/** @param {Pick<Item, "outline">} item @param {number} aspect */
export function isSideways({ outline }, aspect) {
  if (!outline) return false;
  const [[left, top], [right, level]] = outline;
  return Math.abs(level - top) > Math.abs(right - left) * aspect;
}

/** Larger or smaller about its centre. @param {Point[]} outline @param {number} factor @returns {Point[]} */
export function scaled(outline, factor) {
  const [middleX, middleY] = centreOf({ outline });
  return outline.map(([x, y]) => [middleX + factor * (x - middleX), middleY + factor * (y - middleY)]);
}

/** Whether a card lies on or under any of the others. @param {Item} item @param {Item[]} items */
export function overlaps({ id, outline }, items) {
  return items.some(({ id: otherId, outline: other }) => {
    return otherId !== id && outline && other && (reachesInto(outline, other) || reachesInto(other, outline));
  });
}

/** Outlines are a little rough, so cards that only touch do not count. @param {Point[]} outline @param {Point[]} other */
function reachesInto(outline, other) {
  const [middleX, middleY] = centreOf({ outline });
  return outline.some(([cornerX, cornerY], corner) =>
    [0, 0.5].some((along) => {
      const [nextX, nextY] = outline[(corner + 1) % outline.length];
      const x = 0.85 * (cornerX + along * (nextX - cornerX)) + 0.15 * middleX;
      const y = 0.85 * (cornerY + along * (nextY - cornerY)) + 0.15 * middleY;
      return isInside([x, y], other);
    }),
  );
}

/** @param {Point} point @param {Point[]} outline Clockwise. */
export function isInside([x, y], outline) {
  return outline.every(([fromX, fromY], corner) => {
    const [toX, toY] = outline[(corner + 1) % outline.length];
    return (toX - fromX) * (y - fromY) > (toY - fromY) * (x - fromX);
  });
}
