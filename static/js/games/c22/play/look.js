/** Recording what a Queen's or a King's look showed. */
import { Card } from "../../../cards/card.js";
import { cardName } from "../../../cards/codes.js";
import { HandEntry, NO_CARDS } from "../../../cards/hand-entry.js";
import { Choice, Dialog, Refusal, toggled, useSender } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useSignal, useState } from "../../../lib.js";
import { state } from "../../../sync/index.js";

const ENDS = [
  { value: false, name: "Kept on top" },
  { value: true, name: "Sent under" },
];

/** `card` is the Queen or King that earned it. @param {{deck: string, card: string, onClose: () => void}} props */
export function LookDialog({ deck, card, onClose }) {
  const { power, cards: size } = game().info.facts.looks[card];
  const held = useSignal(NO_CARDS);
  const [seen, setSeen] = useState(/** @type {string[] | null} */ (null));
  const [under, setUnder] = useState(/** @type {number[]} */ ([]));
  const sender = useSender(onClose);
  const isKing = power === "king";

  /** @param {string[]} cards */
  function record(cards) {
    const sent = (/** @type {boolean} */ down) => cards.filter((_, index) => under.includes(index) === down);
    sender.send({ kind: "look", deck, power, cards: sent(false), under_cards: sent(true) });
  }

  const hand = { name: "Next card first", expected: Math.min(size, state().decks[deck].places.draw.length), deck };
  const footer = seen && html`<button type="button" class="primary" onClick=${() => record(seen)}>Record</button>`;
  return html`<${Dialog} title="A ${isKing ? "King" : "Queen"}’s look" onClose=${onClose} footer=${footer} wide>
    ${!seen && html`<p class="muted">Only you see them.${!isKing && " Enter them as you put them back."}</p>`}
    <${Refusal} sender=${sender} />
    ${
      seen
        ? seen.map(
            (code, index) => html`<div class="c22-face">
              <${Card} code=${code} small />
              <${Choice} label=${cardName(code)} hideLabel options=${ENDS} value=${under.includes(index)}
                onChange=${(/** @type {boolean} */ down) => down !== under.includes(index) && setUnder(toggled(under, index))} />
            </div>`,
          )
        : html`<${HandEntry} hands=${[hand]} held=${held} busy=${sender.busy} camera=${false} onChange=${sender.clear}
            onComplete=${(/** @type {string[][]} */ [cards]) => (isKing && cards.length === hand.expected ? setSeen(cards) : record(cards))} />`
    }
  <//>`;
}
