/** The Play view's pad and result, in the terms that the watch works with. */
import { offered } from "../../cards/watched.js";
import { beaten } from "../../fight/aim.js";
import { game } from "../../game.js";
import { latestEntry, leftOpen, outcomeOf } from "../../results/entry.js";
import { entries, state } from "../../sync/index.js";
import { recordRemarks } from "../checking/remarks.js";

/** @import { Hand } from "../../cards/hand-entry.js" */
/** @import { Component } from "../../types.js" */
/** @import { WatchedPad } from "./types.js" */

/** With the `keys` that name a card of each hand.
 * @typedef {WatchedPad & {keys: (Component | undefined)[], isSecret?: boolean}} ShownPad */

/** @template T @param {{current: T | null}[]} list */
const latestOf = (list) => list.findLast(({ current }) => current)?.current ?? null;

/** Whether each name last had the second half of the picture. @type {Map<string, boolean>} */
const satSecond = new Map();

/** People keep their side from turn to turn, though whoever acts comes first on the pad. @param {Hand[]} hands */
function areTurned(hands) {
  if (hands.length !== 2 || hands[0].name === hands[1].name) return false;
  const [first, second] = hands.map(({ name }) => name);
  const isTurned = satSecond.get(first) ?? satSecond.get(second) === false;
  satSecond.set(first, isTurned).set(second, !isTurned);
  return isTurned;
}

/** @returns {ShownPad | null} */
export function padOnScreen() {
  const pad = latestOf(offered.pads);
  if (!pad) return null;
  const { hands, busy } = pad;
  const offstage = Object.values(state().characters).flatMap((sheet) => (sheet.offstage ? sheet.name : []));
  const isSecret = pad.isSecret || hands.some(({ name }) => offstage.includes(name));
  const held = pad.now();
  /** @param {Hand} hand @param {string} card */
  const mayDraw = ({ deck, holds }, card) => (holds ?? state().decks[deck ?? ""]?.places.draw)?.includes(card) ?? true;
  return {
    ...held,
    busy,
    isSecret,
    isTurned: areTurned(hands),
    subject: JSON.stringify(hands.map(({ name, expected }) => [name, expected])),
    keys: hands.map((hand) => hand.pad),
    hands: hands.map(({ name, expected, isFull, putBack }) => ({
      name,
      putBack,
      endsOnPause: expected === null && !isFull,
      isFull: isFull ?? ((cards) => cards.length >= (expected ?? Infinity)),
    })),
    isOut: (card) => !hands.some((hand) => mayDraw(hand, card)),
    objection(card, number, cards) {
      const { deck = null, holds, putBack } = hands[number];
      if (holds?.includes(card)) return undefined;
      const drawn = putBack ? [] : cards.filter((_, other) => hands[other].deck === deck).flat();
      const known = recordRemarks(drawn, deck);
      return recordRemarks([...drawn, card], deck).find((remark) => !known.includes(remark));
    },
    enter: (cards, ended) => pad.advance({ cards, ended, active: held.active }),
  };
}

/** The latest entry with cards that this device can read. */
export const latestDraw = () => latestEntry((entry) => outcomeOf(entry).hands?.some(({ cards }) => cards?.length));

/** Why the result on screen is not swept past, or "": it waits for a decision, or the fight is won. */
export function heldUp() {
  const result = latestDraw();
  if (!latestOf(offered.ways)) return "";
  const asked = result && game().screen.isResult?.(result) && game().screen.toDecide?.(result);
  return asked ? `${asked}.` : beaten();
}

/** The sweep `scores` hands that are drawn but have no result yet. */
export function wayOn() {
  const [go, draw] = [latestOf(offered.ways), latestDraw()];
  return go && !heldUp() ? { subject: String(draw?.seq), go, scores: Boolean(draw && leftOpen(draw)) } : null;
}

/** The cards of the latest draw, even if it was undone. */
export function recentCards() {
  const hands = entries.value.map((entry) => outcomeOf(entry)?.hands ?? []).findLast((each) => each.length);
  return hands?.flatMap(({ cards }) => cards ?? []) ?? [];
}
