/** The table's open contests and those who can draw, as the server lists them, and the actions that call and end one. */
import { act } from "../controls/index.js";
import { isGm, mayPlay, state } from "../sync/index.js";

/** @import { Drawer, SideKey } from "../types.js" */
/** A side of a contest, a hand or a drawer. @typedef {{character?: string | null}} Someone */

/** @type {SideKey[]} */
export const SIDES = ["a", "b"];

/** @param {SideKey} key @returns {SideKey} */
export function otherSide(key) {
  return key === "a" ? "b" : "a";
}

/** Whether this device usually enters their cards. The GM's enters those of everyone whom no player has claimed.
 * @param {Someone} someone */
export function isMine({ character }) {
  return character ? state().you.characters.includes(character) : isGm();
}

/** Whether this device is allowed to enter their cards. @param {Someone} someone */
export function mayDraw({ character }) {
  return !character || mayPlay(character);
}

/** A character's name, default deck and condition. With no character, those of someone who has no sheet.
 * @param {Someone} someone @returns {Drawer | undefined} */
export function drawerOf({ character = null }) {
  return state().drawers.find((drawer) => drawer.character === character);
}

/** The sides that have yet to draw in a contest. There are none once it is over. @param {string} id */
export function awaitedIn(id) {
  return state().calls[id]?.sides.filter(({ awaited }) => awaited) ?? [];
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

/** @param {string} id */
export function namesAwaited(id) {
  return listed(awaitedIn(id).map(({ name }) => name));
}

/** @param {string} id */
export function callOff(id) {
  return act({ kind: "abandon", contest: id });
}
