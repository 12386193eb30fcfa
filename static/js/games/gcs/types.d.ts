/** The Generic Card System's actions and sheets. */

export interface Side {
  character?: string;
  name?: string;
  ability?: string;
  skill?: string | null;
  difficulty?: number;
  draws?: number;
  card_modifier?: number;
  red_bonus?: number;
  black_bonus?: number;
  deck?: string;
  cards?: string[];
  /** `draws` was copied from the last round, not chosen. Never sent. */
  guessed?: boolean;
}

export type Letter = "a" | "b";

export interface Contest {
  a: Side;
  b: Side;
  harm?: boolean;
  shooting?: Letter | "both";
  declared?: string;
  spell?: { skills: string[]; base: number };
  audience?: string[];
}

/** Several opponents, before the draw. */
export interface Melee {
  allies: Side[];
  opponents: Side[];
  /** Which ally takes the damage. */
  allyHit: number;
  harm: boolean;
  audience?: string[];
}

export interface Pairing {
  opponents: Side[];
  red?: number;
  black?: number;
  aces?: string[];
  opponent_hit?: number;
  ally_hit?: number;
}

export interface CharacterSheet {
  name: string;
  background?: string;
  abilities: Record<string, number>;
  skills: Record<string, number>;
  life?: number;
  max_life?: number;
  castings?: number;
  npc?: boolean;
}
