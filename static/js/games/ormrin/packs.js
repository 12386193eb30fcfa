/** In place of decks, of which this game keeps none: what to draw from. */
import { html } from "../../lib.js";
import { isGm } from "../../sync/index.js";
import { MethodChoice, method } from "./draws.js";
import { facts } from "./people.js";

/** @type {Record<string, string>} */
const NEEDED = {
  cards: "Take one suit from a pack, with no Jokers. Each card goes back before the next is drawn.",
  dice: "Take four six-sided dice.",
  tarot: "Part the major arcana from the minor. The card goes back after each draw.",
};
const WHO_DRAWS = { wide: "Humans and lower beings", tight: "Higher beings" };

export function NoDecks() {
  return html`<section class="panel stack" aria-label="What to draw from">
    <h3>What to draw from</h3>
    ${isGm() && html`<${MethodChoice} />`}
    <p>${NEEDED[method()]}</p>
    ${Object.entries(WHO_DRAWS).map(([width, who]) => {
      const { recipe, lowest, highest } = facts().draws[method()][width];
      return html`<p><strong>${who} draw ${width}:</strong> ${recipe}. That gives ${lowest} to ${highest}.</p>`;
    })}
    <p class="muted">Nothing runs out, so there are no piles to keep.</p>
  </section>`;
}
