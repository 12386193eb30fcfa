/** What the hands-free view knows of the table. Times are in milliseconds. */
import type { Item, Point } from "../types.js";

/** A tiny copy of a frame: rows of cells, each a red, a green and a blue byte. */
export type Cells = Uint8Array;

/** A frame at a glance. It `isCalm` once nothing has moved for a moment. */
export interface Glance {
  cells: Cells;
  time: number;
  isCalm: boolean;
}

export type Reading = Pick<Item, "card" | "sure" | "choices" | "index"> & { outline: Point[] };

export interface WatchedHand {
  name: string;
  isFull: (cards: string[]) => boolean;
  /** The rules do not know its size, so a pause ends it. */
  endsOnPause?: boolean;
  /** Each card goes back before the next is drawn. */
  putBack?: boolean;
}

/** The pad on screen, as it is now. */
export interface WatchedPad {
  hands: WatchedHand[];
  cards: string[][];
  ended: number[];
  active: number;
  /** Changes with what the draw is for. */
  subject: string;
  /** Of two hands, the second has the first half of the picture. */
  isTurned?: boolean;
  /** It takes no card just now. */
  busy?: boolean;
  /** Its cards may leave the table before it is whole, as in an audit. */
  keeps?: boolean;
  /** Whether the record has this card in none of the piles that the hands draw from. */
  isOut: (card: string) => boolean;
  /** What the record has against this card joining that hand. */
  objection: (card: string, hand: number, cards: string[][]) => string | undefined;
  /** It sends the hands once all are whole. */
  enter: (cards: string[][], ended: number[]) => void;
}

/** Which of two hands has which half of the picture. With `turns`, each hand has all of it in its turn. */
export type Sides = "halves" | "swapped" | "turns";

/**
 * Why the watch has stopped.
 * - `doubt`: a card is doubtful or unread.
 * - `side`: it lies on the line between the sides.
 * - `record`: the record has it elsewhere.
 * - `again`: it may have been drawn again, or only covered.
 * - `surplus`: its hand is whole already.
 * - `late`: it came after the result, with the last cards still lying there.
 * - `unwanted`: no draw is set up.
 * - `removed`: it was taken away from a hand that is not whole.
 * - `refused`: the hands are whole, and the table did not take them.
 */
export type Stop = "doubt" | "side" | "record" | "again" | "surplus" | "late" | "unwanted" | "removed" | "refused";
