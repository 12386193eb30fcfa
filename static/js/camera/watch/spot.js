/** One physical card, followed while hands cover it, nudge it and take it away. */
import { centreOf, distance, widthOf } from "../checking/outlines.js";
import { hasMoved } from "./motion.js";

/** @import { Point } from "../types.js" */
/** @import { Cells, Glance, Reading, Stop } from "./types.js" */

// In milliseconds: how long a card lies still to count, and to be asked about, in a calm picture and in any.
const TO_COUNT = 350;
const TO_ASK = 1200;
const TO_ASK_ANYWAY = 3000;
/** How long its place is bare before it is gone, and how long it is unseen before it is lost. */
const TO_BE_GONE = 900;
export const TO_BE_LOST = 2500;
// In card widths: how far a still card may seem to drift, and how near two readings are to be of one place.
export const DRIFT = 0.2;
export const SAME_PLACE = 0.5;
/** Two names read so near each other are a pile, or one card read in two ways. */
const SHARED_PLACE = 0.3;
/** So many scans in a row include a quick look and a close one. */
const STEADY_RUN = 3;
const MOST_RESTS = 4;
const MOST_NAMES = 12;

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
export function withRest(rests, cells) {
  const last = rests.at(-1);
  return last && !hasMoved(last, cells) ? rests : [...rests, cells].slice(-MOST_RESTS);
}
