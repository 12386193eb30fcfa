/** C22's sheets, actions and results, as the API has them. */
import type { Fields } from "../../types.js";

export type Colour = "red" | "black";
export type Letter = "a" | "b";
export type Mode = "check" | "initiative" | "turn";

export interface Skill {
  name: string;
  color: Colour;
  bonus: number;
  symbols: string;
  potential?: string;
}

export interface Item {
  name: string;
  value?: number;
  accuracy?: number;
  note?: string;
}

export interface Maneuver {
  name: string;
  suit?: string;
  least?: number;
  resisted_by?: number;
  effect?: string;
  better_effect?: string;
}

export interface CharacterSheet {
  name: string;
  dealer: boolean;
  level: number;
  health?: number;
  max_health?: number;
  mortal_wounds?: number;
  armor?: number;
  avoidance?: number;
  recovery: number;
  upgrades: number;
  skill_points: number;
  potentials: { name: string; suit?: string; rank?: number }[];
  skills: Skill[];
  resistances: { name: string; value: number }[];
  items: Item[];
  maneuvers: Maneuver[];
  notes?: string;
}

/** What a check is made with: a skill on the sheet, or a colour and a bonus. */
export interface Means {
  skill?: string;
  color?: Colour;
  bonus?: number;
  symbols?: string;
}

export interface Side extends Means {
  character?: string;
  name?: string;
  deck?: string;
  modifier?: number;
  cards?: string[];
  faces?: Record<string, string>;
  suit_from?: string;
  spend?: string[];
  swaps?: Record<string, string>;
}

/** What a turn is aimed at, and with what. */
export interface Aim {
  opponent?: string;
  attack?: Fields;
  maneuver?: Fields;
}

/** What this device remembers for one seat. `forCall` is the call for which its means were chosen. */
export interface Setup extends Aim {
  means?: Means;
  forCall?: string;
  modifier?: number;
  turnSkill?: string;
  rival?: string;
  /** An opponent who was chosen although already down. */
  finishing?: string;
  mode?: Mode;
  audience?: string[];
}

/** An open check that waits for one side's cards. */
export interface Call {
  id: string;
  letter: Letter;
  seat: string;
  side: Side;
  contest: Fields;
}

export interface Face {
  card: string;
  choice: string;
  options: { choice: string; total?: number | null }[];
}

/** One side of a result, with what may still be chosen. */
export interface Drawn {
  name: string;
  character: string | null;
  deck: string;
  faces: Face[];
  spent: Face[];
  suits: { cards: string[]; chosen: string; totals?: Record<string, number | null> }[];
  stored: string[];
  may_spend: boolean;
  free_slots: number;
  looks: string[];
  upgrades: number;
}

export interface Fighter {
  key: string;
  name: string;
  character: string | null;
  deck: string;
  card: string | null;
  suit: string | null;
  out: "dead" | "unconscious" | null;
}

export interface Survey {
  order: Fighter[];
  next: string | null;
  round: number;
}
