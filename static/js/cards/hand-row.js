/** One hand as it is entered: its name, its cards so far, and a place for each that is still to come. */
import { Spot } from "../characters/colours.js";
import { Icon } from "../controls/index.js";
import { html } from "../lib.js";
import { Card, Words } from "./card.js";
import { cardName, counted } from "./codes.js";

/** @import { Children } from "../types.js" */
/** @import { Hand } from "./hand-entry.js" */

const MOST_SLOTS = 12;

/** "1 card", "3 dice". @param {Hand} hand @param {number} count */
function pieces(hand, count) {
  return hand.pad?.entersDice ? `${count} ${count === 1 ? "die" : "dice"}` : counted(count);
}

/** "1 of 2 cards, King of hearts". @param {Hand} hand @param {string[]} cards */
export function progress(hand, cards) {
  const { expected } = hand;
  const count = expected === null ? pieces(hand, cards.length) : `${cards.length} of ${pieces(hand, expected)}`;
  return [count, ...cards.map(cardName)].join(", ");
}

/** @param {{hand: Hand, cards: string[], active: boolean, onTap: () => void}} props */
export function HandRow({ hand, cards, active, onTap }) {
  const missing = hand.expected === null ? Number(active) : Math.max(0, hand.expected - cards.length);
  const slots = Math.min(missing, Math.max(1, MOST_SLOTS - cards.length));
  return html`<div class="hand ${active ? "active" : ""}">
    <div class="hand-head">${hand.head ?? html`<${HandHead} name=${hand.name} />`}</div>
    <button type="button" class="hand-cards" aria-pressed=${active} aria-label="${hand.name}: ${progress(hand, cards)}"
      onClick=${onTap}>
      ${cards.map((code) => html`<span class="fanned"><${Card} code=${code} /></span>`)}
      ${Array.from({ length: slots }, () => html`<span class="fanned missing"><span class="card slot"></span></span>`)}
      ${hand.expected === 0 && !cards.length && html`<span class="muted">${pieces(hand, 0)}</span>`}
      ${(hand.expected ?? 0) > 5 && html`<span class="hand-count" data-count="${cards.length}/${hand.expected}"></span>`}
    </button>
    ${hand.aside}
  </div>`;
}

/** Who holds a hand, over a line on what they draw with. With `onSetup` it is a button that opens the set-up.
 * @param {{name: string, character?: string | null, detail?: string, tag?: string, onSetup?: () => void, children?: Children}} props */
export function HandHead({ name, character, detail, tag, onSetup, children }) {
  const under = html`${detail && html`<small>${tag && html`<span class="tag">${tag}</span> `}<${Words} text=${detail} /></small>`}${children}`;
  if (!onSetup)
    return html`<div><strong class="two-lines"><${Spot} id=${character} /><bdi>${name}</bdi></strong>${under}</div>`;
  return html`<button type="button" onClick=${onSetup}>
    <strong class="two-lines"><span class="sr-only">Set up </span><${Spot} id=${character} /><bdi>${name}</bdi><${Icon} name="down" /></strong>${under}
  </button>`;
}
