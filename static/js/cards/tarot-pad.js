/** The tarot pad: the major arcana by number and name, and the minor ones by suit. */
import { Suit } from "../controls/index.js";
import { html } from "../lib.js";
import { cardName, describeCard, MAJOR_NAMES } from "./codes.js";
import { CardPad, PACK_KEYS } from "./pad.js";

/** @import { Keys, PadProps } from "./pad.js" */

/** Short enough for a key. @param {string} code */
const shortName = (code) => cardName(code).replace(/^The (High )?| of Fortune/, "");

/** @type {Keys[]} */
export const MAJOR_KEYS = [
  {
    name: "major arcana",
    class: "majors",
    codes: MAJOR_NAMES.map((_, number) => `M${number}`),
    face: (code) => html`<span data-name=${code.slice(1)}></span><small data-name=${shortName(code)}></small>`,
  },
];

/** @type {Keys[]} */
export const MINOR_KEYS = ["wands", "cups", "swords", "pentacles"].map((suit) => ({
  name: suit,
  class: suit,
  codes: Array.from({ length: 14 }, (_, index) => `${suit}-${index + 1}`),
  face: (code) => html`<span data-name=${describeCard(code).rank}></span><${Suit} suit=${suit} />`,
}));

/** All 78 cards, unless `keys` is MAJOR_KEYS or MINOR_KEYS. @param {PadProps & {toggles?: boolean, keys?: Keys[]}} props */
export function TarotPad({ keys = [...MAJOR_KEYS, ...MINOR_KEYS], ...props }) {
  return html`<${CardPad} keys=${keys} ...${props} />`;
}

/** The keys of whichever packs these cards come from. @param {string[]} cards */
export function keysFor(cards) {
  const packs = [PACK_KEYS, MAJOR_KEYS, MINOR_KEYS];
  const used = packs.filter((pack) => pack.some(({ codes }) => codes.some((code) => cards.includes(code))));
  return used.length ? used.flat() : PACK_KEYS;
}
