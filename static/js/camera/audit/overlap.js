/** Which cards of one photo are those of another. With two packs, only where they lie can tell. */
import { Frame, point } from "../../reader/geometry.js";

/** @import { Item, Seen } from "../types.js" */
/** @typedef {{item: Item, frame: Frame}} Placed */

/** How far from its expected place a card may lie, in half cards, and how much more for each half card of distance. */
const SLACK = 0.8;
const DRIFT = 0.2;

/** The items of `later` that `earlier` shows too. Each card in both is tried as the point where the photos meet.
 * @param {Seen} earlier @param {Seen} later @returns {Item[]} */
export function shownInBoth(earlier, later) {
  const [before, after] = [earlier, later].map(placed);
  /** @type {{lead: number, items: Item[]}} */
  let best = { lead: 0, items: [] };
  for (const { item, frame } of after) {
    const twins = before.filter((other) => item.card && other.item.card === item.card);
    for (const anchor of twins.flatMap((twin) => [twin.frame, twin.frame.turned()])) {
      const back = compare(after, frame, before, anchor);
      const lead = back.found.length - back.lacking - compare(before, anchor, after, frame).lacking;
      // Any card at a photo's edge would fit, alone, if the other photo may be upside down.
      const isChance = back.found.length < 2 && frame.alignment(anchor) < 0;
      if (lead > best.lead && !isChance) best = { lead, items: back.found };
    }
  }
  return best.items;
}

/** In fractions of the picture. @param {Seen} seen @returns {Placed[]} */
function placed({ items }) {
  const inFractions = (/** @type {number[][]} */ outline) => outline.map(([x, y]) => point(x, y));
  return items.flatMap((item) => (item.outline ? { item, frame: Frame.of(inFractions(item.outline)) } : []));
}

/**
 * Supposing that `from` and `to` are one card: the `cards` that are found among `others`, and how many more should be.
 * @param {Placed[]} cards @param {Frame} from @param {Placed[]} others @param {Frame} to
 */
function compare(cards, from, others, to) {
  const found = [];
  let lacking = 0;
  for (const { item, frame } of cards.filter(({ item }) => item.card)) {
    const place = from.within(frame.centre);
    const near = others.filter(
      (other) => to.within(other.frame.centre).minus(place).length < SLACK + DRIFT * place.length,
    );
    const corners = frame.corners.map((corner) => from.within(corner)).map(({ x, y }) => to.at(x, y));
    const isInView = corners.every(({ x, y }) => x > 0 && x < 1 && y > 0 && y < 1);
    if (near.some((other) => other.item.card === item.card)) found.push(item);
    else if (isInView && near.every((other) => other.item.card)) lacking += 1;
  }
  return { found, lacking };
}
