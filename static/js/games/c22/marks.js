/** Colours and suits, written small. */
import { SUIT_NAMES } from "../../cards/codes.js";
import { Suit } from "../../controls/index.js";
import { html } from "../../lib.js";

/** @import { Colour, Maneuver } from "./types.js" */

export const COLOUR_NAMES = { black: "Black", red: "Red" };

export function colourOptions() {
  return Object.entries(COLOUR_NAMES).map(([value, name]) => ({
    value,
    name: html`<${ColourMark} colour=${value} /><span class="c22-colour-name">${name}</span>`,
  }));
}

/** A colour, shown by the shapes of its two suits. @param {{colour: Colour}} props */
export function ColourMark({ colour }) {
  return html`<span class="c22-colour ${colour}" aria-hidden="true">
    ${[...(colour === "red" ? "HD" : "SC")].map((suit) => html`<${Suit} suit=${suit} />`)}
  </span>`;
}

/** @param {{suit: string}} props */
export function SuitMark({ suit }) {
  return html`<span class="c22-colour ${"HD".includes(suit) ? "red" : "black"}" role="img" aria-label=${SUIT_NAMES[suit]}>
    <${Suit} suit=${suit} />
  </span>`;
}

/** What a maneuver's better effect needs. @param {{maneuver: Maneuver}} props */
export function Needs({ maneuver: { suit, least } }) {
  return html`${least !== undefined && `${least}+`}${suit && html`<${SuitMark} suit=${suit} />`}`;
}
