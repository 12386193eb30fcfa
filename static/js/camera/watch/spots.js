/** All the cards in view: which reading of a scan is which of them, and which have left. */
import { centreOf, distance, widthOf } from "../checking/outlines.js";
import { pairUp } from "../live/pairing.js";
import { hasChanged, isBare } from "./motion.js";
import { DRIFT, SAME_PLACE, Spot, TO_BE_LOST, withRest } from "./spot.js";

/** @import { Point, Scan } from "../types.js" */
/** @import { Cells, Glance, Reading } from "./types.js" */

/** Cards that arrive within so many milliseconds came together: one scan may have missed the first. */
const TOGETHER = 280;
const MOST_AWAY = 30;

export class Spots {
  /** @type {Spot[]} */
  all = [];
  /** @type {Cells[]} */
  #rests = [];
  /** @type {Cells | null} */
  #first = null;

  /** @param {Spot["state"]} state */
  in(state) {
    return this.all.filter((spot) => spot.state === state);
  }

  /** Those not yet dealt with, in the order laid. Those that came together are as they lie. */
  get queue() {
    const byTime = this.in("new")
      .filter((spot) => !spot.wasGlimpsed)
      .sort((a, b) => a.arrived - b.arrived);
    /** @type {Spot[][]} */
    const batches = [];
    for (const spot of byTime) {
      const batch = batches.at(-1);
      if (batch && spot.arrived - batch[0].arrived < TOGETHER) batch.push(spot);
      else batches.push([spot]);
    }
    return batches.flatMap((batch) => batch.sort((a, b) => a.place - b.place));
  }

  /** Whether another look could settle something, though nothing moves. */
  get areUnsettled() {
    const isUndecided = (/** @type {Spot} */ spot) =>
      !spot.counts && (spot.missed ? spot.missed < (spot.sures ? 6 : 3) : !spot.isDoubtful);
    // A card that was slid over the line changes hands only once it is seen lying still.
    const isSliding = (/** @type {Spot} */ spot) => !spot.missed && !spot.isStill && spot.apart(spot.laid) > 1;
    return this.in("new").some(isUndecided) || this.in("taken").some(isSliding);
  }

  /** @param {Scan} scan @param {Glance} glance @param {number} aspect */
  see(scan, glance, aspect) {
    const readings = readingsIn(scan, aspect).filter((reading) => !this.#isPrint(reading, glance));
    this.#first ??= glance.cells;
    const present = this.all.filter((spot) => spot.state !== "away");
    const paired = pairUp(present, readings, (spot, reading) => {
      const cost = spot.costOf(reading);
      // A card that has counted comes first, or a passing second reading of it could take its place and count too.
      return cost === null ? null : cost + (spot.state === "new" ? 50 : 0);
    });
    followCamera(present, paired, readings);
    for (const spot of present) spot.missed += 1;
    readings.forEach((reading, place) => {
      const spot = paired[place] ?? new Spot(reading, glance, this.#rests, aspect);
      if (!paired[place]) {
        const isUnder = (/** @type {Spot} */ other) => !paired.includes(other) && other.apart(spot.centre) < DRIFT;
        spot.replaces = present.some((other) => other.state !== "new" && other.bareSince === null && isUnder(other));
        this.all.push(spot);
      }
      spot.see(reading, glance, this.#rests, place);
    });
    for (const spot of this.in("new")) spot.noteRivals(readings);
    if (glance.isCalm) this.#rests = withRest(this.#rests, glance.cells);
    this.#findBarePlaces(glance);
  }

  /** Print on the cloth is outlined now and then, and has been there all along. An unread card is outlined every time.
   * @param {Reading} reading @param {Glance} glance */
  #isPrint(reading, { cells }) {
    if (reading.card || !this.#first || hasChanged(reading.outline, this.#first, cells)) return false;
    const isSteady = (/** @type {Spot} */ spot) => (!spot.missed || spot.isDoubtful) && spot.costOf(reading) !== null;
    return !this.in("new").some(isSteady);
  }

  /** @param {Glance} glance */
  #findBarePlaces({ cells, time }) {
    const outlines = this.all.filter((spot) => !spot.isGone(time - TO_BE_LOST)).map(({ reading }) => reading.outline);
    for (const spot of this.all.filter((each) => each.missed && !each.isGone(time))) {
      const isCovered = this.all.some((other) => !other.missed && spot.apart(other.centre) < SAME_PLACE);
      const pictures = { now: cells, withCard: spot.withCard, rests: [...spot.rests, ...spot.restsBefore] };
      if (!isCovered && isBare(spot.reading.outline, pictures, outlines)) spot.bareSince ??= time;
    }
  }

  /** @param {Glance} glance */
  forget(glance) {
    const forgotten = this.in("away").slice(0, -MOST_AWAY);
    this.all = this.all.filter((spot) => !spot.hasVanished(glance) && !forgotten.includes(spot));
  }
}

/** A card whose middle is hidden may be read at both ends, and a hard one in two ways at once.
 * @param {Scan} scan @param {number} aspect @returns {Reading[]} */
function readingsIn({ cards, unread }, aspect) {
  const single = cards.flatMap((found, place) => {
    const isBetterTwin = (/** @type {typeof found} */ other, /** @type {number} */ number) =>
      other.card === found.card &&
      (other.sure === found.sure ? number < place : other.sure) &&
      distance(centreOf(other), centreOf(found), aspect) < (found.sure ? 0.9 : 1.6) * widthOf(found, aspect);
    const isUnder = (/** @type {typeof found} */ other) =>
      other.sure && distance(centreOf(other), centreOf(found), aspect) < 0.6 * DRIFT * widthOf(other, aspect);
    if (!found.sure && cards.some(isUnder)) return [];
    if (!cards.some(isBetterTwin)) return [found];
    return found.sure ? [{ ...found, sure: false }] : [];
  });
  return [...single, ...unread.map((outline) => ({ card: null, sure: false, choices: [], index: null, outline }))];
}

/** When the cards that have counted all move alike, it is the camera that moved, and the others are still.
 * @param {Spot[]} spots @param {(Spot | undefined)[]} paired @param {Reading[]} readings */
function followCamera(spots, paired, readings) {
  const steps = paired.flatMap((spot, place) => {
    if (!spot || spot.state === "new" || spot.missed || !readings[place].sure) return [];
    const [x, y] = centreOf(readings[place]);
    return [{ spot, step: /** @type {Point} */ ([x - spot.centre[0], y - spot.centre[1]]) }];
  });
  if (steps.length < 2 || steps.some(({ spot, step }) => spot.apart(step, steps[0].step) > DRIFT)) return;
  const moved = (/** @type {Point} */ point) => point.map((from, axis) => from + steps[0].step[axis]);
  for (const spot of spots) Object.assign(spot, { anchor: moved(spot.anchor), centre: moved(spot.centre) });
}
