/** C22's shapes, and what its screen keeps while it sets up a draw. */
import type { Api, CallSide, Fields, SideKey } from "../../types.js";

export type CharacterSheet = Api["C22Sheet"];
export type Maneuver = Api["C22Maneuver"];
export type Side = Api["C22Side"];
export type Face = Api["C22FaceChoice"];
export type Drawn = Api["C22Drawn"];
export type Colour = NonNullable<Side["color"]>;
export type Mode = "check" | "initiative" | "turn";
/** What a check is made with: a skill on the sheet, or a colour and a bonus. */
export type Means = Pick<Side, "skill" | "color" | "bonus" | "symbols">;

/** What a turn is aimed at, and with what. */
export interface Aim {
  opponent?: string;
  attack?: Fields;
  maneuver?: Fields;
}

/** Numbers that the `opponent`'s sheet lacks. */
export interface Typed {
  opponent?: string;
  avoidance?: number;
  armor?: number;
  resistance?: number;
}

/** What was chosen on this device for a drawer's next draw, and on which `occasion`. */
export interface Setup extends Aim {
  means?: Means;
  occasion?: string;
  typed?: Typed;
  modifier?: number;
  turnSkill?: string;
  rival?: string;
  /** An opponent who was chosen although already down. */
  finishing?: string;
  mode?: Mode;
  audience?: string[];
}

/** The open check that a draw answers. */
export interface Call {
  id: string;
  side: CallSide & { key: SideKey };
}
