/** Drawn cards, each beside its prompts. */
import { Card } from "../../../cards/card.js";
import { cardName } from "../../../cards/codes.js";
import { html } from "../../../lib.js";

/** @param {{prompts: import("../../../types.js").Api["CardPrompts"][]}} props */
export function Prompts({ prompts }) {
  return html`<ul class="prompts bare-list" aria-label="Prompts">
    ${prompts.map(
      ({ card, texts }) => html`<li>
        <${Card} code=${card} />
        <div>
          ${texts.map((text) => html`<p dir="auto">${text}</p>`)}
          ${!texts.length && html`<p class="muted" aria-hidden="true">${cardName(card)}</p>`}
        </div>
      </li>`,
    )}
  </ul>`;
}
