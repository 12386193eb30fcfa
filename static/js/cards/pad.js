/** The card pad: a fixed grid, one tap a card. */
import { Suit } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { state } from "../sync/index.js";
import { describeCard, RANKS, SUIT_NAMES, SUITS } from "./codes.js";

/** @import { Children } from "../types.js" */

/**
 * What every pad takes. `held` are the cards already entered, and `deck` is the id of the deck they come from.
 * @typedef {{onPick: (code: string) => void, deck?: string | null, held?: string[]}} PadProps
 */

/** Each Joker has the spare key of a suit of its colour. @type {Record<string, string[]>} */
const JOKERS = { S: ["BJ"], H: ["RJ"], C: [], D: [] };

/** A block of keys. `face` draws a key that is more than a rank and a suit, and `spare` fills the place after the last.
 * @typedef {{name: string, codes: string[], class?: string, face?: (code: string) => Children, spare?: Children}} Keys */

/** @type {Keys[]} */
export const PACK_KEYS = SUITS.map((suit) => ({
  name: SUIT_NAMES[suit],
  codes: [...RANKS.map((rank) => rank + suit), ...JOKERS[suit]],
}));

/**
 * Cards that are not in the deck's draw pile, or not `allowed`, are dim, but never move and can still be tapped.
 * With `toggles`, the held cards read as switched on, for choosing a set of cards. Other pads bring their own `keys`.
 * With `repeats` the same key may be tapped twice in a row, as may a card that the pile holds again.
 * @param {PadProps & {toggles?: boolean, repeats?: boolean, keys?: Keys[], allowed?: string[], name?: string}} props
 */
export function CardPad({
  onPick,
  deck = null,
  held = [],
  toggles = false,
  repeats = false,
  keys = PACK_KEYS,
  allowed,
  name = "Card pad",
}) {
  const [lastFocused, setFocused] = useState("");
  const focused = keys.some(({ codes }) => codes.includes(lastFocused)) ? lastFocused : keys[0].codes[0];
  const pile = deck ? state().decks[deck]?.places.draw : undefined;
  // Once the pile is used up the discards come back, so nothing can be called out.
  const isOut = (/** @type {string} */ code) => pile && held.length < pile.length && !pile.includes(code);

  /** @param {string} code @param {Keys["face"]} face */
  function key(code, face) {
    const { rank, suit, ink, name: card } = describeCard(code);
    const isHeld = held.includes(code);
    const status = isHeld ? "held" : isOut(code) || (allowed && !allowed.includes(code)) ? "out" : "";
    const label = status && !toggles ? `${card}, ${isHeld ? "entered" : "out"}` : card;
    const copies = (/** @type {string[]} */ cards) => cards.filter((each) => each === code).length;
    const mayRepeat = repeats || (isHeld && !toggles && copies(pile ?? []) > copies(held));
    return html`<button type="button" class="key ${ink} ${status}" data-key=${code} aria-label=${label}
      aria-pressed=${toggles ? isHeld : undefined} tabindex=${code === focused ? 0 : -1} data-repeats=${mayRepeat ? "" : undefined}
      data-takes-focus=${code === focused ? "" : undefined} onFocus=${() => setFocused(code)} onClick=${() => onPick(code)}>
      ${face?.(code) ?? html`<span class=${rank.length > 2 ? "long" : ""}>${rank}</span><${Suit} suit=${suit} />`}
    </button>`;
  }

  return html`<div class="pad" role="group" aria-label="${name}. Arrow keys move." onKeyDown=${moveFocus}>
    ${keys.map(
      (block) => html`<div class="pad-suit ${block.class ?? ""}" role="group" aria-label=${block.name}>
        ${block.codes.map((code) => key(code, block.face))}${block.spare}
      </div>`,
    )}
  </div>`;
}

/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The pad is one tab stop; an arrow goes to the nearest key that way. @param {KeyboardEvent} event */
function moveFocus(event) {
  if (!(event.key in DIRECTIONS)) return;
  event.preventDefault();
  const [across, down] = DIRECTIONS[event.key];
  const from = /** @type {HTMLElement} */ (event.target).getBoundingClientRect();
  const ahead = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")]
    .map((key) => {
      const { x, y } = key.getBoundingClientRect();
      return { key, x: x - from.x, y: y - from.y };
    })
    .filter(({ x, y }) => x * across + y * down > 1)
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  ahead[0]?.key.focus();
}
