/** Pictures of only 0 and 1, for which the server has OpenCV: what is bright, the edges, and what they enclose. */
import { point } from "../geometry.js";
import { dot, range, sum } from "../numbers.js";

/** @import { Point } from "../geometry.js" */

/** The level that best splits in two what is at least as bright as `floor` (Otsu's method). @param {Float32Array} plane */
export function splitLevel(plane, floor = 0) {
  const counts = new Int32Array(256);
  for (let n = 0; n < plane.length; n++) counts[plane[n] | 0]++;
  counts.fill(0, 0, floor);
  const [pixels, total] = [sum(counts), dot(counts, range(256))];
  let [best, split, dark, darkTotal] = [0, 0, 0, 0];
  for (const [level, count] of counts.entries()) {
    dark += count;
    darkTotal += level * count;
    const light = pixels - dark;
    const spread = dark * light * (darkTotal / dark - (total - darkTotal) / light) ** 2;
    if (spread > best) [best, split] = [spread, level + 1];
  }
  return split;
}

/** @param {Float32Array} plane @param {number} level */
export function above(plane, level) {
  const mask = new Uint8Array(plane.length);
  for (let n = 0; n < plane.length; n++) mask[n] = plane[n] > level ? 1 : 0;
  return mask;
}

/** How steeply the steepest plane rises at each pixel, and 0 where it is steeper just beside: Canny's first half.
 * @param {Float32Array[]} planes @param {number} width */
export function ridges(planes, width) {
  const size = planes[0].length;
  const [rises, steps] = [new Float32Array(size), new Int32Array(size)];
  for (const plane of planes) {
    for (let row = width; row < size - width; row += width) {
      for (let n = row + 1; n < row + width - 1; n++) {
        const falling = plane[n + width + 1] - plane[n - width - 1];
        const rising = plane[n - width + 1] - plane[n + width - 1];
        const x = falling + rising + 2 * (plane[n + 1] - plane[n - 1]);
        const y = falling - rising + 2 * (plane[n + width] - plane[n - width]);
        const across = Math.abs(x);
        const down = Math.abs(y);
        if (across + down <= rises[n]) continue;
        rises[n] = across + down;
        steps[n] = down < 0.414 * across ? 1 : across < 0.414 * down ? width : width + Math.sign(x * y);
      }
    }
  }
  const tops = new Float32Array(size);
  for (let n = 0; n < size; n++) {
    if (rises[n] > rises[n - steps[n]] && rises[n] >= rises[n + steps[n]]) tops[n] = rises[n];
  }
  return tops;
}

/** The strong ridges, and the faint ones that join them: Canny's second half.
 * @param {Float32Array} tops @param {number} width @param {number} faint @param {number} strong */
export function edges(tops, width, faint, strong) {
  const [open, mask] = [above(tops, faint), new Uint8Array(tops.length)];
  const take = taker(open, allRound(width));
  for (let n = 0; n < tops.length; n++) {
    if (open[n] && tops[n] > strong) for (const joined of take(n)) mask[joined] = 1;
  }
  return mask;
}

/** With gaps of up to two pixels filled. @param {Uint8Array} mask @param {number} width */
export function closed(mask, width) {
  /** @param {Uint8Array} from @param {number} value @param {number} step */
  function spread(from, value, step) {
    const to = from.slice();
    for (let n = step; n < from.length - step; n++)
      if (from[n - step] === value || from[n + step] === value) to[n] = value;
    return to;
  }
  return spread(spread(spread(spread(mask, 1, 1), 1, width), 0, 1), 0, width);
}

/**
 * Each patch of at least so many pixels, with its holes filled: its area, and the two ends of each of its rows.
 * @param {Uint8Array} mask @param {number} width @param {number} least
 */
export function patches(mask, width, least) {
  // A margin lets the outside run all the way round.
  const [stride, height] = [width + 2, mask.length / width];
  const outside = new Uint8Array(stride * (height + 2)).fill(1);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      outside[(row + 1) * stride + column + 1] = 1 - mask[row * width + column];
  }
  const filled = new Uint8Array(outside.length).fill(1);
  const around = taker(outside, [-1, 1, -stride, stride])(0);
  for (let n = 0; n < around.length; n++) filled[around[n]] = 0;

  const take = taker(filled, allRound(stride));
  /** @type {{area: number, lefts: Point[], rights: Point[]}[]} */
  const found = [];
  for (let first = filled.indexOf(1); first >= 0; first = filled.indexOf(1, first)) {
    const patch = take(first);
    if (patch.length < least) continue;
    const top = Math.floor(first / stride);
    const [lefts, rights] = /** @type {number[][]} */ ([[], []]);
    for (let n = 0; n < patch.length; n++) {
      const row = Math.floor(patch[n] / stride) - top;
      lefts[row] = Math.min(lefts[row] ?? stride, patch[n] % stride);
      rights[row] = Math.max(rights[row] ?? 0, patch[n] % stride);
    }
    /** @param {number} column @param {number} row */
    const placed = (column, row) => point(column - 1, top + row - 1);
    // Measured, like the ends, between the centres of its outermost pixels.
    const area = patch.length - lefts.length - (Math.max(...rights) - Math.min(...lefts));
    found.push({ area, lefts: lefts.map(placed), rights: rights.map(placed) });
  }
  return found;
}

/** @param {number} width */
const allRound = (width) => [-1, 1, -width - 1, -width, -width + 1, width - 1, width, width + 1];

/** Gives a function that clears the pixels joined to one, and lists them until its next call.
 * @param {Uint8Array} mask @param {number[]} steps */
function taker(mask, steps) {
  const taken = new Int32Array(mask.length);
  return (/** @type {number} */ first) => {
    let count = 1;
    taken[0] = first;
    mask[first] = 0;
    for (let done = 0; done < count; done++) {
      for (let way = 0; way < steps.length; way++) {
        const next = taken[done] + steps[way];
        if (next < 0 || next >= mask.length || !mask[next]) continue;
        mask[next] = 0;
        taken[count++] = next;
      }
    }
    return taken.subarray(0, count);
  };
}
