/** The shapes that the API sends and takes, and what a game's screen exports. */
import type { Signal as PreactSignal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";

export type Children = ComponentChildren;
export type Signal<T> = PreactSignal<T>;
// biome-ignore lint/suspicious/noExplicitAny: each game narrows its own fields.
export type Json = any;
export type Fields = Record<string, Json>;
export type Component<Props = Json> = FunctionComponent<Props>;

export type Place = "draw" | "table" | "discard" | "removed" | "stored";
export type Role = "gm" | "player" | "display";

export interface Deck {
  name: string;
  owner: string | null;
  places: Record<Place, string[]>;
  top: string[];
  bottom: string[];
  unseen: number;
  last_seen: Record<string, number>;
}

export interface Stray {
  seq: number;
  deck: string;
  card: string;
  found_in: Place | null;
  last_seen: number | null;
}

export interface Undoable {
  id: string;
  seq: number;
  headline: string;
}

export interface State {
  id: string;
  name: string;
  game: string;
  seq: number;
  seating: number;
  table: { name: string; house_rules: Record<string, string | number>; odds: boolean } & Fields;
  characters: Record<string, { name: string } & Fields>;
  contests: Record<string, Fields>;
  decks: Record<string, Deck>;
  strays: Stray[];
  you: { device: string; name: string; role: Role; characters: string[] };
  undo: Undoable | null;
  redo: Undoable | null;
}

export type Action = { kind: string } & Fields;

export interface PlayedHand {
  name: string;
  character: string | null;
  skill: string | null;
  cards: string[];
  dice: number[];
  success: boolean | null;
  highlight: string | null;
}

export interface Difference {
  kind: string;
  was: string;
  now: string;
}

export interface Outcome {
  headline: string;
  explanation: string[];
  instructions: string[];
  result: Fields;
  hands: PlayedHand[];
  inputs: Fields;
  effects: Fields[];
  late?: { deck: string; shuffle: number }[];
  differences?: Difference[];
}

/** Someone else's secret has the kind "secret", and only `seq`, `id` and `at` besides. */
export interface Entry {
  seq: number;
  id: string;
  kind: string;
  at: string;
  author: { device: string; name: string; role: Role };
  audience: string[] | null;
  contest: string | null;
  action: Action;
  outcome: Outcome;
  text?: string;
  undone: boolean;
  undone_by: string | null;
  amended: { id: string; seq: number; follow_up: boolean; action: Action; outcome: Outcome } | null;
  position: number;
}

export interface HouseRule {
  key: string;
  name: string;
  choices: { value: string; name: string }[];
  default: string | number;
  least?: number;
  most?: number;
}

export interface GameInfo {
  key: string;
  name: string;
  blurb: string;
  house_rules: HouseRule[];
  counters: Record<string, string>;
  npc_field: string;
  facts: Fields;
}

/** The card that was tapped to begin a correction: its hand, and its place in it. */
export interface TappedCard {
  cards: string[];
  index: number;
}

export interface AmendProps {
  entry: Entry;
  action: Action;
  tapped: TappedCard | null;
  onSave: (action: Action) => void;
}

/** One place in the order of initiative. `note` is what they drew. */
export interface Fighter {
  name: string;
  note: string;
  isNext?: boolean;
  isOut?: boolean;
}

/** What static/js/games/KEY/index.js exports. */
export interface Screen {
  Play: Component;
  Characters: Component;
  Help: Component<{ entry: Entry | null }>;
  Amend?: Component<AmendProps>;
  amendable?: (entry: Entry) => Action;
  DeckExtras?: Component<{ id: string; deck: Deck }>;
  NewDeck?: Component<{ onSaved: (id: string) => void; onClose: () => void }>;
  NoDecks?: Component;
  failureWord?: (outcome: Outcome) => string | undefined;
  isAwaited?: () => boolean;
  turnOrder?: () => Fighter[] | Promise<Fighter[]>;
  styles: string[];
}
