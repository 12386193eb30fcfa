/** A picture in, cards out. Follows recognizer/recognizer.py. */
import { classesConstants, recognizerConstants, SURE_ABOVE } from "../constants.js";
import { Frame, fractionsOf, point } from "../geometry.js";
import { flipped, release } from "../pixels.js";
import { advise } from "./advice.js";
import { find } from "./finder.js";
import { groupReadings } from "./grouping.js";
import { firstCorner, laidOrder } from "./order.js";
import { borneOut, placesToTry } from "./overlooked.js";
import { Pyramid } from "./pyramid.js";
import { read } from "./reader.js";
import { mirrorOdds, weighTogether } from "./verdict.js";

/** @import { Point } from "../geometry.js" */
/** @import { FoundCard, Networks, Outline, Pixels, Recognized } from "../types.js" */

const { CARD_VIEW, INDEX_VIEW } = classesConstants;
const { MAYBE_MIRRORED, MIRROR_HANDICAP, CLEAR_LEAD } = recognizerConstants;

/** @param {Networks} networks @param {Pyramid} picture @param {boolean} quick */
export async function readingsIn({ finder, indexReader, cardReader }, picture, quick) {
  const sightings = await find(finder, picture, quick);
  const indices = await read(indexReader, INDEX_VIEW, picture, sightings.indices);
  return { indices, wholes: await read(cardReader, CARD_VIEW, picture, sightings.cards) };
}

/** @param {Networks} networks @param {Pyramid} picture @param {boolean} quick */
async function verdictsIn(networks, picture, quick) {
  const { indices, wholes } = await readingsIn(networks, picture, quick);
  const tried = await read(networks.indexReader, INDEX_VIEW, picture, placesToTry(indices, wholes));
  return { wholes, verdicts: weighTogether(groupReadings([...indices, ...borneOut(tried, indices)], wholes)) };
}

/** A picture that seems mirrored is flipped and read again. Where neither way is clearly right, the cards that only
 * one of them gives are `disputed`. @param {Networks} networks @param {Pyramid} pyramid @param {Pixels} picture @param {boolean} quick */
async function rightWayRound(networks, pyramid, picture, quick) {
  const given = await verdictsIn(networks, pyramid, quick);
  const odds = mirrorOdds(given.verdicts);
  // Mirrored, a Joker or a giant index barely passes for a playing card.
  const hasAHint = given.wholes.some(({ sighting, presence }) => sighting.score > 0.5 && presence > 0.1);
  if (odds <= MAYBE_MIRRORED || !(hasAHint || given.verdicts.some(({ presence }) => presence > 0.5))) {
    return { ...given, isMirrored: false, disputed: /** @type {string[]} */ ([]) };
  }
  const image = flipped(picture);
  const other = await verdictsIn(networks, new Pyramid(image), quick);
  release(image.data);
  const lead = odds - mirrorOdds(other.verdicts);
  const isMirrored = lead > MIRROR_HANDICAP;
  const [chosen, rejected] = isMirrored ? [other, given] : [given, other];
  const [named, alsoNamed] = [chosen, rejected].map(({ verdicts }) => verdicts.map(({ codes }) => codes[0]));
  const disputed = Math.abs(lead) < CLEAR_LEAD ? named.filter((code) => !alsoNamed.includes(code)) : [];
  return { ...chosen, isMirrored, disputed };
}

/**
 * `quick` is for video: it takes no closer look at small cards. Places are those of the picture as given.
 * @param {Networks} networks @param {Pixels} picture @param {boolean} quick
 * @returns {Promise<Recognized>}
 */
export async function recognize(networks, picture, quick) {
  const pyramid = new Pyramid(picture);
  const { verdicts, wholes, isMirrored, disputed } = await rightWayRound(networks, pyramid, picture, quick);
  /** @param {Point} place */
  const asGiven = (place) => (isMirrored ? point(picture.width - 1 - place.x, place.y) : place);
  /** @param {Point[]} corners */
  const cornersAsGiven = (corners) => (isMirrored ? [1, 0, 3, 2].map((n) => asGiven(corners[n])) : corners);
  /** @param {Point[]} corners */
  const outlineOf = (corners) => corners.map((corner) => fractionsOf(picture, corner));
  /** @type {{frame: Frame, outline: Outline, found?: FoundCard}[]} */
  const seen = [];
  for (const verdict of verdicts) {
    const { group, confidence } = verdict;
    const corners = cornersAsGiven(group.corners);
    const [frame, outline] = [Frame.of(corners), outlineOf(corners)];
    if (verdict.mayBeNamed(verdicts)) {
      const [card, ...choices] = verdict.codes;
      const inDoubt = disputed.includes(card) || verdict.isLesserTwin(verdicts);
      const sure = confidence > SURE_ABOVE && verdict.mayBeSure && !inDoubt;
      const index = fractionsOf(picture, group.indices.length ? asGiven(group.best.frame.centre) : firstCorner(frame));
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
  pyramid.release();
  const dismissed = wholes.filter(({ frame }) =>
    frames.every((other) => other.within(asGiven(frame.centre)).reach > 0.5),
  );
  return { scan, dismissed: dismissed.map(({ sighting }) => outlineOf(cornersAsGiven(sighting.frame.corners))) };
}
