/** Who is at the table, and the game's constants. */
import { knownColour } from "../../characters/colours.js";
import { game } from "../../game.js";
import { state } from "../../sync/index.js";

/** @import { SideKey } from "../../types.js" */
/** @import { CharacterSheet, Facts, Someone } from "./types.js" */

export function facts() {
  return /** @type {Facts} */ (game().info.facts);
}

export function characters() {
  return /** @type {Record<string, CharacterSheet>} */ (state().characters);
}

/** Those who are on stage, but for objects. An action that named anyone offstage would be kept from the players. */
export function present() {
  return Object.keys(characters()).filter((id) => !characters()[id].offstage && !characters()[id].object);
}

/** The options of a Choice among these characters. @param {string[]} ids */
export function characterOptions(ids) {
  return ids.map((id) => ({ value: id, name: characters()[id].name, colour: knownColour(id) }));
}

/** @param {Someone | undefined} someone @returns {CharacterSheet | undefined} */
export function sheetOf(someone) {
  return characters()[someone?.character ?? ""];
}

/** The sheet, unless the GM keeps it from this device. @param {Someone | undefined} someone */
export function readableSheet(someone) {
  return sheetOf(someone)?.veiled ? undefined : sheetOf(someone);
}

/** @param {Someone} someone @param {SideKey} [key] */
export function nameOf(someone, key = "b") {
  return sheetOf(someone)?.name ?? (someone.name || (key === "a" ? "Player" : "Opponent"));
}

/** @param {Someone} someone */
export function beingOf(someone) {
  return facts().beings[sheetOf(someone)?.being ?? someone.being ?? "human"];
}

/** Whether two sides are the same person. @param {Someone} one @param {Someone} other */
export function isSame(one, other) {
  return one.character === other.character && (Boolean(one.character) || one.name === other.name);
}
