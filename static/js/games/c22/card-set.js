/** Choosing a set of cards: a deck's, or those that the Dealer adds or removes. */
import { CardRow } from "../../cards/card.js";
import { sortCards } from "../../cards/codes.js";
import { CardPad } from "../../cards/pad.js";
import { SetTools } from "../../cards/set-tools.js";
import { Dialog, Icon, Refusal } from "../../controls/index.js";
import { html, useEffect, useState } from "../../lib.js";

/** @import { Children } from "../../types.js" */

/**
 * A tap on the pad puts a card in or takes it out. Second copies are typed, and shown apart.
 * @param {object} props
 * @param {string} props.title
 * @param {string[]} props.initial
 * @param {(cards: string[]) => string} props.verb The words on the button that saves.
 * @param {(cards: string[]) => void} props.onSave
 * @param {() => void} props.onClose
 * @param {string} [props.deck] Dims the cards that are not in its draw pile.
 * @param {{name: string, cards: string[]}} [props.start] A set to start again from.
 * @param {import("../../controls/sending.js").Sender} [props.sender] Its refusal is shown by the button, until the set changes.
 * @param {Children} [props.children]
 */
export function CardSetDialog({ title, initial, verb, onSave, onClose, deck, start, sender, children }) {
  const [cards, setCards] = useState(initial);
  useEffect(() => sender?.clear(), [cards]);
  const twins = sortCards(cards.filter((code, index) => cards.indexOf(code) !== index));

  /** @param {string} code */
  function tap(code) {
    setCards((now) => (now.includes(code) ? now.filter((_, index) => index !== now.indexOf(code)) : [...now, code]));
  }

  const footer = html`${sender && html`<${Refusal} sender=${sender} />`}
    <button type="button" class="primary" disabled=${!cards.length} onClick=${() => onSave(cards)}>${verb(cards)}</button>`;
  return html`<${Dialog} title=${title} onClose=${onClose} footer=${footer} wide>
    ${children}
    <${CardPad} toggles held=${cards} deck=${deck} onPick=${tap} />
    ${twins.length > 0 && html`<div class="row"><span class="label">Second copies</span><${CardRow} cards=${twins} small /></div>`}
    <${SetTools} name=${title} kept=${cards} onCards=${setCards}>
      ${start && html`<button type="button" class="tool" onClick=${() => setCards(start.cards)}><${Icon} name="again" />${start.name}</button>`}
    <//>
  <//>`;
}
