/** Health, Stamina, effort and songs at a glance. */
import { html } from "../../lib.js";
import { span } from "./controls.js";

/** @import { CharacterSheet } from "./types.js" */

const MOST_PIPS = 20;

/** What is left of something small, as filled and empty dots. @param {{label: string, value: number, max: number}} props */
export function Pips({ label, value, max }) {
  return html`<span class="pips" role="img" aria-label="${label}: ${value} of ${max}">
    ${span(1, Math.min(MOST_PIPS, Math.max(max, value))).map((pip) => html`<i class=${pip <= value ? "full" : ""}></i>`)}
  </span>`;
}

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
