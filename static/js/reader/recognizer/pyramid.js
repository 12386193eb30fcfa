/** A picture kept at halving sizes, so that any part can be had at any scale. Follows recognizer/pyramid.py. */
import { Frame, point } from "../geometry.js";
import { clamp } from "../numbers.js";
import { halved, halvedAndReleased, release, warped } from "../pixels.js";

/** @import { Pixels, View } from "../types.js" */
/** @typedef {number[]} Region Left, top, right and bottom. */

export class Pyramid {
  #levels;

  /** @param {Pixels} picture */
  constructor(picture) {
    this.width = picture.width;
    this.height = picture.height;
    this.#levels = [picture];
  }

  /** Free the smaller sizes. */
  release() {
    release(...this.#levels.splice(1).map(({ data }) => data));
  }

  /** Pixels one `right` and one `down` apart, round the frame's centre, from the smallest level that has this scale.
   * @param {Frame} frame @param {number} width @param {number} height @param {number} scale */
  #sample(frame, width, height, scale) {
    const levels = this.#levels;
    const number = Math.floor(clamp(-Math.log2(scale), 0, Math.log2(Math.min(this.width, this.height))));
    while (levels.length <= number) levels.push(halved(levels[levels.length - 1]));
    const shrunk = frame.enlarged(1 / 2 ** number);
    const { right, down } = shrunk;
    const origin = shrunk.at((1 - width) / 2, (1 - height) / 2);
    return warped(levels[number], [right.x, down.x, origin.x, right.y, down.y, origin.y, 0, 0], width, height);
  }

  /** A part at the given scale, extended right and down to a multiple of `step`. @param {Region} region @param {number} scale */
  region([left, top, right, bottom], scale, step = 1) {
    const [width, height] = [right - left, bottom - top].map((side) => Math.ceil((side * scale) / step) * step);
    const centre = point(left + width / scale / 2 - 0.5, top + height / scale / 2 - 0.5);
    return this.#sample(new Frame(centre, point(1 / scale, 0), point(0, 1 / scale)), width, height, scale);
  }

  /** A frame seen upright. As in training, it is taken at twice the size and then halved. @param {Frame} frame @param {View} view */
  crop({ centre, right, down }, { width, height, reach_across, reach_down }) {
    const steps = new Frame(centre, right.times(reach_across / width), down.times(reach_down / height));
    return halvedAndReleased(this.#sample(steps, 2 * width, 2 * height, 1.4 / Math.max(steps.size, 1e-3)));
  }
}
