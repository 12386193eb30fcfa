/** Decides which corner indices, and which look at a whole card, belong to one physical card.
 * Follows recognizer/grouping.py. */
import { classesConstants, groupingConstants } from "../constants.js";
import { Frame, Point } from "../geometry.js";
import { maxBy, range, rolled, sortedBy } from "../numbers.js";

/** @import { Reading } from "./reader.js" */

const { NOTHING } = classesConstants;
const { LEAST_PRESENCE, AGREES, CERTAIN, PLAINLY_A_CARD } = groupingConstants;
const { abs, hypot, max, min } = Math;

/** The evidence for one card. */
export class Group {
  /** @param {Reading | null} whole @param {Reading[]} indices */
  constructor(whole, indices = []) {
    this.whole = whole;
    this.indices = indices;
  }

  /** The clearest index, or failing that the whole card. */
  get best() {
    return this.indices.length || !this.whole ? maxBy(this.indices, (index) => index.confidence) : this.whole;
  }

  /** Of the card, taking as its top the end that is nearer the top of the picture. */
  get corners() {
    const alike = this.indices.map(({ card }) => (card.alignment(this.indices[0].card) > 0 ? card : card.turned()));
    const corners = this.whole?.corners ?? range(4).map((n) => Point.mean(alike.map((card) => card.corners[n])));
    return Frame.of(corners).down.y >= 0 ? corners : rolled(corners, 2);
  }
}

/** @param {number} least @param {number} number @param {number} most */
const between = (least, number, most) => least < number && number < most;

/** @param {Reading} first @param {Reading} second */
const agree = (first, second) => first.agreement(second) > AGREES;

/** @param {Reading} first @param {Reading} second */
const apart = (first, second) => first.frame.centre.minus(second.frame.centre).length;

/** Whether an index stands where one of a whole card's own would. @param {Reading} index @param {Reading | null} whole */
function inCorner(index, whole) {
  if (!whole || apart(index, whole) > 1.5 * whole.frame.size) return false;
  const [centre, top] = [whole.placeOf(index.frame.centre), whole.placeOf(index.frame.at(0, -1))];
  const outwards = top.minus(centre).times(centre.y < 0 ? -1 : 1);
  const upright = outwards.y > 1.2 * abs(outwards.x);
  // A giant one spans the card's end.
  if (index.frame.size > 0.5 * whole.frame.size && abs(centre.x) <= 0.5)
    return upright && between(0.35, abs(centre.y), 0.9);
  return upright && between(0.5, abs(centre.x), 1.02) && between(0.72, abs(top.y), 1.2);
}

/** @param {Reading} index @param {Reading | null} whole */
function isOutside(index, whole) {
  if (!whole || whole.confidence < CERTAIN || !agree(index, whole)) return false;
  return whole.placeOf(index.frame.centre).reach > 1.2;
}

/** How badly two indices sit as corners of one card, in half widths and heights of it. @param {Reading} first @param {Reading} second */
function misfitOf(first, second) {
  const alignment = first.frame.alignment(second.frame);
  if (abs(alignment) < 0.55 || !between(0.45, first.frame.size / second.frame.size, 2.2)) return Infinity;
  /** @param {Reading} one @param {Reading} other */
  function seenFrom(one, other) {
    const own = one.card.within(one.frame.centre);
    const step = one.card.within(other.frame.centre).minus(own);
    const [inwards, across] = [abs(step.x), 2 * max(0.65, abs(own.x))];
    // Each index also says on which side of it its card lies, but that is less reliable than where it stands.
    const wrongSide = inwards > 0.6 && step.x * own.x > 0 ? 0.8 * min(1, abs(own.x)) : 0;
    if (alignment > 0) return inwards > 0.7 ? hypot(inwards - across, 2.5 * step.y) + wrongSide : Infinity;
    const sideways = min(inwards, abs(inwards - across));
    return step.y > 0.4 ? hypot(sideways, 0.7 * (step.y + 2 * own.y)) + wrongSide : Infinity;
  }
  return (seenFrom(first, second) + seenFrom(second, first)) / 2;
}

/** @param {Reading} first @param {Reading} second */
function sameCorner(first, second) {
  const [smaller, larger] = sortedBy([first.frame, second.frame], (frame) => frame.size);
  const { x, y } = larger.within(smaller.centre);
  if (abs(x) >= 0.6 || abs(y) >= 1.2) return false;
  const isClose = abs(x) < 0.35 && abs(y) < 0.8;
  return isClose || min(first.confidence, second.confidence) < 0.5 || agree(first, second);
}

/** Whether two clear indices stand next to each other, as no two of one card do. @param {Reading} first @param {Reading} second */
function fanned(first, second) {
  const clear = min(first.confidence, second.confidence) > CERTAIN;
  const { x, y } = first.frame.within(second.frame.centre);
  return clear && first.frame.alignment(second.frame) > 0.8 && between(0.6, abs(x), 2.2) && abs(y) < 1.2;
}

