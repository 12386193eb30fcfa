/** The API's shapes under the screens' names, and what a game's screen exports. */
import type { Signal as PreactSignal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { components } from "../../types/api.js";

export type Children = ComponentChildren;
export type Signal<T> = PreactSignal<T>;
// biome-ignore lint/suspicious/noExplicitAny: each game narrows its own fields.
export type Json = any;
export type Fields = Record<string, Json>;
export type Component<Props = Json> = FunctionComponent<Props>;

/** Every schema of the OpenAPI document, by name. */
export type Api = components["schemas"];
/** `T` with these fields in place of its own. Shared code cannot know which game's shape it holds. */
export type With<T, Own> = Omit<T, keyof Own> & Own;

export type Place = Api["RecountDeck"]["place"];
export type Deck = Api["ShownDeck"];
export type Stray = Api["Stray"];
export type Undoable = Api["Undoable"];
export type Drawer = Api["Drawer"];
export type Fighter = Api["Fighter"];
type SharedTrait = Omit<Api["PlainTrait"], "bonus" | "extra">;
export type Trait = SharedTrait & Required<Omit<SharedTrait, "length" | "left" | "note">> & Fields;
export type Colour = NonNullable<Api["GcsSheet"]["colour"]>;
export type Call = Api["Call"];
export type CallSide = Api["Participant"];
export type SideKey = "a" | "b";
export type LateHand = Api["LateHand"];
export type PlayedHand = Api["Hand"];
export type Difference = Api["Difference"];
export type Action = { kind: string } & Fields;
export type GameInfo = With<Api["ShownGame"], { facts: Fields }>;
export type Outcome = With<Api["Outcome"], { result: Fields; effects: Fields[] }>;
type OfAnyGame = { table: Fields; characters: Record<string, Fields>; contests: Record<string, Fields> };
export type State = With<Api["TableState"], OfAnyGame>;
export type StatePatch = With<Api["StatePatch"], OfAnyGame>;

type Scored = { action: Action; outcome: Outcome };
/** Someone else's secret has the kind "secret", and only `seq`, `id` and `at` besides. */
/** A `provisional` entry was scored on this device, and the server has yet to take it. */
export type Entry = With<
  Api["ShownEntry"],
  Scored & { amended: With<Api["Amendment"], Scored> | null; provisional?: boolean }
>;

/** The card that was tapped to begin a correction: its hand, and its place in it. */
export interface TappedCard {
  /** Whose hand it is, since two may hold the same cards. */
  name?: string;
  cards: string[];
  index: number;
}

export interface AmendProps {
  entry: Entry;
  /** The one draft, with every change made so far. */
  action: Action;
  isChanged: boolean;
  tapped: TappedCard | null;
  onChange: (action: Action) => void;
  onSave: (action: Action) => void;
  /** What the dialog's Save calls. An editor with a last step of its own puts that here. */
  saver: { current: (action: Action) => void };
}

/** What static/js/games/KEY/index.js exports. docs/screens.md describes each. */
export interface Screen {
  Play: Component;
  Characters: Component;
  NewOpponents: Component<{ onClose: () => void; onMade?: (ids: string[]) => void }>;
  Help: Component<{ entry: Entry | null }>;
  Amend?: Component<AmendProps>;
  amendable?: (action: Action) => Action;
  replayed?: (action: Action) => Promise<Action>;
  isResult?: (entry: Entry) => boolean;
  takesStage?: (entry: Entry) => boolean;
  toDecide?: (entry: Entry) => string | undefined;
  FollowUps?: Component<{ entry: Entry }>;
  heldKey?: (contest: string) => string;
  callWords?: { label?: string; waitsFor?: (call: Call) => string };
  DeckExtras?: Component<{ id: string; deck: Deck }>;
  NoDecks?: Component;
  isTie?: (outcome: Outcome) => boolean;
  SetUp?: Component<{ onClose: () => void }>;
  failureWord?: (outcome: Outcome) => string | undefined;
  isAwaited?: () => boolean;
  scopesOf?: (sheet: Json) => string[];
  moreTraits?: (sheet: Json) => [string, Trait][];
  describeTrait?: (trait: Trait) => string;
  TraitFields?: Component<{ character: string; trait: Trait; change: (changes: Fields) => void }>;
  styles: string[];
}
