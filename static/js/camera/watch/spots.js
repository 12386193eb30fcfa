/** The physical cards in view, each followed while hands cover it, nudge it and take it away. */
import { centreOf, distance, widthOf } from "../checking/outlines.js";
import { hasChanged, hasMoved, isBare } from "./motion.js";

/** @import { Point, Scan } from "../types.js" */
/** @import { Cells, Glance, Reading, Stop } from "./types.js" */

// In milliseconds: how long a card lies still to count, and to be asked about, in a calm picture and in any.
const TO_COUNT = 350;
const TO_ASK = 1200;
const TO_ASK_ANYWAY = 3000;
/** How long its place is bare before it is gone, and how long it is unseen before it is lost. */
const TO_BE_GONE = 900;
const TO_BE_LOST = 2500;
/** Cards that arrive within this time came together: one scan may have missed the first. */
const TOGETHER = 280;
// In card widths: how far a still card may seem to drift, and how near two readings are to be of one place.
const DRIFT = 0.2;
const SAME_PLACE = 0.5;
/** Two names read so near each other are a pile, or one card read in two ways. */
const SHARED_PLACE = 0.3;
/** So many scans in a row include a quick look and a close one. */
const STEADY_RUN = 3;
const MOST_RESTS = 4;
const MOST_NAMES = 12;
const MOST_AWAY = 30;

export class Spot {
  static #made = 0;
  id = ++Spot.#made;
  /** It is `new` until it is `taken` into a hand or left as `old`. One that is `away` is only remembered.
   * @type {"new" | "taken" | "old" | "away"} */
  state = "new";
  hand = 0;
  /** Its number in the last scan that had it, where cards are in rows from the left. */
  place = 0;
  /** What a person has said to go past. @type {Stop[]} */
  allowed = [];
  /** Scans that were sure of it, and those that found it, since it came to rest; scans since the last that did. */
  sures = 0;
  sightings = 0;
  missed = 0;
  /** What the latest few of those read it as. @type {string[]} */
  names = [];
  /** It lies just where another card did, so it may be that one misread. */
  replaces = false;
  /** Another name was read at its place, so it counts only after a run of sure scans. */
  sharesPlace = false;
  sureRun = 0;
  wasSteady = false;
  /** It was found twice at one place, which a nudge does not undo. */
  hasRested = false;
  isDoubtful = false;
  /** @type {number | null} */
  bareSince = null;

  /** @param {Reading} reading @param {Glance} glance @param {Cells[]} rests @param {number} aspect */
  constructor(reading, { time, cells }, rests, aspect) {
    this.reading = reading;
    this.card = reading.card;
    this.aspect = aspect;
    this.first = this.arrived = this.since = this.seen = time;
    /** Where it came to rest last, and where it was when it counted. */
    this.anchor = this.laid = this.centre = centreOf(reading);
    this.withCard = cells;
    this.restsBefore = rests;
    /** @type {Cells[]} */
    this.rests = [];
  }

  /** From its centre, in card widths. @param {Point} point @param {Point} from */
  apart(point, from = this.centre) {
    return distance(from, point, this.aspect) / widthOf(this.reading, this.aspect);
  }

  get isStill() {
    return !this.missed && this.seen - this.since >= TO_COUNT;
  }

  /** A person has named it, or it is sure, lying still, and not disputed. */
  get counts() {
    const times = this.replaces ? 2 : 1;
    // One sure reading will do where several more name the same card, and none another.
    const isBorneOut = this.sures > 0 && this.names.length > 3 * times && new Set(this.names).size === 1;
    const isSure = (this.sures > times || isBorneOut) && this.seen - this.since >= times * TO_COUNT;
    return (isSure && (!this.sharesPlace || this.wasSteady)) || this.allowed.includes("doubt");
  }

  /** It was seen once, perhaps in passing. It holds up no other card, though another sight of it there would count. */
  get wasGlimpsed() {
    return !this.hasRested && this.missed > 1;
  }

  /** @param {number} time */
  isGone(time) {
    return this.bareSince !== null && time - this.bareSince >= TO_BE_GONE;
  }

  /** @param {number} time */
  isLost(time) {
    return this.missed > 0 && time - this.seen >= TO_BE_LOST;
  }

