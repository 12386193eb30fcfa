/** The pad for a side of a flip, whose keys are its character's hand where cards are played from one. */
import { Card } from "../../../cards/card.js";
import { CardPad } from "../../../cards/pad.js";
import { html, useState } from "../../../lib.js";
import { DeckPad, uncovered } from "../table.js";
import { flipRules } from "./flip-setup.js";

/** @import { PadProps } from "../../../cards/pad.js" */

/** @param {{character?: string | null}} side */
export const playsFromHand = ({ character }) => Boolean(character) && flipRules().source === "hand";

/** A character's hand as the keys, with the whole pad a tap away. @param {PadProps & {character: string}} props */
function HandPad({ character, ...props }) {
  const [isWhole, setWhole] = useState(false);
  const cards = uncovered(character).flatMap(({ deck, card }) => (deck === props.deck ? card : []));
  if (isWhole || !cards.length) return html`<${DeckPad} ...${props} />`;
  const copies = (/** @type {string[]} */ among, /** @type {string} */ code) => among.filter((x) => x === code).length;
  const face = (/** @type {string} */ code) => html`<${Card} code=${code} />`;
  return html`<${CardPad} name="Hand" held=${props.held} keys=${[{ name: "hand", class: "from-hand", codes: [...new Set(cards)], face }]}
      repeats onPick=${(/** @type {string} */ code) => copies(props.held ?? [], code) < copies(cards, code) && props.onPick(code)} />
    <button type="button" class="quiet" onClick=${() => setWhole(true)}>Another card</button>`;
}

/** One component for each character, so that a redraw does not replace the pad. @type {Map<string, typeof DeckPad>} */
const handPads = new Map();

/** @param {{character?: string | null}} side */
function padFor(side) {
  const character = side.character ?? "";
  if (!playsFromHand(side)) return DeckPad;
  if (!handPads.has(character))
    handPads.set(character, (props) => html`<${HandPad} character=${character} ...${props} />`);
  return handPads.get(character);
}

/** @param {{character?: string | null}} side */
export function sourceOf(side) {
  const holds = playsFromHand(side) ? uncovered(side.character ?? "").map(({ card }) => card) : undefined;
  return { pad: padFor(side), holds };
}
