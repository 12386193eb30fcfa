/** The actions, sheets and constants of Ormrin's Cards TTRPG. */

export interface Drawn {
  cards?: string[];
  dice?: number[];
}

export interface Someone extends Drawn {
  character?: string;
  name?: string;
  being?: string;
  bonus?: number;
}

export interface Side extends Someone {
  skill?: string;
  attribute?: string;
  effort?: boolean;
  songs?: number;
  situation?: number;
  gear?: string[];
  other_gear?: number;
  defence?: number;
  damage?: number;
  tiring?: boolean;
  easy?: boolean;
  resists?: boolean;
  armour?: number;
}

export type Letter = "a" | "b";

export interface Check {
  a: Side;
  b?: Side;
  target?: number;
  harm?: Letter | "both";
  label?: string;
  audience?: string[];
}

export interface Fighter extends Someone {
  key: string;
  second_draw?: Drawn;
}

export interface OpenInitiative {
  fighters: Fighter[];
  waiting: string[];
  tie: boolean;
}

/** A fighter's place in the conflict. */
export interface Placed extends Fighter {
  name: string;
  total: number;
  acts: number;
  declares: number;
  may_change: boolean;
  easy_actions: number;
}

export interface Skill {
  tier: string;
  value: number;
  attribute?: string;
}

export interface Item {
  name: string;
  modifier: number;
  damage: number;
  description?: string;
}

export interface Perk {
  name: string;
  split?: string;
}

export interface Person {
  name: string;
  background?: string;
  being: string;
  canine: boolean;
  age: number;
  background_mark?: number;
}

export type Counter =
  | `${"max_" | ""}${"health" | "stamina"}`
  | `${string}_effort`
  | "strain"
  | "songs"
  | "armour"
  | "extra_actions"
  | "money"
  | "level"
  | "experience"
  | "skill_points"
  | "perk_choices"
  | "free_subordinates";

export type CharacterSheet = Person &
  Record<Counter, number> & {
    npc?: boolean;
    followers?: string;
    attributes: Record<string, number>;
    skills: Record<string, Skill>;
    perks: Perk[];
    gear: Item[];
  };

/** A character in the making. */
export interface Making extends Person {
  attribute_draws: Drawn[];
  attribute_order: string[];
  perks: Perk[];
  drawn_skills: (Drawn & { name?: string; value?: number })[];
  bought_skills: (Skill & { name: string })[];
  extra_points: boolean;
  gear: Item[];
}

export interface Draw {
  size: number;
  faces: (string | number)[];
  recipe: string;
  lowest: number;
  highest: number;
}

export interface Facts {
  draws: Record<string, Record<string, Draw>>;
  beings: Record<string, { name: string; width: string; gear_limit: number }>;
  attributes: { name: string; effort: Counter; suit: string; also: string }[];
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
  turn: string;
}
