/** Each character's one colour, on tokens, tiles and charts. */
import { html } from "../lib.js";
import { state } from "../sync/index.js";

/** @type {import("../types.js").Colour[]} */
export const COLOURS = ["blue", "orange", "green", "violet", "red", "teal", "yellow", "pink", "indigo", "brown"];

/** A sheet with no colour gets one from its id, so that every device shows the same. @param {string} id */
function nameOfColour(id) {
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return state().characters[id]?.colour ?? COLOURS[hash % COLOURS.length];
}

/** As a CSS value. @param {string} id */
export function colourOf(id) {
  return `var(--who-${nameOfColour(id)})`;
}

/** The colour that the fewest characters have, for a new sheet. */
export function freeColour() {
  const taken = Object.keys(state().characters).map(nameOfColour);
  const uses = (/** @type {string} */ colour) => taken.filter((each) => each === colour).length;
  return [...COLOURS].sort((a, b) => uses(a) - uses(b))[0];
}

/** A friend's badge is round and a foe's a diamond. It has the number that ends a name, or else its first letter.
 * @param {{id: string, name: string, foe?: boolean}} props */
export function Badge({ id, name, foe = false }) {
  const mark = name.match(/\d{1,2}$/)?.[0] ?? [...name][0];
  return html`<span class="badge ${foe ? "foe" : ""}" style=${{ "--who": colourOf(id) }} data-mark=${mark} aria-hidden="true"></span>`;
}
