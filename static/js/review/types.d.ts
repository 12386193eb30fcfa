/** What the review's routes answer. */
import type { Deck, Fields, PlayedHand, State } from "../types.js";

export interface Session {
  number: number;
  id: string;
  name: string | null;
  at: string;
  first: number;
  last: number;
}

/** Someone else's secret has the kind "secret". A note's text is its `headline`. */
export interface Moment {
  seq: number;
  id: string;
  at: string;
  kind: string;
  group: string;
  author: string;
  headline: string;
  label: string | null;
  explanation: string[];
  hands: PlayedHand[];
  result: Fields;
  characters: string[];
  has_secret: boolean;
  undone: boolean;
  first_headline: string | null;
  corrections: { kind: string; author: string; at: string; headline: string }[];
  scene: number | null;
  starred: boolean;
  notes: Moment[];
}

export interface Scene {
  seq: number;
  name: string;
}

export interface Point {
  seq: number;
  text: string;
  scene: string | null;
  starred: boolean;
  has_secret: boolean;
}

export interface Change {
  name: string;
  before: number;
  after: number;
}

export interface Fortune {
  character: string;
  name: string;
  vital: Change | null;
  counters: Change[];
  news: string[];
  skills: { skill: string; successes: number; tries: number }[];
}

export interface Recap {
  players: string[];
  began: string | null;
  ended: string | null;
  draws: number;
  turning_points: Point[];
  rarities: { name: string; seqs: number[]; who: string }[];
  long_shot: Point | null;
  fortunes: Fortune[];
}

export interface Luck {
  name: string;
  tries: number;
  successes: number;
  expected: number;
  verdict: string;
}

export interface Review {
  session: Session;
  moments: Moment[];
  scenes: Scene[];
  names: Record<string, string>;
  lines: Record<string, [seq: number, value: number][]>;
  recap: Recap;
  luck: Luck[];
  lacking: number;
}

export interface Growth {
  sessions: Session[];
  decks: { name: string; points: [seq: number, size: number, strength: number][] }[];
}

export interface Then {
  seq: number;
  characters: State["characters"];
  decks: Record<string, Deck>;
}

export interface Hit {
  moment: Moment;
  session: Session;
  shown_at: number;
}

export type Resumption = { session: Session | null; recap: Recap; owed: string[] };
