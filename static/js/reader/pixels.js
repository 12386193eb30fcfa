/** Resampling and blurring, for which the server has OpenCV. Past a picture's edge, its outermost pixels repeat. */
import { cornersOf, perspective } from "./geometry.js";
import { range, sum } from "./numbers.js";

/** @import { Point } from "./geometry.js" */
/** @import { Pixels } from "./types.js" */

/** Red and blue are worked on together in one integer, where each has a spare byte above it. */
const RED_BLUE = 0xff00ff;
const GREEN = 0xff00;
const OPAQUE = 0xff << 24;

/**
 * A new picture, each of whose pixels is taken from where a `perspective` mapping puts it in this one.
 * @param {Pixels} picture @param {number[]} mapping @param {number} width @param {number} height @returns {Pixels}
 */
export function warped(picture, mapping, width, height) {
  const data = new Int32Array(width * height);
  const numbers = Float64Array.from(mapping);
  for (let row = 0; row < height; row++) warpRow(picture, numbers, row, width, data);
  return { width, height, data };
}

/** A function of its own, and calling none, so that browsers compile it early and keep its pixels in registers.
 * @param {Pixels} picture @param {Float64Array} mapping @param {number} row @param {number} width @param {Int32Array} into */
function warpRow({ data: source, width: stride, height }, mapping, row, width, into) {
  const lastX = 256 * (stride - 1);
  const lastY = 256 * (height - 1);
  const stepX = mapping[0];
  const stepY = mapping[3];
  const stepDepth = mapping[6];
  const firstX = mapping[1] * row + mapping[2];
  const firstY = mapping[4] * row + mapping[5];
  const firstDepth = mapping[7] * row + 1;
  for (let column = 0, n = row * width; column < width; column++) {
    // In 256ths of a pixel.
    const scale = 256 / (stepDepth * column + firstDepth);
    const x = Math.min(Math.max(((stepX * column + firstX) * scale + 0.5) | 0, 0), lastX);
    const y = Math.min(Math.max(((stepY * column + firstY) * scale + 0.5) | 0, 0), lastY);
    const above = (y >> 8) * stride + (x >> 8);
    const below = y < lastY ? above + stride : above;
    const next = x < lastX ? 1 : 0;
    // The four pixels round the place, and their shares out of 256.
    const a = source[above];
    const b = source[above + next];
    const c = source[below];
    const d = source[below + next];
    const ofD = ((x & 255) * (y & 255) + 128) >> 8;
    const ofC = (y & 255) - ofD;
    const ofB = (x & 255) - ofD;
    const ofA = 256 - ofB - ofC - ofD;
    const upper = Math.imul(a & RED_BLUE, ofA) + Math.imul(b & RED_BLUE, ofB);
    const redBlue = upper + Math.imul(c & RED_BLUE, ofC) + Math.imul(d & RED_BLUE, ofD) + 0x800080;
    const green = (a & GREEN) * ofA + (b & GREEN) * ofB + (c & GREEN) * ofC + (d & GREEN) * ofD + 0x8000;
    into[n++] = ((redBlue >> 8) & RED_BLUE) | ((green >> 8) & GREEN) | OPAQUE;
  }
}

/** Its mirror image. @param {Pixels} picture @returns {Pixels} */
export function flipped({ width, height, data: source }) {
  const data = source.slice();
  for (let start = 0; start < data.length; start += width) data.subarray(start, start + width).reverse();
  return { width, height, data };
}

/** Each pixel is the mean of four. An odd row or column is left out. @param {Pixels} picture @returns {Pixels} */
export function halved({ data: source, width: stride, height: rows }) {
  const [width, height] = [stride >> 1, rows >> 1];
  const data = new Int32Array(width * height);
  for (let row = 0, n = 0; row < height; row++) {
    for (let column = 0, at = 2 * row * stride; column < width; column++, at += 2) {
      const a = source[at];
      const b = source[at + 1];
      const c = source[at + stride];
      const d = source[at + stride + 1];
      const redBlue = (a & RED_BLUE) + (b & RED_BLUE) + (c & RED_BLUE) + (d & RED_BLUE) + 0x20002;
      const green = (a & GREEN) + (b & GREEN) + (c & GREEN) + (d & GREEN) + 0x200;
      data[n++] = ((redBlue >> 2) & RED_BLUE) | ((green >> 2) & GREEN) | OPAQUE;
    }
  }
  return { width, height, data };
}

