/** Looks for corner indices and whole cards: coarsely first, and closely only where they are small.
 * Follows recognizer/finder.py. */
import { classesConstants, finderConstants } from "../constants.js";
import { Frame, HALF_PIXEL, point } from "../geometry.js";
import { clamp, median, range, sortedBy } from "../numbers.js";
import { release } from "../pixels.js";

/** @import { Network } from "../types.js" */
/** @import { Pyramid, Region } from "./pyramid.js" */
/** @typedef {{score: number, frame: Frame, card: Frame}} Sighting Something that may be an index, or a whole card. */
/** @typedef {{indices: Sighting[], cards: Sighting[]}} Sightings */

const { CARD_CELL, FINDER_STEP, INDEX_CELL, USUAL_CARD, USUAL_INDEX } = classesConstants;
const { FIRST_LOOK, QUICK_LOOK, CLOSE_LOOK, STEP_BACK, LEAST_SCORE, PROMISING, MOST_PEAKS } = finderConstants;
const { SMALL_INDEX, SMALL_CARD, AMPLE_INDEX, CROWDED } = finderConstants;

/** Everything worth reading, best first. @param {Network} network @param {Pyramid} picture @param {boolean} quick */
export async function find(network, picture, quick) {
  const whole = [0, 0, picture.width, picture.height];
  const paddedArea = (picture.width + FINDER_STEP) * (picture.height + FINDER_STEP);
  const scale = Math.min(1.25, Math.sqrt((quick ? QUICK_LOOK : FIRST_LOOK) / paddedArea));
  const looks = [await look(network, picture, whole, scale), await look(network, picture, whole, scale / STEP_BACK)];
  const closer = !quick && whereToLookCloser(picture, looks, scale);
  if (closer) looks.push(await look(network, picture, closer.region, closer.scale));
  return {
    indices: distinct(looks.flatMap(({ indices }) => indices)),
    cards: distinct(looks.flatMap(({ cards }) => cards)),
  };
}

/** @param {Network} network @param {Pyramid} picture @param {Region} region @param {number} scale @returns {Promise<Sightings>} */
async function look(network, picture, region, scale) {
  const view = picture.region(region, scale, FINDER_STEP);
  const { indices, cards } = await network([view]);
  release(view.data);
  const origin = point(region[0], region[1]);
  /** @param {Sighting} sighting */
  const placed = ({ score, frame, card }) => ({
    score,
    frame: frame.enlarged(1 / scale, origin),
    card: card.enlarged(1 / scale, origin),
  });
  return {
    indices: peaks(indices, 2, INDEX_CELL, USUAL_INDEX, 1).map(placed),
    cards: peaks(cards, 1, CARD_CELL, USUAL_CARD, 2).map(placed),
  };
}

/**
 * Decode a map, each of whose own cells packs `packing` cells across and as many down.
 * @param {{data: Float32Array, dims: readonly number[]}} map
 * @param {number} packing @param {number} cell @param {number} usual @param {number} symmetry @returns {Sighting[]}
 */
function peaks({ data, dims: [, planes, high, wide] }, packing, cell, usual, symmetry) {
  const [rows, columns] = [packing * high, packing * wide];
  /** @param {number} channel @param {number} row @param {number} column */
  function answer(channel, row, column) {
    const plane = (channel * packing + (row % packing)) * packing + (column % packing);
    return data[(plane * high + Math.floor(row / packing)) * wide + Math.floor(column / packing)];
  }
  /** @param {number} middle @param {number} count */
  const beside = (middle, count) => [middle - 1, middle, middle + 1].filter((n) => n >= 0 && n < count);

  const least = Math.log(LEAST_SCORE / (1 - LEAST_SCORE));
  const found = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const logit = answer(0, row, column);
      if (logit > least) found.push({ logit, row, column });
    }
  }
  const highest = found.filter(({ logit, row, column }) =>
    beside(row, rows).every((y) => beside(column, columns).every((x) => answer(0, y, x) <= logit)),
  );
  return sortedBy(highest, ({ logit }) => -logit)
    .slice(0, MOST_PEAKS)
    .map(({ row, column }) => {
      const answers = range(planes / packing ** 2).map((channel) => answer(channel, row, column));
      const [logit, x, y, cos, sin, height, aspect, shear, ...ofCard] = answers;
      const angle = Math.atan2(sin, cos) / symmetry;
      const down = point(Math.cos(angle), Math.sin(angle)).times(usual * Math.exp(height));
      const right = down.times(shear).plus(point(down.y, -down.x).times(Math.exp(aspect)));
      const centre = point(column + x + 0.5, row + y + 0.5).times(cell);
      const frame = new Frame(centre.minus(HALF_PIXEL), right, down);
      return { score: 1 / (1 + Math.exp(-logit)), frame, card: ofCard.length ? cardOf(frame, ofCard) : frame };
    });
}

