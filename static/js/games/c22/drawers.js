/** The table's drawers, each under one key: a character's id, or GUEST or DEALER for someone with no sheet. */
import { isMine } from "../../contest/calls.js";
import { isGm, state } from "../../sync/index.js";

/** @import { Drawer } from "../../types.js" */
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

/** Someone who has left the table counts as a guest with no deck. @param {string} who @returns {Drawer} */
export function drawer(who) {
  const gone = { character: null, name: "Guest", deck: null, npc: false, condition: null };
  return state().drawers.find((each) => keyOf(each) === who) ?? gone;
}

/** @param {string} who */
export function isOwn(who) {
  return isMine(drawer(who));
}

/** @param {string} who @returns {Side} */
export function sideOf(who) {
  return sheetOf(who) ? { character: who } : { deck: drawer(who).deck ?? undefined };
}

/** For a `Choice`. @param {string[]} among */
export function drawerOptions(among) {
  return among.map((who) => ({ value: who, name: drawer(who).name }));
}

/** The characters that pass `test`, the players' first. @param {(drawer: Drawer) => unknown} [test] */
export function allCharacters(test = () => true) {
  return state().drawers.flatMap((each) => (each.character && test(each) ? each.character : []));
}

/** Those whom this device can draw for, the likeliest first. The Guest stands in until there is a player's character. */
export function playable() {
  const own = allCharacters((each) => isGm() || isMine(each));
  const hasGuest = drawer(GUEST).deck && own.every((who) => drawer(who).npc);
  const all = [...(hasGuest ? [GUEST] : []), ...own, ...(isGm() ? [DEALER] : [])];
  return all.length ? all : [GUEST];
}

export function inEncounter() {
  const { called, initiative } = state().table.encounter;
  return called.length > 0 || Object.keys(initiative).length > 0;
}

/** Those who were called into the encounter and have not drawn for initiative. @returns {string[]} */
export function awaitingInitiative() {
  const { called, initiative } = state().table.encounter;
  return called.filter((/** @type {string} */ who) => sheetOf(who) && !initiative[who]);
}
