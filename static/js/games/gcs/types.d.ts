/** The Generic Card System's shapes, and what its screen keeps while it sets up a draw. */
import type { Api, With } from "../../types.js";

export type CharacterSheet = Api["GcsSheet"];
export type Pairing = With<Api["GcsPairing"], { opponents: Side[] }>;
/** `guessed` is never sent. It says that `draws` was copied from the last round, not chosen. */
export type Side = With<Api["GcsSide"], { ability?: string; guessed?: boolean }>;
export type Contest = With<
  Api["GcsSetup"],
  { a: Side; b: Side; spell?: With<Api["GcsSpell"], { skills: string[] }>; audience?: string[] }
>;

/** Several opponents, before the draw. */
export interface Melee {
  allies: Side[];
  opponents: Side[];
  /** Which ally takes the damage. */
  allyHit: number;
  harm: boolean;
  audience?: string[];
}