  /** @param {Reading} reading @param {Glance} glance @param {Cells[]} rests @param {number} place */
  see(reading, { time, cells, isCalm }, rests, place) {
    const centre = centreOf(reading);
    const isOpen = this.state === "new" && !this.allowed.includes("doubt");
    // The outline of a half-hidden card wanders, so only a sure reading moves a card that was read surely.
    if (reading.sure || !this.sures) {
      if (this.apart(centre, this.anchor) > DRIFT) {
        if (isOpen && this.apart(centre, this.laid) > 1) Object.assign(this, { laid: centre, arrived: time });
        Object.assign(this, { anchor: centre, since: time, restsBefore: rests, rests: [], isDoubtful: false });
        if (isOpen) Object.assign(this, { sures: 0, sightings: 0, names: [], sharesPlace: false });
      }
      Object.assign(this, { reading, centre, withCard: cells });
    }
    if (isOpen && reading.card && (reading.sure || !this.sures)) this.card = reading.card;
    const isSure = reading.sure && reading.card === this.card;
    this.sures += Number(isSure);
    // The scan that has just found it has also counted it as missed.
    this.sureRun = isSure ? 1 + (this.missed > 1 ? 0 : this.sureRun) : 0;
    this.wasSteady ||= this.sureRun >= STEADY_RUN;
    this.sightings += 1;
    this.hasRested ||= this.sightings > 1;
    if (reading.card) this.names = [...this.names, reading.card].slice(-MOST_NAMES);
    this.place = place;
    Object.assign(this, { seen: time, missed: 0, bareSince: null });
    if (isCalm) this.rests = withRest(this.rests, cells);
    this.isDoubtful ||= this.sightings > 2 && time - this.since >= (isCalm ? TO_ASK : TO_ASK_ANYWAY);
  }

  /** @param {Reading[]} readings */
  noteRivals(readings) {
    const here = readings.filter((reading) => reading.card && this.apart(centreOf(reading)) < SHARED_PLACE);
    this.sharesPlace ||= new Set([...this.names, ...here.map(({ card }) => card)]).size > 1;
  }

  /** What it costs to take a reading for this card, or null if it cannot be. @param {Reading} reading */
  costOf(reading) {
    const centre = centreOf(reading);
    const apart = this.apart(centre);
    if (reading.card && reading.card === this.card) {
      // With two packs, its twin may have been taken for it while it was covered. It belongs where it was laid.
      return this.state === "new" ? apart : Math.min(apart + SAME_PLACE, this.apart(centre, this.laid));
    }
    const isKnown = this.sures > 0 || this.allowed.includes("doubt");
    const mayBeIt = !reading.card || reading.choices.includes(this.card ?? "") || !this.sures;
    const fits = reading.sure ? !isKnown && this.state === "new" : mayBeIt || this.state === "new";
    return fits && apart < SAME_PLACE && this.bareSince === null ? 100 + apart : null;
  }

  /** Whether what was never counted has been unseen for too long to be a card under a hand. @param {Glance} glance */
  hasVanished({ time, isCalm }) {
    if (this.state !== "new" || !this.missed) return false;
    return this.sures ? this.bareSince !== null || this.isLost(time) : this.missed > (isCalm ? 1 : 2);
  }
}

/** The latest few different pictures of the table at rest. @param {Cells[]} rests @param {Cells} cells */
function withRest(rests, cells) {
  const last = rests.at(-1);
  return last && !hasMoved(last, cells) ? rests : [...rests, cells].slice(-MOST_RESTS);
}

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
    const paired = pairUp(present, readings);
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

/** For each reading, the spot that it continues. @param {Spot[]} spots @param {Reading[]} readings */
function pairUp(spots, readings) {
  const pairs = spots.flatMap((spot) =>
    readings.flatMap((reading, place) => {
      const cost = spot.costOf(reading);
      // A card that has counted comes first, or a passing second reading of it could take its place and count too.
      return cost === null ? [] : [{ spot, place, cost: cost + (spot.state === "new" ? 50 : 0) }];
    }),
  );
  /** @type {(Spot | undefined)[]} */
  const paired = readings.map(() => undefined);
  for (const { spot, place } of pairs.sort((a, b) => a.cost - b.cost)) {
    if (!paired[place] && !paired.includes(spot)) paired[place] = spot;
  }
  return paired;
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