/** The same, for a picture that is not wanted again. @param {Pixels} large */
export function halvedAndReleased(large) {
  const small = halved(large);
  release(large.data);
  return small;
}

/**
 * What lies within four corners, upright. It is taken at twice the size and halved, against aliasing.
 * @param {Pixels} picture @param {Point[]} corners @param {number} width @param {number} height
 */
export function straightened(picture, corners, width, height) {
  const large = { width: 2 * width, height: 2 * height };
  return halvedAndReleased(warped(picture, perspective(cornersOf(large), corners), large.width, large.height));
}

/** The picture with its longer side at this length. @param {Pixels} picture @param {number} longest @returns {Pixels} */
export function fitted(picture, longest) {
  const scale = longest / Math.max(picture.width, picture.height);
  if (scale === 1) return picture;
  if (scale <= 0.5 && Math.min(picture.width, picture.height) > 1) return fitted(halved(picture), longest);
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  return warped(picture, perspective(cornersOf({ width, height }), cornersOf(picture)), width, height);
}

/** Blue, green and red, each as rows of numbers. @param {Pixels} picture @param {Float32Array} [into] */
export function planesOf({ data }, into = new Float32Array(3 * data.length)) {
  const size = data.length;
  for (let n = 0; n < size; n++) {
    into[n] = (data[n] >> 16) & 255;
    into[size + n] = (data[n] >> 8) & 255;
    into[2 * size + n] = data[n] & 255;
  }
  return range(3).map((plane) => into.subarray(plane * size, (plane + 1) * size));
}

/** @param {Pixels} picture */
export function greyOf({ data }) {
  const grey = new Float32Array(data.length);
  for (let n = 0; n < data.length; n++) {
    grey[n] = Math.round(0.299 * (data[n] & 255) + 0.587 * ((data[n] >> 8) & 255) + 0.114 * ((data[n] >> 16) & 255));
  }
  return grey;
}

/** The weights of a Gaussian blur. @param {number} sigma */
export function gaussian(sigma, reach = Math.round(4 * sigma)) {
  const weights = range(2 * reach + 1).map((n) => Math.exp(-((n - reach) ** 2) / (2 * sigma ** 2)));
  return weights.map((weight) => weight / sum(weights));
}

/** Rows of numbers, weighted with their neighbours across and then down. Here the edges are mirrored.
 * @param {Float32Array} plane @param {number} width @param {number[]} weights */
export function blurred(plane, width, weights) {
  return blurredAndTransposed(blurredAndTransposed(plane, width, weights), plane.length / width, weights);
}

/** @param {Float32Array} plane @param {number} width @param {number[]} weights */
function blurredAndTransposed(plane, width, weights) {
  const [height, reach] = [plane.length / width, weights.length >> 1];
  const result = new Float32Array(plane.length);
  const line = new Float32Array(width + 2 * reach);
  for (let row = 0; row < height; row++) {
    for (let n = 0; n < line.length; n++) {
      line[n] = plane[row * width + Math.max(0, width - 1 - Math.abs(width - 1 - Math.abs(n - reach)))];
    }
    for (let column = 0; column < width; column++) {
      let total = 0;
      for (let n = 0; n < weights.length; n++) total += weights[n] * line[column + n];
      result[column * height + row] = total;
    }
  }
  return result;
}

/** Free large arrays now, where the browser can. Its collector would let a dozen frames pile up.
 * @param {ArrayBufferView[]} arrays */
export function release(...arrays) {
  for (const { buffer } of arrays) Reflect.get(buffer, "transfer")?.call(buffer, 0);
}
