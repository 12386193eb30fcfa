/** Reads what the finder saw, upright and at the picture's full detail. Follows recognizer/reader.py. */
import { classesConstants, readerConstants } from "../constants.js";
import { Frame, mapped, perspective, UNIT_SQUARE } from "../geometry.js";
import { sum } from "../numbers.js";

/** @import { Point } from "../geometry.js" */
/** @import { Network, View } from "../types.js" */
/** @import { Sighting } from "./finder.js" */
/** @import { Pyramid } from "./pyramid.js" */

const { CORNER_GAIN, JOKER, KINDS, NOTHING, STRANGER, SUITS } = classesConstants;
const { BATCH, DISMISSED, SETTLED } = readerConstants;

export class Reading {
  /** @type {number[] | undefined} */
  #flattening;

  /** @param {Sighting} sighting @param {Point[]} corners As the reader corrected them. @param {number[]} kinds @param {number[]} suits
   * @param {number} mirrored The log odds that it is a mirror image. */
  constructor(sighting, corners, kinds, suits, mirrored) {
    this.sighting = sighting;
    this.corners = corners;
    this.kinds = kinds;
    this.suits = suits;
    this.mirrored = mirrored;
    this.frame = Frame.of(corners);
    /** Where the finder took the card to lie. */
    this.card = sighting.card;
    /** The chance that this is a playing card, or the index of one. */
    this.presence = sum(kinds.slice(0, STRANGER));
    const suited = kinds.slice(0, JOKER).flatMap((kind) => suits.map((suit) => kind * suit));
    /** Of each suited card and then of a Joker of either colour, supposing that it is one of them. */
    this.chances = shares([...suited, kinds[JOKER]].map((chance) => chance + 1e-12));
    /** The number of the card with the greatest chance. */
    this.likeliest = this.chances.indexOf(Math.max(...this.chances));
    this.confidence = this.presence * this.chances[this.likeliest];
  }

  /** Like `frame.within`, but allowing for perspective. @param {Point} place */
  placeOf(place) {
    this.#flattening ??= perspective(this.corners, UNIT_SQUARE);
    return mapped(place, this.#flattening);
  }

  /** From 0, if they cannot name the same card, to 1 if they say the same. @param {Reading} other */
  agreement(other) {
    return sum(this.chances.map((chance, n) => Math.sqrt(chance * other.chances[n])));
  }
}

/** @param {number[]} weights */
function shares(weights) {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** @param {number[]} scores */
export function softmax(scores) {
  const most = Math.max(...scores);
  return shares(scores.map((score) => Math.exp(score - most)));
}

/**
 * Read each once, and the doubtful ones again in their corrected frames.
 * @param {Network} network @param {View} view @param {Pyramid} picture @param {Sighting[]} sightings
 */
export async function read(network, view, picture, sightings) {
  const looks = sightings.map((sighting) => ({ sighting, frame: sighting.frame }));
  const readings = await glance(network, view, picture, looks);
  const doubtful = readings.filter(
    ({ confidence, kinds }) => Math.max(confidence, kinds[STRANGER]) < SETTLED && kinds[NOTHING] < DISMISSED,
  );
  const again = await glance(network, view, picture, doubtful);
  /** @param {number[]} first @param {number[]} second */
  const blend = (first, second) => first.map((chance, n) => 0.35 * chance + 0.65 * second[n]);
  return readings.map((first) => {
    const second = again[doubtful.indexOf(first)];
    if (!second) return first;
    return new Reading(
      first.sighting,
      second.corners,
      blend(first.kinds, second.kinds),
      blend(first.suits, second.suits),
      second.mirrored,
    );
  });
}

/** @param {Network} network @param {View} view @param {Pyramid} picture @param {{sighting: Sighting, frame: Frame}[]} looks */
async function glance(network, view, picture, looks) {
  const readings = [];
  for (let start = 0; start < looks.length; start += BATCH) {
    const batch = looks.slice(start, start + BATCH);
    const { data, dims } = (await network(batch.map(({ frame }) => picture.crop(frame, view)))).answers;
    for (const [row, { sighting, frame }] of batch.entries()) {
      const answer = [...data.subarray(row * dims[1], (row + 1) * dims[1])];
      const [kinds, suits, shifts, [mirrored]] = [KINDS, SUITS.length, 8, 1].map((count) => answer.splice(0, count));
      const corners = UNIT_SQUARE.map(({ x, y }, n) =>
        frame.at(x + shifts[2 * n] / CORNER_GAIN, y + shifts[2 * n + 1] / CORNER_GAIN),
      );
      readings.push(new Reading(sighting, corners, softmax(kinds), softmax(suits), mirrored));
    }
  }
  return readings;
}
