/** A deck's cards, laid out to be looked over. */
import { Card } from "../cards/card.js";
import { counted, sortCards } from "../cards/codes.js";
import { html } from "../lib.js";

const IN_A_LINE = 13;

/** Characters' decks, then the table's. @param {Record<string, import("../types.js").Deck>} decks */
export function ownedFirst(decks) {
  return Object.entries(decks).sort(([, a], [, b]) => Number(!a.owner) - Number(!b.owner));
}

/** Sorted and fanned, with a caption. @param {{name: string, cards: string[], inOrder?: boolean}} props */
export function Spread({ name, cards, inOrder = false }) {
  if (!cards.length) return null;
  const laid = inOrder ? cards : sortCards(cards);
  const length = Math.ceil(laid.length / Math.ceil(laid.length / IN_A_LINE));
  const lines = Array.from({ length: Math.ceil(laid.length / length) }, (_, line) =>
    laid.slice(line * length, (line + 1) * length),
  );
  return html`<div class="spread" role="group" aria-label=${name}>
    <p>${name} <small class="muted">${counted(cards.length)}</small></p>
    ${lines.map((line) => html`<div>${line.map((code) => html`<span class="fanned"><${Card} code=${code} /></span>`)}</div>`)}
  </div>`;
}