/** Of adding an index to a group, which is allowed under 1. @param {Reading} index @param {Group} group */
function cost(index, { whole, indices, best }) {
  if (apart(index, best) > 4 * index.card.size + 2 * best.card.size) return Infinity;
  if (indices.some((other) => fanned(index, other))) return Infinity;
  const cornered = inCorner(index, whole);
  if (!indices.length) return cornered ? 0.9 - 0.5 * index.agreement(best) : Infinity;
  // In a blurred fan, neighbours half agree. With no whole card to join them, each keeps its own name.
  const least = min(index.confidence, best.confidence);
  const differs = !whole && index.likeliest !== best.likeliest && least > 0.7;
  const agrees = agree(index, best) && !differs;
  if (agrees && cornered) return 0;
  if (!agrees && !cornered && least >= CERTAIN) return Infinity;
  const misfits = indices.map((other) => misfitOf(index, other));
  if (agrees) return isOutside(index, whole) ? Infinity : min(...misfits) / 1.05;
  for (const [n, other] of indices.entries()) {
    // That corner is taken; or, as is usual in a fan, one card's index stands at its neighbour's other corner.
    const isFan = min(index.confidence, other.confidence) > 0.6 && max(index.confidence, other.confidence) > 0.95;
    if (index.frame.alignment(other.frame) > 0 && (misfits[n] === Infinity || isFan || differs)) return Infinity;
  }
  if (least < CERTAIN) return cornered || max(...misfits) < 0.25 ? 0.95 : Infinity;
  return inCorner(best, whole) && max(...misfits) < 0.4 ? 0.95 : Infinity;
}

/** Whether it is the clearer card once more, or a piece of it. @param {Reading} whole @param {Reading} clearer */
function isSeenAgain({ frame, sighting }, clearer) {
  const place = clearer.frame.within(frame.centre);
  const isPiece = frame.size < 0.75 * clearer.frame.size && sighting.score < 0.6 * clearer.sighting.score;
  return place.length <= 0.55 || (isPiece && place.reach < 1);
}

/** @param {Reading[]} wholes */
function distinctWholes(wholes) {
  /** @type {Reading[]} */
  const kept = [];
  for (const whole of sortedBy(wholes, ({ sighting, kinds }) => -sighting.score * (1 - kinds[NOTHING]))) {
    const isThere = whole.kinds[NOTHING] < 0.5 || whole.sighting.score > PLAINLY_A_CARD;
    if (isThere && !kept.some((other) => isSeenAgain(whole, other))) kept.push(whole);
  }
  return kept;
}

/** @param {Reading[]} indices */
function distinctIndices(indices) {
  /** @type {Reading[]} */
  const kept = [];
  for (const index of sortedBy(indices, ({ confidence, sighting }) => -confidence * sighting.score ** 0.1)) {
    if (index.presence > LEAST_PRESENCE && !kept.some((other) => sameCorner(index, other))) kept.push(index);
  }
  return kept;
}

/** Whether a group is only some of another card's print, or that card seen again. @param {Group} part @param {Group} other */
function isPartOf(part, other) {
  const agrees = agree(part.best, other.best);
  if (!part.indices.length && !other.whole) {
    return agrees && Frame.of(other.corners).within(part.best.frame.centre).length < 1;
  }
  if (!other.whole || other.whole.sighting.score < 0.5) return false;
  const card = Frame.of(part.corners);
  if (agrees && part.indices.length > 1 && other.whole.placeOf(card.centre).length < 0.3) {
    return !part.whole || part.whole.sighting.score < other.whole.sighting.score;
  }
  if (other.whole.placeOf((part.whole ?? part.best).frame.centre).reach > 1) return false;
  const inFullView = other.whole.confidence > CERTAIN || other.indices.length > 1;
  // A little card in its art.
  if (inFullView && card.size < 0.45 * other.whole.frame.size) return true;
  if (part.whole) {
    const hasClearIndex = part.indices.length > 0 && part.best.confidence > CERTAIN;
    const isSmall = part.whole.frame.size < 0.75 * other.whole.frame.size && other.whole.kinds[NOTHING] < 0.3;
    const isFaint = inFullView && part.whole.sighting.score < other.whole.sighting.score;
    return !hasClearIndex && (isSmall || isFaint);
  }
  // An index that shows within a card in full view is its own, unless a clear one proves another card on top.
  if (other.indices.some((index) => fanned(part.best, index))) return false;
  const { confidence, sighting } = part.best;
  if (inFullView) return agrees || confidence < 0.8 || sighting.score < 0.46;
  return agrees || (confidence < 0.5 && sighting.score < 0.7);
}

/** One group for each thing that may be a card. @param {Reading[]} indices @param {Reading[]} allWholes */
export function groupReadings(indices, allWholes) {
  const wholes = distinctWholes(allWholes);
  const groups = wholes.map((whole) => new Group(whole));
  /** @param {Reading} index */
  const confirmsAWhole = (index) => wholes.some((whole) => inCorner(index, whole) && agree(index, whole));

  for (const index of sortedBy(distinctIndices(indices), (index) => -Number(confirmsAWhole(index)))) {
    const costs = groups.map((group) => cost(index, group));
    if (min(...costs) < 1) groups[costs.indexOf(min(...costs))].indices.push(index);
    else groups.push(new Group(null, [index]));
  }
  for (const part of groups.toReversed()) {
    const owner = groups.find((other) => other !== part && isPartOf(part, other));
    if (!owner) continue;
    groups.splice(groups.indexOf(part), 1);
    if (!owner.indices.length && agree(part.best, owner.best)) owner.indices = part.indices;
  }
  return groups;
}
