/** Weighs the evidence for one card. Follows recognizer/verdict.py. */
import { classesConstants, groupingConstants, verdictConstants } from "../constants.js";
import { clamp, range, sortedBy, sum } from "../numbers.js";
import { Group } from "./grouping.js";
import { Reading, softmax } from "./reader.js";

const { CODES, DIAMONDS, HEARTS, JOKER, JOKERS, NOTHING, STRANGER } = classesConstants;
const { CHOICES, FINDER_WEIGHT, WHOLE_HANDICAP, JOKER_HANDICAP, DOUBTFUL, UNLIKELY } = verdictConstants;
const { LEAST_CONFIDENCE, LEAST_FOR_A_GLIMPSE, LEAST_FOR_A_TWIN, MOST_JOKERS } = verdictConstants;
const { PLAINLY_A_CARD } = groupingConstants;

class Verdict {
  /** @param {Group} group @param {string[]} taken Cards that lie elsewhere, and so are less likely to be this one. */
  constructor(group, taken = []) {
    const { whole, indices, best } = group;
    const clearest = Math.max(0, ...indices.map(({ presence }) => presence));
    const totals = range(CODES.length - 1).map((n) => {
      const total = sum(indices.map((index) => vote(index, n, 0.002))) / Math.max(1, indices.length) ** 0.3;
      return whole ? total + vote(whole, n, 0.05) * (1 - 0.4 * clearest) : total;
    });
    const chances = softmax(totals.map((total, n) => total + (taken.includes(CODES[n]) ? Math.log(UNLIKELY) : 0)));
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
    const { whole, indices } = this.group;
    const [score, chance] = whole ? [whole.sighting.score, 1 - whole.kinds[NOTHING]] : [0, 0];
    return this.presence > 0.8 || score > PLAINLY_A_CARD || score * chance > (indices.length ? 0.35 : 0.42);
  }

  /** False for what no confidence settles: a Joker's colour, or pips without an index. */
  get mayBeSure() {
    return this.group.indices.length > 0 && !this.isJoker;
  }

  /** Slight evidence needs more confidence: a faint corner may be half an index beside another card's pip.
   * @param {Verdict[]} everything */
  mayBeNamed(everything) {
    if (this.isLesserTwin(everything)) return this.confidence > LEAST_FOR_A_TWIN;
    const { whole, indices, best } = this.group;
    const isFaintCorner = !whole && indices.length === 1 && best.sighting.score < 0.7;
    const isOnlyPips = !indices.length && !this.isJoker;
    return this.confidence > (isFaintCorner || isOnlyPips ? LEAST_FOR_A_GLIMPSE : LEAST_CONFIDENCE);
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
  let odds = best + sum(others.filter((other) => other > 0)) - (isJoker ? JOKER_HANDICAP : 0);
  // Packs of other suits have numbers in their corners too.
  if (whole && indices.length) odds += Math.log(1.02 - whole.kinds[STRANGER]);
  return 1 / (1 + Math.exp(-odds));
}

/** The log odds that the picture is a mirror image, as a selfie camera or a video call gives it. @param {Verdict[]} verdicts */
export function mirrorOdds(verdicts) {
  const readings = verdicts.flatMap(({ group: { whole, indices } }) => (whole ? [whole, ...indices] : indices));
  return sum(readings.map(({ sighting, presence, mirrored }) => sighting.score * presence * mirrored));
}

/** Weigh each group, and then the doubtful ones again beside the clear ones. That never makes a card sure.
 * @param {Group[]} groups */
export function weighTogether(groups) {
  const verdicts = groups.map((group) => new Verdict(group));
  const taken = verdicts
    .filter((each) => each.mayBeSure && each.confidence > LEAST_FOR_A_TWIN)
    .map(({ codes }) => codes[0]);
  const figures = verdicts.filter((each) => each.isJoker && each.isFaceUpCard).length;
  return verdicts.map((verdict) => {
    if (!taken.length || verdict.confidence >= DOUBTFUL) return verdict;
    const { whole, indices } = verdict.group;
    const again = new Verdict(
      new Group(whole && figures <= MOST_JOKERS ? amongPlayingCards(whole) : whole, indices),
      taken,
    );
    return Object.assign(again, { confidence: Math.min(again.confidence, DOUBTFUL) });
  });
}

/** There, a figure is likelier a Joker than another game's card. @param {Reading} whole */
function amongPlayingCards({ sighting, corners, kinds, suits, mirrored }) {
  const [joker, stranger] = [kinds[JOKER], kinds[STRANGER]];
  const moved = (stranger * joker) / (joker + UNLIKELY * stranger + 1e-9);
  return new Reading(
    sighting,
    corners,
    kinds.with(JOKER, joker + moved).with(STRANGER, stranger - moved),
    suits,
    mirrored,
  );
}