/** @param {Frame} index @param {number[]} answers */
function cardOf(index, [x, y, wide, high]) {
  return new Frame(index.at(4 * x, 4 * y), index.right.times(4 * Math.exp(wide)), index.down.times(4 * Math.exp(high)));
}

/** Drop what two looks both saw. @param {Sighting[]} sightings */
function distinct(sightings) {
  /** @param {Frame} one @param {Frame} other */
  const isSame = (one, other) =>
    one.centre.minus(other.centre).length < 0.2 * Math.min(one.size, other.size) &&
    one.size / other.size > 0.6 &&
    one.size / other.size < 1.6;
  /** @type {Sighting[]} */
  const kept = [];
  for (const sighting of sortedBy(sightings, ({ score }) => -score).slice(0, MOST_PEAKS)) {
    if (!kept.some((other) => isSame(sighting.frame, other.frame))) kept.push(sighting);
  }
  return kept;
}

/** Clear indices that have another within this distance, as in a tight fan. @param {Sighting[]} indices @param {number} distance */
function crowded(indices, distance) {
  const clear = indices.filter(({ score }) => score > 0.6);
  return clear.filter((index) =>
    clear.some((other) => other !== index && other.frame.centre.minus(index.frame.centre).length < distance),
  );
}

/** @param {Sighting[]} sightings @param {Pyramid} picture @returns {Region} */
function surroundings(sightings, { width, height }) {
  const points = sightings.flatMap(({ card }) => [
    card.at(2.5, 0),
    card.at(-2.5, 0),
    card.at(0, 2.5),
    card.at(0, -2.5),
  ]);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [clamp(Math.min(...xs), 0, width - 1), clamp(Math.min(...ys), 0, height - 1)];
  return [left, top, clamp(Math.max(...xs) + 1, 1, width), clamp(Math.max(...ys) + 1, 1, height)].map(Math.trunc);
}

/** @param {Pyramid} picture @param {Sightings[]} looks @param {number} scale */
function whereToLookCloser(picture, looks, scale) {
  /** @param {Sighting} sighting */
  const isPromising = ({ score }) => score > PROMISING;
  const [first] = looks;
  const indices = first.indices.filter(isPromising);
  const small = [
    ...indices.filter(({ frame }) => frame.size * scale < SMALL_INDEX),
    ...first.cards.filter(isPromising).filter(({ frame }) => frame.size * scale < SMALL_CARD),
    ...crowded(indices, CROWDED / scale),
  ];
  let region = [0, 0, picture.width, picture.height];
  let wanted = 1.6 * scale;
  if (small.length) {
    // Where some cards are small, others may have been missed or barely seen.
    region = surroundings([...first.indices, ...first.cards], picture);
    const size = median(small.map(({ frame, card }) => Math.min(frame.size, 0.25 * card.size)));
    wanted = Math.max(AMPLE_INDEX / size, 1.5 * scale);
  } else if (looks.some(({ indices, cards }) => [...indices, ...cards].some(isPromising))) {
    return null;
  }
  const [left, top, right, bottom] = region;
  const closer = Math.min(wanted, 2, Math.sqrt(CLOSE_LOOK / ((right - left) * (bottom - top))));
  return closer > 1.2 * scale ? { region, scale: closer } : null;
}
