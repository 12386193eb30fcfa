/**
 * Cards known from one picture each. Follows recognizer/taught/taught.py, but has no search by landmarks: it compares whole
 * faces, wherever the general reader or a card's edges show that one lies. So a partly covered card is not found.
 */
import { classesConstants, taughtConstants } from "../constants.js";
import {
  cornersIn,
  cornersOf,
  Frame,
  fractionsOf,
  mapped,
  Point,
  perspective,
  point,
  UNIT_SQUARE,
} from "../geometry.js";
import { dot, maxBy, rolled, sortedBy } from "../numbers.js";
import { fitted, release } from "../pixels.js";
import { laidOrder } from "../recognizer/order.js";
import { Likeness, Thumbnail } from "./likeness.js";
import { shapesIn, stoodUp } from "./shapes.js";
import { snugged } from "./snugging.js";

/** @import { FoundCard, Pixels, Recognized, Scan } from "../types.js" */
/** @typedef {{card: string, face: Thumbnail, gist: number[]}} Lesson What is kept of one taught picture. */

const { CODES, JOKERS } = classesConstants;
const { SEARCH_SIDE, QUICK_SEARCH_SIDE, COMPARE_SIDE, TRIED_AT_A_PLACE, MOST_PLACES } = taughtConstants;
const { PLAIN, NEARLY_ALL, FLAWLESS, SAME_TINT, OTHER_TINT, CLEAR_LEAD } = taughtConstants;
/** @type {Record<string, string>} */
const TWIN_SUIT = taughtConstants.TWIN_SUIT;
/** @type {Record<string, string>} */
const OTHER_JOKER = taughtConstants.OTHER_JOKER;
/** How well a gist must fit for a closer comparison, where nothing else suggests a taught card. */
const SUGGESTIVE = 0.6;
/** A gist that fits this much worse than the best is not compared. */
const FAR_BEHIND = 0.2;
/** A card's size against that of the frame printed on it, which on a pale table is the edge that shows. */
const MARGIN = point(1.12, 1.07);

/** @param {string} card @param {Pixels} picture As `cutOut` gives it. @returns {Lesson} */
export function learn(card, picture) {
  const face = new Thumbnail(picture, cornersOf(picture));
  return { card, face, gist: face.gist() };
}

class Match {
  /** Other cards that fit the same place less well, best first. @type {Match[]} */
  rivals = [];

  /** @param {Lesson} lesson @param {Pixels} picture @param {Thumbnail} shown */
  constructor({ card, face }, picture, shown) {
    const rough = new Likeness(face, shown);
    const closer = rough.unlike > FLAWLESS ? new Likeness(face, snugged(face, picture, shown)) : rough;
    const looks = closer.unlike < rough.unlike ? closer : rough;
    this.card = card;
    this.picture = picture;
    this.looks = looks;
    this.isTarot = !CODES.includes(card);
    this.isFlawless = looks.unlike < FLAWLESS && looks.tint < SAME_TINT;
    /** Tarot is printed in many colourings, so only playing cards are judged by theirs. */
    this.merit = 1 - looks.unlike - (this.isTarot ? 0 : looks.tint / 2);
  }

  /** @param {Point[]} corners */
  liesAt(corners) {
    return this.looks.placeOf(Point.mean(corners)).reach < 0.32;
  }

  /** Whether the general reader's card is this one, or something read into its drawing. @param {FoundCard} found */
  explains(found) {
    const [index, ...corners] = cornersIn(this.picture, [found.index, ...found.outline]);
    return (
      this.looks.showsAt([index]) || this.liesAt(corners) || (this.isTarot && !found.sure && this.looks.covers(index))
    );
  }
}

/**
 * The general reader's scan of a picture with the taught cards in it, still one item for each physical card.
 * @param {Recognized} recognized @param {Pixels} photo @param {Lesson[]} lessons @param {boolean} quick @returns {Scan}
 */
export function improve(recognized, photo, lessons, quick) {
  if (!lessons.length) return recognized.scan;
  const picture = fitted(photo, Math.min(COMPARE_SIDE, Math.max(photo.width, photo.height)));
  const scan = withTaught(recognized, picture, lessons, quick);
  if (picture !== photo) release(picture.data);
  return scan;
}

