/** A picture in, cards out. Follows recognizer/recognizer.py. */
import { classesConstants, recognizerConstants, SURE_ABOVE } from "../constants.js";
import { Frame, fractionsOf } from "../geometry.js";
import { advise } from "./advice.js";
import { find } from "./finder.js";
import { groupReadings } from "./grouping.js";
import { firstCorner, laidOrder } from "./order.js";
import { Pyramid } from "./pyramid.js";
import { read } from "./reader.js";
import { Verdict } from "./verdict.js";

/** @import { Point } from "../geometry.js" */
/** @import { FoundCard, Networks, Outline, Pixels, Recognized } from "../types.js" */

const { CARD_VIEW, INDEX_VIEW } = classesConstants;
const { LEAST_CONFIDENCE, LEAST_FOR_A_TWIN } = recognizerConstants;

/** @param {Networks} networks @param {Pyramid} picture @param {boolean} quick */
export async function readingsIn({ finder, indexReader, cardReader }, picture, quick) {
  const sightings = await find(finder, picture, quick);
  const indices = await read(indexReader, INDEX_VIEW, picture, sightings.indices);
  return { indices, wholes: await read(cardReader, CARD_VIEW, picture, sightings.cards) };
}

/**
 * `quick` is for video: it takes no closer look at small cards.
 * @param {Networks} networks @param {Pixels} picture @param {boolean} quick
 * @returns {Promise<Recognized>}
 */
export async function recognize(networks, picture, quick) {
  const pyramid = new Pyramid(picture);
  const { indices, wholes } = await readingsIn(networks, pyramid, quick);
  const verdicts = groupReadings(indices, wholes).map((group) => new Verdict(group));
  /** @param {Point[]} corners */
  const outlineOf = (corners) => corners.map((corner) => fractionsOf(picture, corner));
  /** @type {{frame: Frame, outline: Outline, found?: FoundCard}[]} */
  const seen = [];
  for (const verdict of verdicts) {
    const { group, confidence } = verdict;
    const [frame, outline] = [Frame.of(group.corners), outlineOf(group.corners)];
    const isTwin = verdict.isLesserTwin(verdicts);
    if (confidence > (isTwin ? LEAST_FOR_A_TWIN : LEAST_CONFIDENCE)) {
      const [card, ...choices] = verdict.codes;
      const sure = confidence > SURE_ABOVE && verdict.mayBeSure && !isTwin;
      const index = fractionsOf(picture, group.indices.length ? group.best.frame.centre : firstCorner(frame));
      seen.push({ frame, outline, found: { card, confidence, sure, outline, choices, index } });
    } else if (verdict.isFaceUpCard) {
      seen.push({ frame, outline });
    }
  }
  const frames = seen.map(({ frame }) => frame);
  const laid = laidOrder(frames).map((number) => seen[number]);
  const scan = {
    cards: laid.flatMap(({ found }) => found ?? []),
    unread: laid.filter(({ found }) => !found).map(({ outline }) => outline),
    advice: advise(pyramid, frames),
  };
  const dismissed = wholes.filter(({ frame }) => frames.every((other) => other.within(frame.centre).reach > 0.5));
  return { scan, dismissed: dismissed.map(({ sighting }) => outlineOf(sighting.frame.corners)) };
}
