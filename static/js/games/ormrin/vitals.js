/** Health and Stamina at a glance. */
import { html } from "../../lib.js";
import { Pips } from "./controls.js";

/** @import { CharacterSheet } from "./shapes.js" */

/** @param {{sheet: CharacterSheet | undefined}} props */
export function Vitals({ sheet }) {
  if (!sheet) return null;
  return html`<span class="vitals">
    <${Pips} label="Health" value=${sheet.health} max=${sheet.max_health} />
    <${Pips} label="Stamina" value=${sheet.stamina} max=${sheet.max_stamina} />
  </span>`;
}

/** @param {{sheet: CharacterSheet}} props */
export function Condition({ sheet: { health, stamina, strain } }) {
  const tags = [
    health <= 0 && "No Health",
    stamina < 0 && "Unconscious",
    stamina === 0 && "Free actions only",
    stamina > 0 && strain > 0 && "Needs a short rest",
  ];
  return html`${tags.map((tag) => tag && html`<span class="tag">${tag}</span>`)}`;
}
