/** What a hand does with its face cards, and with those that are stored. */
import { Card, CardRow, Words } from "../../../cards/card.js";
import { cardName, written } from "../../../cards/codes.js";
import { Choice, Dialog, figure } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";

/** @import { Drawn, Face, Side } from "../types.js" */

/** @type {Record<string, string>} */
const CHOICE_NAMES = { use: "Use", jack: "As Jack", store: "Store", discard: "Discard" };

/** @param {{side: Side, drawn: Drawn, onChange: (changes: Side) => void}} props */
export function FaceCards({ side, drawn, onChange }) {
  const [storing, setStoring] = useState("");
  const swapped = Object.entries(side.swaps ?? {}).flatMap(([card, old]) =>
    side.faces?.[card] === "store" ? [old] : [],
  );
  const spendable = drawn.stored.filter((card) => !swapped.includes(card));

  /** @param {string} card @param {Face["choice"]} choice @param {string} [old] The stored card that makes way. */
  function decide(card, choice, old) {
    setStoring("");
    if (choice === "store" && !drawn.free_slots && !old && side.faces?.[card] !== "store") return setStoring(card);
    const swaps = { ...side.swaps, [card]: /** @type {string} */ (old) };
    onChange({ faces: { ...side.faces, [card]: choice }, swaps });
  }

  return html`
    ${[...drawn.faces, ...drawn.spent]
      .filter(({ options }) => options.length > 1)
      .map(
        (face) =>
          html`<${FaceChoice} face=${face} onChange=${(/** @type {Face["choice"]} */ choice) => choice !== face.choice && decide(face.card, choice)} />`,
      )}
    ${drawn.suits.map(
      (suit) => html`<${CardChoice} label="Suit from" totals=${suit.totals} cards=${suit.cards} chosen=${[suit.chosen]}
        onChange=${(/** @type {string} */ card) => onChange({ suit_from: card })} />`,
    )}
    ${
      drawn.may_spend &&
      spendable.length > 0 &&
      html`<${CardChoice} label="Use a stored card" cards=${spendable} chosen=${side.spend ?? []}
        onChange=${(/** @type {string} */ card) => onChange({ spend: side.spend?.includes(card) ? [] : [card], suit_from: undefined })} />`
    }
    ${
      storing &&
      html`<${Dialog} title="Which stored card makes way?" onClose=${() => setStoring("")}>
        <${CardRow} cards=${spendable} verb="Swap out" onTap=${(/** @type {number} */ index) => decide(storing, "store", spendable[index])} />
        <button type="button" onClick=${() => decide(storing, "discard")}>None: discard the ${cardName(storing)}</button>
      <//>`
    }
  `;
}

/** @param {number | null | undefined} total */
function makes(total) {
  return typeof total === "number" ? `makes ${figure(total)}` : undefined;
}

/** @param {{face: Face, onChange: (choice: string) => void}} props */
function FaceChoice({ face, onChange }) {
  const options = face.options.map(({ choice, total }) => ({
    value: choice,
    name: CHOICE_NAMES[choice],
    hint: makes(total),
  }));
  return html`<div class="c22-face">
    <${Card} code=${face.card} small />
    <${Choice} label=${cardName(face.card)} hideLabel options=${options} value=${face.choice} onChange=${onChange} />
  </div>`;
}

/** @param {{label: string, cards: string[], chosen: string[], totals?: Record<string, number | null>,
 *   onChange: (card: string) => void}} props */
function CardChoice({ label, cards, chosen, totals, onChange }) {
  const options = [...new Set(cards)].map((value) => ({
    value,
    name: html`<${Words} text=${written(value)} />`,
    hint: makes(totals?.[value]),
  }));
  return html`<div class="c22-inline"><${Choice} label=${label} chips options=${options} value=${chosen} onChange=${onChange} /></div>`;
}
