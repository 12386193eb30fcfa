/** The shapes and constants of Ormrin's Cards TTRPG. */
import type { Api, With } from "../../types.js";

/** Null is only ever sent, to take a field off an open contest. */
type Kept<T> = { [Key in keyof T]: Exclude<T[Key], null> };

export type Drawn = Api["OrmrinDrawn"];
export type Side = Kept<Api["OrmrinSide"]>;
export type Someone = Pick<Side, "character" | "name" | "being">;
export type Check = With<Api["OrmrinSetup"], { a: Side; b?: Side; audience?: string[]; turn?: string }>;
export type Fighter = Kept<Api["OrmrinFighter"]>;
export type Skill = Api["OrmrinSkill"];
export type Item = Api["OrmrinItem"];
export type Perk = Api["OrmrinTakenPerk"];
export type CharacterSheet = Api["OrmrinSheet"];
export type Reading = Api["OrmrinSheetReading"];
/** What a dialog that is opened from a character's tile gets. */
export type SheetProps = { id: string; sheet: CharacterSheet; reading: Reading | null; onClose: () => void };
export type Treatment = With<
  Api["OrmrinTreatmentSetup"],
  { a: Side; patient: { character: string }; means: "kit" | "infirmary" | "hospital"; target: number }
>;
export type Person = Pick<CharacterSheet, "name" | "background" | "being" | "canine" | "age" | "background_mark">;
export type Counter = keyof { [Key in keyof CharacterSheet as CharacterSheet[Key] extends number ? Key : never]: 0 };
export type Attribute = NonNullable<Side["attribute"]>;
/** A character in the making. */
/** `redrawing` has the places and names of the skills whose draws were taken back. */
export type Making = Person &
  Required<Omit<Api["OrmrinDraft"], keyof Person | "serves" | "ageing_draws">> &
  Pick<Api["OrmrinDraft"], "ageing_draws"> & { redrawing?: { index: number; name?: string }[] };

export interface Draw {
  size: number;
  faces: (string | number)[];
  recipe: string;
  lowest: number;
  highest: number;
}

/** The OpenAPI document leaves a game's `facts` open. */
export interface Facts {
  draws: Record<string, Record<string, Draw>>;
  count_draws: Record<string, Record<string, Pick<Draw, "size" | "faces" | "recipe">>>;
  days: { week: number; month: number; year: number };
  /** The most that each means adds to a treatment: an ordinary one, and a Canine one. */
  means_gear: Record<string, [number, number]>;
  genetic: string;
  beings: Record<string, { name: string; width: string; gear_limit: number }>;
  attributes: { name: Attribute; effort: Counter; suit: string; also: string }[];
  perks: { name: string; effect: string; attribute: string | null }[];
  tiers: { name: string; worth: number }[];
  broad_start: number;
  singing: string;
  uses_a_day: number;
  usual_age: number;
  usual_mark: number;
  usual_target: number;
  most_situation: number;
  most_defence: number;
  most_for_session: number;
  bonus_points: number;
  weapons: string;
}
