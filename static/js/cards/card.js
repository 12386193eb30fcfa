/** Card faces, rows of them, and sentences that mention them. */
import { isolated, Suit } from "../controls/index.js";
import { html } from "../lib.js";
import { cardName, describeCard, isDie, SUIT_NAMES } from "./codes.js";

/** Which of a die's nine spots are filled. @type {Record<string, number[]>} */
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

/** A playing card, a tarot card or a die. @param {{code: string, small?: boolean}} props */
export function Card({ code, small = false }) {
  const { rank, suit, ink, name } = describeCard(code);
  const size = small ? "small" : "";
  if (isDie(code)) {
    return html`<svg class="die ${size}" viewBox="0 0 24 24" role="img" aria-label=${name}>
      ${PIPS[code].map((spot) => html`<circle cx=${6 + (spot % 3) * 6} cy=${6 + Math.floor(spot / 3) * 6} r="2.2" />`)}
    </svg>`;
  }
  return html`<span class="card ${ink} ${size}" role="img" aria-label=${name} data-card=${code}>
    <span class="index ${rank.length > 2 ? "long" : ""}" data-rank=${rank}><${Suit} suit=${suit} /></span>
    <${Suit} suit=${suit} />
  </span>`;
}

/**
 * Cards side by side. With `onTap` each is a button, labelled "`verb` King of hearts".
 * @param {{cards: string[], small?: boolean, onTap?: (index: number) => void, verb?: string, selected?: number}} props
 */
export function CardRow({ cards, small, onTap, verb = "Change", selected }) {
  if (!cards.length) return html`<span class="card-row muted">No cards</span>`;
  return html`<span class="card-row">
    ${cards.map((code, index) => {
      const card = html`<${Card} code=${code} small=${small} />`;
      if (!onTap) return card;
      return html`<button type="button" class="card-button" aria-label="${verb} ${cardName(code)}"
        aria-pressed=${selected === undefined ? undefined : selected === index} onClick=${() => onTap(index)}>
        ${card}
      </button>`;
    })}
  </span>`;
}

/** @type {Record<string, string>} */
const SIGNS = { "♠": "S", "♥": "H", "♣": "C", "♦": "D" };

/** A sentence of Deckhand's, which may hold names and cards. @param {{text: string}} props */
export function Words({ text }) {
  return isolated(text, withSuits);
}

/** What somebody wrote, running in its own direction. @param {{text: string, title?: string | null}} props */
export function NoteText({ text, title }) {
  return html`${title && html`<b class="note-title" dir="auto">${title}</b>`}<span class="note-text" dir="auto">${withSuits(text)}</span>`;
}

/** Suit signs (K♥) are drawn as SVG. @param {string} text */
function withSuits(text) {
  return text.split(/((?:\b(?:10|[2-9AJQK]))?[♠♥♣♦])\uFE0F?/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const suit = SIGNS[piece.slice(-1)];
    return html`<span class="named-card ${describeCard(`A${suit}`).ink}"
      >${piece.slice(0, -1)}<${Suit} suit=${suit} /><span class="sr-only"> of ${SUIT_NAMES[suit]}</span></span>`;
  });
}
