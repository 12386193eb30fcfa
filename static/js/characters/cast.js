/** The table's characters, as a Characters view lists them. */
import { game } from "../game.js";
import { state } from "../sync/index.js";

/** Their ids: this device's first, and the GM's own last. */
export function charactersInOrder() {
  const { characters, you } = state();
  const rank = (/** @type {string} */ id) =>
    characters[id][game().info.npc_field] ? 2 : Number(!you.characters.includes(id));
  return Object.keys(characters).sort((a, b) => rank(a) - rank(b));
}
