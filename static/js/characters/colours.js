/** Each character's one colour, on tokens, tiles, hands and charts. */
import { html } from "../lib.js";
import { state } from "../sync/index.js";

/** @import { Colour } from "../types.js" */

/** @type {Colour[]} */
export const COLOURS = ["blue", "orange", "green", "violet", "red", "teal", "yellow", "pink", "indigo", "brown"];

/** By table and id, so that someone who has left keeps their colour in the log and the review.
 * @type {Map<string, Colour | null | undefined>} */
const met = new Map();

/** @param {string} id */
const keyOf = (id) => `${state().id}:${id}`;

/** @param {Record<string, Colour | null>} colours By character. */
export function rememberColours(colours) {
  for (const [id, colour] of Object.entries(colours)) met.set(keyOf(id), colour);
}

/** A sheet with no colour gets one from its id, so that every device shows the same. @param {string} id */
export function nameOfColour(id) {
  const sheet = state().characters[id];
  if (sheet) met.set(keyOf(id), sheet.colour);
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return met.get(keyOf(id)) ?? COLOURS[hash % COLOURS.length];
}

/** As a CSS value. @param {string} id */
export function colourOf(id) {
  return `var(--who-${nameOfColour(id)})`;
}

/** The same, or nothing for someone with no sheet or whose colour this device never learned.
 * @param {string | null | undefined} id */
export function knownColour(id) {
  return id && (id in state().characters || met.has(keyOf(id))) ? colourOf(id) : undefined;
}

/** The colour that the fewest characters have, for a new sheet. The players' colours are the last to be shared.
 * Opponents take theirs from the other end, since a player who chooses one cannot see those who are offstage. */
export function freeColour(forOpponent = false) {
  const uses = Object.fromEntries(COLOURS.map((colour) => [colour, 0]));
  for (const { character, npc } of state().drawers) if (character) uses[nameOfColour(character)] += npc ? 1 : 100;
  return (forOpponent ? COLOURS.toReversed() : [...COLOURS]).sort((a, b) => uses[a] - uses[b])[0];
}

/** A friend's badge is round and a foe's a diamond. It has the number that ends a name, or else its first letter.
 * @param {{id: string, name: string, foe?: boolean}} props */
export function Badge({ id, name, foe = false }) {
  const mark = name.match(/\d{1,3}$/)?.[0] ?? [...name][0];
  return html`<span class="badge ${foe ? "foe" : ""}" style=${{ "--who": colourOf(id) }} data-mark=${mark} aria-hidden="true"></span>`;
}

/** A spot of a character's colour, to stand before their name. @param {{id?: string | null}} props */
export function Spot({ id }) {
  const colour = knownColour(id);
  return colour ? html`<span class="spot" style=${{ "--who": colour }}></span>` : null;
}
