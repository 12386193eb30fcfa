/** The table's drawers, each under one key: a character's id, or GUEST or DEALER for someone with no sheet. */
import { knownColour } from "../../characters/colours.js";
import { isMine } from "../../contest/calls.js";
import { isGm, state } from "../../sync/index.js";

/** @import { Drawer, Fighter } from "../../types.js" */
/** @import { CharacterSheet, Side } from "./types.js" */

export const GUEST = "@guest";
export const DEALER = "@dealer";

export function characters() {
  return /** @type {Record<string, CharacterSheet>} */ (state().characters);
}

/** @param {string | null | undefined} who @returns {CharacterSheet | undefined} */
export function sheetOf(who) {
  return characters()[who ?? ""];
}

/** The key of a drawer, a side or a fighter. @param {{character?: string | null, deck?: string | null}} someone */
export function keyOf({ character, deck }) {
  return character ?? (deck === "adventure" ? DEALER : GUEST);
}

/** The drawer that a fighter is. One who joined by name alone goes by their key in the fight. @param {Fighter} fighter */
export function whoIs({ key, character, name }) {
  const sheetless = state().drawers.find((each) => !each.character && each.name === name);
  return character ?? (sheetless ? keyOf(sheetless) : key);
}

/** @param {string} [who] */
export function fighterOf(who) {
  return state().fight?.fighters.find((fighter) => whoIs(fighter) === who);
}

/** Someone who has left the table counts as a guest with no deck. @param {string} who @returns {Drawer} */
export function drawer(who) {
  const { name = "Guest", deck = null, dealer = false } = state().table.encounter.initiative[who] ?? {};
  return (
    state().drawers.find((each) => keyOf(each) === who) ?? { character: null, name, deck, npc: dealer, condition: null }
  );
}

/** @param {string} who */
export function isOwn(who) {
  return isMine(drawer(who));
}

/** @param {string} who @returns {Side} */
export function sideOf(who) {
  const { name, deck } = drawer(who);
  return sheetOf(who) ? { character: who } : { name: who.includes(":") ? name : undefined, deck: deck ?? undefined };
}

/** For a `Choice`. @param {string[]} among */
export function drawerOptions(among) {
  return among.map((who) => ({ value: who, name: drawer(who).name, colour: knownColour(who) }));
}

/** The characters that pass `test`, the players' first. @param {(drawer: Drawer) => unknown} [test] */
export function allCharacters(test = () => true) {
  return state().drawers.flatMap((each) => (each.character && test(each) ? each.character : []));
}

/** @param {(drawer: Drawer) => unknown} test */
export function charactersOnStage(test) {
  return allCharacters((each) => !sheetOf(each.character)?.offstage && test(each));
}

/** Those on stage whom this device can draw for, the likeliest first. The Guest stands in until a player has a character. */
export function playable() {
  const own = charactersOnStage((each) => isGm() || isMine(each));
  const hasGuest = drawer(GUEST).deck && own.every((who) => drawer(who).npc);
  const dealers = isGm() ? [DEALER, ...(state().fight?.fighters.map(whoIs) ?? [])] : [];
  const all = [...new Set([...(hasGuest ? [GUEST] : []), ...own, ...dealers])];
  return all.length ? all : [GUEST];
}

/** Those in the fight who can draw for initiative, and have not. */
export function awaitingInitiative() {
  return state().fight?.fighters.flatMap((each) => (each.initiative === null && !each.out ? whoIs(each) : [])) ?? [];
}
