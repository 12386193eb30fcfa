/** Weighs the evidence for one card. Follows recognizer/verdict.py. */
import { classesConstants, verdictConstants } from "../constants.js";
import { clamp, range, sortedBy, sum } from "../numbers.js";
import { softmax } from "./reader.js";

/** @import { Group } from "./grouping.js" */
/** @import { Reading } from "./reader.js" */

const { CODES, DIAMONDS, HEARTS, JOKERS, NOTHING } = classesConstants;
const { CHOICES, FINDER_WEIGHT, WHOLE_HANDICAP, JOKER_HANDICAP } = verdictConstants;

export class Verdict {
  /** @param {Group} group */
  constructor(group) {
    const { whole, indices, best } = group;
    const totals = range(CODES.length - 1).map((n) => {
      const total = sum(indices.map((index) => vote(index, n, 0.002))) / Math.max(1, indices.length) ** 0.3;
      return whole ? total + vote(whole, n, 0.05) * (indices.length ? 0.6 : 1) : total;
    });
    const chances = softmax(totals);
    const jokers = best.suits[DIAMONDS] + best.suits[HEARTS] > 0.5 ? JOKERS : JOKERS.toReversed();
    const likeliest = sortedBy(range(chances.length), (n) => -chances[n]).slice(0, CHOICES);
    this.group = group;
    /** The likeliest readings, best first. */
    this.codes = likeliest.flatMap((n) => (JOKERS.includes(CODES[n]) ? jokers : [CODES[n]])).slice(0, 1 + CHOICES);
    this.isJoker = JOKERS.includes(this.codes[0]);
    /** The chance that a playing card is there at all. */
    this.presence = presenceOf(group, this.isJoker);
    /** That it is there and is the first of them; for a Joker, whatever its colour. */
    this.confidence = this.presence * Math.max(...chances);
  }

  /** Whether, if it cannot be named, it should be outlined all the same. */
  get isFaceUpCard() {
    const { whole } = this.group;
    return this.presence > 0.8 || (whole !== null && whole.sighting.score * (1 - whole.kinds[NOTHING]) > 0.42);
  }

  /** False for what no confidence settles: a Joker's colour, or pips without an index. */
  get mayBeSure() {
    return this.group.indices.length > 0 && !this.isJoker;
  }

  /** Whether it may be only a stray corner of a clearer card of that name: no whole card bears it out.
   * @param {Verdict[]} everything */
  isLesserTwin(everything) {
    if (this.isJoker || this.#isBorneOut) return false;
    return everything.some(
      (other) => other.codes[0] === this.codes[0] && (other.#isBorneOut || other.confidence > this.confidence),
    );
  }

  get #isBorneOut() {
    const { whole, indices, best } = this.group;
    return whole !== null && indices.length > 0 && whole.presence * whole.agreement(best) > 0.5;
  }
}

/** The log chance of one card, allowing that the reading may be plain wrong.
 * @param {Reading} reading @param {number} card @param {number} doubt */
function vote({ presence, chances }, card, doubt) {
  const trust = presence * (1 - doubt);
  return Math.log(trust * chances[card] + (1 - trust) / chances.length);
}

/** Log odds that something is really there, from both the reader and the finder. @param {Reading} reading */
function evidenceOf(reading) {
  const presence = clamp(reading.presence, 0.003, 0.997);
  return Math.log(presence / (1 - presence)) + FINDER_WEIGHT * (reading.sighting.score - 0.5);
}

/** @param {Group} group @param {boolean} isJoker */
function presenceOf({ whole, indices }, isJoker) {
  const evidence = indices.map(evidenceOf);
  if (whole) evidence.push(evidenceOf(whole) - WHOLE_HANDICAP);
  // Faint signs do not add up to a card: any pattern has plenty of them.
  const [best, ...others] = evidence.sort((a, b) => b - a);
  const odds = best + sum(others.filter((other) => other > 0)) - (isJoker ? JOKER_HANDICAP : 0);
  return 1 / (1 + Math.exp(-odds));
}