/** @param {Recognized} recognized @param {Pixels} picture @param {Lesson[]} lessons @param {boolean} quick @returns {Scan} */
function withTaught({ scan, dismissed }, picture, lessons, quick) {
  const known = new Set(lessons.map(({ card }) => card));
  let { cards, unread } = scan;
  const taught = [];
  for (const match of bestAtEachPlace(matchesIn({ scan, dismissed }, picture, lessons, quick))) {
    const readings = cards.filter((found) => match.explains(found));
    const general = readings.length ? maxBy(readings, ({ confidence }) => confidence) : null;
    const naming = namingOf(match, general, known);
    if (!naming) continue;
    taught.push(foundCard(match, match.isTarot ? null : general, naming));
    cards = cards.filter((found) => !readings.includes(found));
    unread = unread.filter((outline) => !match.liesAt(cornersIn(picture, outline)));
  }
  if (!taught.length) return scan;
  if (taught.every(({ card }) => !CODES.includes(card)) && !cards.some(({ sure }) => sure)) {
    // Among tarot cards, what passes for a doubtful playing card is more likely one that was not taught.
    [cards, unread] = [[], [...unread, ...cards.map(({ outline }) => outline)]];
  }
  return { ...scan, cards: inOrder([...cards, ...doubtingTwins(taught, known)], picture), unread };
}

/** @param {Recognized} recognized @param {Pixels} picture @param {Lesson[]} lessons @param {boolean} quick */
function matchesIn({ scan: { cards, unread }, dismissed }, picture, lessons, quick) {
  const open = [...unread, ...cards.filter(({ sure }) => !sure).map(({ outline }) => outline)].slice(0, MOST_PLACES);
  const matches = open.flatMap((outline) => byFace(picture, cornersIn(picture, outline), lessons, () => true));
  // Most tables teach only their Jokers, and video is quicker for not searching further.
  if (quick && lessons.every(({ card }) => JOKERS.includes(card))) return matches;

  const sure = cards
    .filter(({ sure }) => sure)
    .map(({ card, outline }) => ({ card, corners: cornersIn(picture, outline) }));
  const shapes = shapesIn(picture, quick ? QUICK_SEARCH_SIDE : SEARCH_SIDE, 0.003).map(stoodUp);
  for (const { card, corners } of sure) {
    matches.push(...byFace(picture, corners, lessons, (best, fit) => fit > SUGGESTIVE && best !== card));
  }
  const tried = sure.map(({ corners }) => Frame.of(corners));
  for (const corners of [...shapes, ...dismissed.slice(0, MOST_PLACES).map((outline) => cornersIn(picture, outline))]) {
    const frame = Frame.of(corners);
    const isTried = tried.some((other) => corners.every((corner) => Math.abs(other.within(corner).reach - 1) < 0.1));
    if (isTried || matches.some((match) => match.isFlawless && match.liesAt(corners))) continue;
    tried.push(frame);
    matches.push(...byFace(picture, corners, lessons, (_, fit) => fit > SUGGESTIVE));
  }
  return matches;
}

/**
 * The taught cards that show nearly whole at a place, either way up.
 * @param {Pixels} picture @param {Point[]} corners @param {Lesson[]} lessons
 * @param {(likeliest: string, fit: number) => boolean} isWorthComparing
 */
function byFace(picture, corners, lessons, isWorthComparing) {
  const onto = perspective(UNIT_SQUARE, corners);
  const withMargin = UNIT_SQUARE.map(({ x, y }) => mapped(point(x * MARGIN.x, y * MARGIN.y), onto));
  const views = [corners, withMargin].flatMap((each) => {
    const gist = new Thumbnail(picture, each).gist();
    return [
      { place: each, gist },
      { place: rolled(each, 2), gist: gist.toReversed() },
    ];
  });
  const fits = lessons.map((lesson) => {
    const { place, gist } = maxBy(views, (view) => dot(view.gist, lesson.gist));
    return { lesson, place, fit: dot(gist, lesson.gist) };
  });
  const likeliest = sortedBy(fits, ({ fit }) => -fit).slice(0, TRIED_AT_A_PLACE);
  if (!isWorthComparing(likeliest[0].lesson.card, likeliest[0].fit)) return [];
  return likeliest
    .filter(({ fit }) => fit > likeliest[0].fit - FAR_BEHIND)
    .map(({ lesson, place }) => new Match(lesson, picture, new Thumbnail(picture, place)))
    .filter(({ looks }) => looks.seen > NEARLY_ALL);
}

