/** What the review's routes answer. */
import type { Api } from "../types.js";

export type Session = Api["Session"];
export type Moment = Api["Moment"];
export type Point = Api["Point"];
export type Change = Api["Change"];
export type Fortune = Api["Fortune"];
export type Recap = Api["Recap"];
export type Luck = Api["Luck"];
export type Review = Api["SessionReview"];
export type Growth = Api["DeckGrowth"];
export type Then = Omit<Api["PastState"], "characters"> & Pick<import("../types.js").State, "characters">;
export type Hit = Api["Hit"];
export type Resumption = Api["Resumption"];
