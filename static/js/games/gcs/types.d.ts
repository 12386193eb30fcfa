/** The Generic Card System's shapes, and what its screen keeps while it sets up a draw. */
import type { Api, With } from "../../types.js";

export type CharacterSheet = Api["GcsSheet"];
export type Pairing = With<Api["GcsPairing"], { opponents: Side[] }>;
/** `guessed` is never sent. It says that `draws` was copied from the last round, not chosen. */
export type Side = With<Api["GcsSide"], { ability?: string; guessed?: boolean }>;
export type Fighter = Side & Pick<Api["GcsFighter"], "key" | "camp" | "pooled" | "shares" | "gone">;
export type Share = Required<Api["GcsShare"]>;
export type Offer = With<Api["GcsOffer"], { shares: Record<string, Share> }>;
export type Division = With<Api["GcsDivision"], { bands: Offer[] }>;
export type Camp = Offer["camp"];
export type Spell = With<Api["GcsSpell"], { skills: string[] }>;
export type Contest = With<Api["GcsSetup"], { a: Side; b: Side; spell?: Spell; audience?: string[] }>;
/** What a character is about to do, which decides the ability and skill that are offered first. */
export type Doing = "fighting" | "shooting" | "dodging" | "casting" | "checking";

/** A fight of several, before the draw. */
export interface Several {
  allies: Side[];
  opponents: Side[];
  harm: boolean;
  audience?: string[];
}
