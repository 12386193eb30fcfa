/** The inputs that a sheet's editor and a draw's set-up share. */
import { SUITS } from "../../cards/codes.js";
import { Choice, toggled } from "../../controls/index.js";
import { game } from "../../game.js";
import { html } from "../../lib.js";
import { SuitMark } from "./marks.js";

/** @type {Record<string, string>} */
const SYMBOL_HINTS = { f: "stored card", J: "+1 a Jack", Q: "look at 3", K: "look at 2" };

/** @param {{symbols?: string, onChange: (symbols: string) => void}} props */
export function Symbols({ symbols = "", onChange }) {
  /** @type {string[]} */
  const all = game().info.facts.symbols;
  const flip = (/** @type {string} */ symbol) => all.filter((each) => toggled([...symbols], symbol).includes(each));
  return html`<${Choice} label="Symbols" value=${[...symbols]} onChange=${(/** @type {string} */ symbol) => onChange(flip(symbol).join(""))}
    options=${all.map((value) => ({ value, name: value, hint: SYMBOL_HINTS[value] }))} />`;
}

/** @param {{label: string, suit?: string, onChange: (suit: string | undefined) => void}} props */
export function SuitChoice({ label, suit, onChange }) {
  const suits = SUITS.map((value) => ({ value, name: html`<${SuitMark} suit=${value} />` }));
  return html`<${Choice} label=${label} options=${[{ value: undefined, name: "None" }, ...suits]} value=${suit} onChange=${onChange} />`;
}
