/** Health, Stamina, effort and songs at a glance. */
import { drawerOf } from "../../../contest/calls.js";
import { span } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { sheetOf } from "../people.js";

const MOST_PIPS = 20;

/** What is left of something small, as filled and empty dots. @param {{label: string, value: number, max: number}} props */
export function Pips({ label, value, max }) {
  return html`<span class="pips" role="img" aria-label="${label}: ${value} of ${max}">
    ${span(1, Math.min(MOST_PIPS, Math.max(max, value))).map((pip) => html`<i class=${pip <= value ? "full" : ""}></i>`)}
  </span>`;
}

/** @param {{character: string}} props */
export function Condition({ character }) {
  const tag = drawerOf({ character })?.condition ?? (sheetOf({ character })?.strain ? "Needs a short rest" : null);
  return tag && html`<span class="tag">${tag}</span>`;
}
