/** Saying what a card really is, and having the camera remember it. */
import { CardRow } from "../../cards/card.js";
import { cardName } from "../../cards/codes.js";
import { CardPad } from "../../cards/pad.js";
import { Dialog, Icon, toastError } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { teach } from "../reading/scanning.js";
import { overlaps } from "./outlines.js";
import { CloseUp } from "./picture.js";
import { choicesFor, isJoker } from "./remarks.js";

/** @import { Children, Component } from "../../types.js" */
/** @import { Item, Photo } from "../types.js" */

/** The items with one of them named, or taken out for null. One that is new goes last.
 * @param {Item[]} items @param {Item} item @param {string | null} card */
export function renamed(items, item, card) {
  if (!card) return items.filter(({ id }) => id !== item.id);
  const corrected = item.corrected || card !== item.card || (isJoker(card) && !item.sure);
  const choices = item.card ? [item.card, ...item.choices] : item.choices;
  const named = { ...item, card, sure: true, corrected, choices };
  const isNew = items.every(({ id }) => id !== item.id);
  return isNew ? [...items, named] : items.map((other) => (other.id === item.id ? named : other));
}

/**
 * One tap names the card. `onName` gets null for something that is no card. `children` are more tools.
 * @param {{photo: Photo, item: Item, deck: string | null, onName: (card: string | null) => void, onClose: () => void,
 *   pad?: Component, children?: Children}} props
 */
export function Naming({ photo, item, deck, onName, onClose, pad = CardPad, children }) {
  const choices = choicesFor(item, deck);
  const isInHand = Boolean(item.card || item.outline);
  return html`<${Dialog} title=${isInHand ? "Which card is this?" : "Add a card"} onClose=${onClose} wide>
    ${
      isInHand &&
      html`<div class="naming">
        <${CloseUp} photo=${photo} item=${item} />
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

/** The offer to teach a card that the player has corrected. @param {{photo: Photo, item: Item, items: Item[]}} props */
export function Remember({ photo, item, items }) {
  const [progress, setProgress] = useState("offered");
  const { card, outline } = item;
  if (!card || !outline) return null;
  if (!showsWhole(item, items)) {
    return isJoker(card) ? html`<p class="muted">Lay a Joker apart, and the camera can remember it.</p>` : null;
  }

  const remember = async () => {
    setProgress("sending");
    try {
      await teach(photo.blob, card, outline);
      setProgress("done");
    } catch (error) {
      toastError(error);
      setProgress("offered");
    }
  };

  if (progress === "done") {
    return html`<p class="muted" role="status"><${Icon} name="check" /> The camera knows this ${cardName(card)} now.</p>`;
  }
  return html`<div class="row">
    <p class="grow">Know this ${cardName(card)} next time?</p>
    <button type="button" disabled=${progress === "sending"} onClick=${remember}>Remember it</button>
  </div>`;
}

/** A card that another overlaps would be learnt with a piece of that one. @param {Item} item @param {Item[]} items */
function showsWhole(item, items) {
  const inPicture = item.outline?.flat().every((fraction) => fraction > -0.02 && fraction < 1.02);
  return inPicture && !overlaps(item, items);
}
