/** What has changed between two tiny copies of the picture. This is all that runs while the table is still. */
import { median } from "../../reader/numbers.js";
import { isInside, scaled } from "../checking/outlines.js";

/** @import { Point } from "../types.js" */
/** @import { Cells } from "./types.js" */

export const COLUMNS = 64;
export const ROWS = 48;

const EVERY_CELL = Array.from({ length: COLUMNS * ROWS }, (_, cell) => cell);
const SAMPLE = EVERY_CELL.filter((cell) => cell % 29 === 0);
/** The corner of a small card covers about so many. */
const FEWEST_MOVED = 4;

/** Those of the cells that differ, allowing for a camera's noise and its changes of exposure.
 * @param {Cells} before @param {Cells} after @param {number[]} cells */
function differing(before, after, cells) {
  const gains = [0, 1, 2].map((colour) =>
    median(SAMPLE.map((cell) => (after[3 * cell + colour] + 4) / (before[3 * cell + colour] + 4))),
  );
  /** @param {number} cell @param {number} colour */
  const gap = (cell, colour) =>
    Math.abs(Math.min(255, (before[3 * cell + colour] + 4) * gains[colour] - 4) - after[3 * cell + colour]);
  const noise = Math.min(15, 4 * median(SAMPLE.map((cell) => gap(cell, 1))));
  /** @param {number} cell @param {number} colour */
  const differs = (cell, colour) => gap(cell, colour) > 7 + noise + 0.06 * after[3 * cell + colour];
  return cells.filter((cell) => differs(cell, 0) || differs(cell, 1) || differs(cell, 2));
}

/** @param {Cells} before @param {Cells} after */
export function hasMoved(before, after) {
  return differing(before, after, EVERY_CELL).length >= FEWEST_MOVED;
}

/** @param {Point[]} outline @param {number[]} cells */
function within(outline, cells) {
  return cells.filter((cell) =>
    isInside([((cell % COLUMNS) + 0.5) / COLUMNS, (Math.floor(cell / COLUMNS) + 0.5) / ROWS], outline),
  );
}

/** @param {Point[]} outline @param {Cells} before @param {Cells} after */
export function hasChanged(outline, before, after) {
  const face = within(scaled(outline, 0.85), EVERY_CELL);
  return differing(before, after, face).length > 0.35 * face.length;
}

/**
 * Whether a card has left its place, rather than being hidden there. Its face is gone, and the table all round it looks
 * as it did at some earlier rest. A hand that hid the card would hide some of that too.
 * @param {Point[]} outline
 * @param {{now: Cells, withCard: Cells, rests: Cells[]}} pictures
 * @param {Point[][]} others The places of other cards, which may have changed as well.
 */
export function isBare(outline, { now, withCard, rests }, others) {
  if (!hasChanged(outline, withCard, now)) return false;
  const near = within(scaled(outline, 1.9), EVERY_CELL);
  const onCards = new Set([outline, ...others].flatMap((other) => within(scaled(other, 1.3), near)));
  const around = near.filter((cell) => !onCards.has(cell));
  return rests.some((rest) => differing(rest, now, around).length < 0.1 * around.length);
}
