/** Where something lies in a picture, in pixels, with y running down. Follows recognizer/frames.py. */
import { mean, solve } from "./numbers.js";

/** @import { Outline, Pixels, Place } from "./types.js" */

export class Point {
  /** @param {number} x @param {number} y */
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }

  /** @param {Point[]} points */
  static mean(points) {
    return new Point(mean(points.map(({ x }) => x)), mean(points.map(({ y }) => y)));
  }

  get length() {
    return Math.sqrt(this.dot(this));
  }

  /** The larger of its distances across and down. */
  get reach() {
    return Math.max(Math.abs(this.x), Math.abs(this.y));
  }

  /** @param {Point} other */
  plus(other) {
    return new Point(this.x + other.x, this.y + other.y);
  }

  /** @param {Point} other */
  minus(other) {
    return new Point(this.x - other.x, this.y - other.y);
  }

  /** @param {number} factor */
  times(factor) {
    return new Point(this.x * factor, this.y * factor);
  }

  /** @param {Point} other */
  dot(other) {
    return this.x * other.x + this.y * other.y;
  }

  /** @param {Point} other */
  cross(other) {
    return this.x * other.y - this.y * other.x;
  }
}

/** @param {number} x @param {number} y */
export const point = (x, y) => new Point(x, y);

/** Clockwise from the top left. */
export const UNIT_SQUARE = [point(-1, -1), point(1, -1), point(1, 1), point(-1, 1)];
export const HALF_PIXEL = point(0.5, 0.5);

/** An upright rectangle as the camera sees it: a parallelogram. */
export class Frame {
  /** @param {Point} centre @param {Point} right From the centre to the middle of its right side. @param {Point} down */
  constructor(centre, right, down) {
    this.centre = centre;
    this.right = right;
    this.down = down;
    /** The side of a square of the same area. */
    this.size = 2 * Math.sqrt(Math.abs(right.cross(down)));
  }

  /** @param {Point[]} corners */
  static of(corners) {
    const [a, b, c, d] = corners;
    const [right, down] = [b.minus(a).plus(c).minus(d), d.minus(a).plus(c).minus(b)];
    return new Frame(Point.mean(corners), right.times(0.25), down.times(0.25));
  }

  get corners() {
    return UNIT_SQUARE.map(({ x, y }) => this.at(x, y));
  }

  /** The picture's point for one measured so that the frame's corners are at 1 and -1. @param {number} x @param {number} y */
  at(x, y) {
    return this.centre.plus(this.right.times(x)).plus(this.down.times(y));
  }

  /** The inverse of `at`. @param {Point} place */
  within(place) {
    const offset = place.minus(this.centre);
    return point(offset.cross(this.down), this.right.cross(offset)).times(1 / Math.max(this.size ** 2 / 4, 1e-6));
  }

  /** 1 if the other stands the same way up, 0 if it lies across, and -1 if it is upside down. @param {Frame} other */
  alignment(other) {
    return this.down.dot(other.down) / Math.max(this.down.length * other.down.length, 1e-6);
  }

  turned() {
    return new Frame(this.centre, this.right.times(-1), this.down.times(-1));
  }

  /** The same frame in a picture `factor` times as large, in which this one's corner lies at `origin`. @param {number} factor */
  enlarged(factor, origin = point(0, 0)) {
    const centre = this.centre.plus(HALF_PIXEL).times(factor).minus(HALF_PIXEL).plus(origin);
    return new Frame(centre, this.right.times(factor), this.down.times(factor));
  }
}

/** The eight numbers of the mapping that takes four corners to four others. @param {Point[]} from @param {Point[]} to */
export function perspective(from, to) {
  const rows = from.flatMap(({ x, y }, n) => [
    [x, y, 1, 0, 0, 0, -x * to[n].x, -y * to[n].x],
    [0, 0, 0, x, y, 1, -x * to[n].y, -y * to[n].y],
  ]);
  return solve(
    rows,
    to.flatMap(({ x, y }) => [x, y]),
  );
}

/** @param {Point} place @param {number[]} mapping */
export function mapped({ x, y }, [a, b, c, d, e, f, g, h]) {
  const depth = g * x + h * y + 1 || 1e-9;
  return point((a * x + b * y + c) / depth, (d * x + e * y + f) / depth);
}

/** The outer corners of a picture's pixels. @param {{width: number, height: number}} picture */
export function cornersOf({ width, height }) {
  return [point(0, 0), point(width, 0), point(width, height), point(0, height)].map((each) => each.minus(HALF_PIXEL));
}

/** @param {Pixels} picture @param {Point} place @returns {Place} */
export const fractionsOf = ({ width, height }, { x, y }) => [(x + 0.5) / width, (y + 0.5) / height];

/** An outline in a picture's pixels. @param {Pixels} picture @param {Outline} outline */
export const cornersIn = ({ width, height }, outline) =>
  outline.map(([x, y]) => point(x * width - 0.5, y * height - 0.5));
