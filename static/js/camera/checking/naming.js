/** Saying what a card really is, and having the camera remember it. */
import { CardRow } from "../../cards/card.js";
import { CardPad } from "../../cards/pad.js";
import { Dialog, Icon } from "../../controls/index.js";
import { html } from "../../lib.js";
import { isJoker } from "./card-lists.js";
import { CloseUp } from "./picture.js";
import { choicesFor } from "./remarks.js";

/** @import { Children, Component } from "../../types.js" */
/** @import { Item, Photo } from "../types.js" */

/** The items with one of them named, or taken out for null. One that is new goes last.
 * @param {Item[]} items @param {Item} item @param {string | null} card */
export function renamed(items, item, card) {
  if (!card) return items.filter(({ id }) => id !== item.id);
  const corrected = item.corrected || card !== item.card || (isJoker(card) && !item.sure);
  const choices = item.card ? [item.card, ...item.choices] : item.choices;
  const overruled = item.overruled ?? (item.sure && !item.corrected && corrected ? item.card : null);
  const named = { ...item, card, sure: true, corrected, overruled, choices };
  const isNew = items.every(({ id }) => id !== item.id);
  return isNew ? [...items, named] : items.map((other) => (other.id === item.id ? named : other));
}

/**
 * One tap names the card. `onName` gets null for something that is no card. `children` are more tools.
 * @param {{photo?: Photo, item: Item, deck: string | null, onName: (card: string | null) => void, onClose: () => void,
 *   pad?: Component, children?: Children}} props
 */
export function Naming({ photo, item, deck, onName, onClose, pad = CardPad, children }) {
  const choices = choicesFor(item, deck);
  const isInHand = Boolean(item.card || item.outline);
  return html`<${Dialog} title=${isInHand ? "Which card is this?" : "Add a card"} onClose=${onClose} wide>
    ${
      isInHand &&
      html`<div class="naming">
        ${photo && html`<${CloseUp} photo=${photo} item=${item} />`}
        <div class="stack">
          ${
            choices.length
              ? html`<${CardRow} cards=${choices} verb="It is the" selected=${0}
                  onTap=${(/** @type {number} */ place) => onName(choices[place])} />`
              : html`<p class="muted">The camera could not read it. Tap it below.</p>`
          }
          <div class="tools">
            ${children}
            <button type="button" class="tool" onClick=${() => onName(null)}><${Icon} name="trash" />Leave out</button>
          </div>
        </div>
      </div>`
    }
    <${pad} deck=${deck} held=${[]} onPick=${onName} />
  <//>`;
}

/** One card alone seldom shows which Joker it is. @param {{onName: (card: string) => void, nth: string}} props */
export function WhichJoker({ onName, nth }) {
  return html`<div class="notice row" role="group" aria-label="Which Joker">
    <p class="grow">Is ${nth} Joker red or black?</p>
    <div class="row nowrap which-joker">
      <button type="button" onClick=${() => onName("RJ")}>Red</button>
      <button type="button" onClick=${() => onName("BJ")}>Black</button>
    </div>
  </div>`;
}