/**
 * A match's card and whether it is sure, given what the general reader saw there. Null leaves that as it is.
 * @param {Match} match @param {FoundCard | null} general @param {Set<string>} known
 */
function namingOf({ card, looks, merit, rivals, isTarot, isFlawless }, general, known) {
  const sure = looks.seen > PLAIN && rivals.every((rival) => merit - rival.merit > CLEAR_LEAD);
  const disputed = general?.sure && ![card, ...JOKERS].includes(general.card) ? general.card : null;
  if (isTarot) return { card, sure };
  if (disputed && !isFlawless) return null;
  if (JOKERS.includes(card)) {
    const isOther = looks.tint > OTHER_TINT && !rivals.length;
    return { card: isOther ? OTHER_JOKER[card] : card, sure: sure && looks.tint < SAME_TINT };
  }
  if (general?.card === card) return { card, sure: general.sure || (sure && isFlawless) };
  // Cards of one rank and colour may differ in little but their pips, so only a taught one can be ruled out.
  const twin = card.slice(0, -1) + TWIN_SUIT[card.slice(-1)];
  if (disputed === twin && !(sure && known.has(twin))) return null;
  return { card, sure: sure && isFlawless && known.has(twin) && known.has(disputed ?? twin) };
}

/** @param {Match} match @param {FoundCard | null} general @param {{card: string, sure: boolean}} naming @returns {FoundCard} */
function foundCard(match, general, { card, sure }) {
  const { corners, seen } = match.looks;
  const choices = [match, ...match.rivals].map((each) => each.card);
  if (JOKERS.includes(card)) choices.push(OTHER_JOKER[card]);
  if (general) choices.push(general.card, ...general.choices);
  return {
    card,
    confidence: Number((sure ? 0.9 + seen / 10 : 0.4 + seen * 0.4).toFixed(3)),
    sure,
    outline: corners.map((corner) => fractionsOf(match.picture, corner)),
    choices: [...new Set(choices)].filter((choice) => choice !== card).slice(0, 4),
    index: general?.index ?? fractionsOf(match.picture, corners[0].times(0.88).plus(corners[2].times(0.12))),
  };
}

/** Only one card shows at any point, so a match that rests on a better one's pixels is no card of its own.
 * @param {Match[]} matches */
function bestAtEachPlace(matches) {
  /** @type {Match[]} */
  const best = [];
  for (const match of sortedBy(matches, ({ merit }) => -merit)) {
    const winner = best.find((other) => other.liesAt(match.looks.corners) || other.looks.showsAt(match.looks.evidence));
    if (!winner) best.push(match);
    else if (![winner, ...winner.rivals].some(({ card }) => card === match.card)) winner.rivals.push(match);
  }
  return best;
}

/** Some packs' Jokers are just alike. Two of one colour, where the other was never taught, may be such a pair.
 * @param {FoundCard[]} taught @param {Set<string>} known */
function doubtingTwins(taught, known) {
  const twins = JOKERS.filter(
    (joker) => taught.filter(({ card }) => card === joker).length > 1 && !known.has(OTHER_JOKER[joker]),
  );
  return taught.map((found) => (twins.includes(found.card) ? { ...found, sure: false, confidence: 0.5 } : found));
}

/** A reversed card keeps its place in its row. @param {FoundCard[]} cards @param {Pixels} picture */
function inOrder(cards, picture) {
  const frames = cards.map(({ outline }) => Frame.of(cornersIn(picture, outline)));
  return laidOrder(frames.map((frame) => (frame.down.y < 0 ? frame.turned() : frame))).map((number) => cards[number]);
}
