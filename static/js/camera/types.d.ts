/** What the scan route answers, and what the camera's screens make of it. */
import type { Api, Component } from "../types.js";

export type Scan = Api["Scan"];
/** Fractions of the picture's width and height. */
export type Point = Api["FoundCard"]["index"];
export type Taught = Api["TaughtCard"];
export type Advice = Scan["advice"][number];

/** One physical card. */
export interface Item {
  id: number;
  /** Null while it is unread. */
  card: string | null;
  sure: boolean;
  choices: string[];
  /** Null for a card that is not in the picture: added by hand, or shown earlier. */
  outline: Point[] | null;
  index: Point | null;
  /** The player has said what it is, and that is more than the camera knew. */
  corrected: boolean;
  /** The card that the camera was sure of, if the player has named another. */
  overruled?: string | null;
  /** It lies in view, but is no part of the draw. */
  isOld?: boolean;
  /** Which of the hands it goes to. */
  hand: number;
}

export interface Photo {
  blob: Blob;
  /** Width over height. */
  aspect: number;
}

/** What was seen in a photo or a frame of video. */
export interface Seen {
  aspect: number;
  items: Item[];
  advice: Advice[];
}

export type Shot = Photo & Seen;

export interface Hand {
  name: string;
  expected: number | null;
  /** For naming a card, in place of the 54-card pad. */
  pad?: Component;
  /** The deck that it draws from, if it is not the active hand. */
  deck?: string | null;
}

export interface HandProps {
  hands: Hand[];
  active: number;
  deck: string | null;
  /** The cards of each hand, or null for a hand that the picture says nothing about. */
  onCards: (hands: (string[] | null)[]) => void;
}
