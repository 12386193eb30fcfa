/** Decks of any make-up: cards added or taken out, and prompts. */
import { CardRow } from "../../cards/card.js";
import { counted } from "../../cards/codes.js";
import { CardPad } from "../../cards/pad.js";
import { keysFor, TarotPad } from "../../cards/tarot-pad.js";
import { Choice, Dialog, Refusal, useSender } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { EditPrompts } from "../../on-demand.js";
import { isGm, mayUseDeck } from "../../sync/index.js";

/** @import { Deck } from "../../types.js" */

/** @param {{id: string, deck: Deck}} props */
export function DeckExtras({ id, deck }) {
  const [change, setChange] = useState("");
  if (!mayUseDeck(id)) return null;
  return html`<div class="row fill">
      <button type="button" onClick=${() => setChange("add")}>Add cards</button>
      <button type="button" onClick=${() => setChange("take")}>Take cards out</button>
      ${isGm() && html`<${EditPrompts} deck=${id} />`}
    </div>
    ${change && html`<${ChangeCards} id=${id} deck=${deck} adds=${change === "add"} onClose=${() => setChange("")} />`}`;
}

/** Cards join the draw pile, or leave it for good. @param {{id: string, deck: Deck, adds: boolean, onClose: () => void}} props */
function ChangeCards({ id, deck, adds, onClose }) {
  const [cards, setCards] = useState(/** @type {string[]} */ ([]));
  const [isTarot, setTarot] = useState(false);
  const sender = useSender(onClose);
  const places = adds ? { source: null, to: "draw" } : { source: "draw", to: null };
  const onPick = (/** @type {string} */ code) => setCards((now) => [...now, code]);
  const pads = [
    { value: false, name: "Playing cards" },
    { value: true, name: "Tarot" },
  ];
  const footer = html`<${Refusal} sender=${sender} /><button type="button" class="primary" disabled=${!cards.length || sender.busy}
    onClick=${() => sender.send({ kind: "move", deck: id, cards, ...places })}>
    ${adds ? "Add" : "Take out"} ${counted(cards.length)}
  </button>`;

  return html`<${Dialog} title=${adds ? "Add cards" : "Take cards out"} onClose=${onClose} footer=${footer} wide tall>
    ${
      adds
        ? html`<${Choice} label="Pack" hideLabel options=${pads} value=${isTarot} onChange=${setTarot} />
          <${isTarot ? TarotPad : CardPad} held=${cards} onPick=${onPick} />`
        : html`<${CardPad} keys=${keysFor(deck.places.draw)} deck=${id} held=${cards} onPick=${onPick} />`
    }
    <${CardRow} cards=${cards} small verb="Leave out" onTap=${(/** @type {number} */ index) => setCards(cards.toSpliced(index, 1))} />
  <//>`;
}
