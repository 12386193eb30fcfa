/** Moving points between shares that always add up to their total. */

import { Badge } from "../../../characters/colours.js";
import { Stepper } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { sheetOf } from "../sides.js";

/** @import { Children } from "../../../types.js" */

/**
 * Set one share. What it gains comes first from what the others have beyond their `needs`, and then from the last of them.
 * What it gives up goes to the next that is short.
 * @param {Record<string, number>} shares @param {string} key @param {number} value
 * @param {Record<string, number | null>} needs
 */
export function withShare(shares, key, value, needs) {
  const next = { ...shares };
  const others = Object.keys(shares).filter((other) => other !== key);
  const need = (/** @type {string} */ other) => needs[other] ?? 0;
  /** @param {string} other @param {number} amount */
  function take(other, amount) {
    next[other] -= amount;
    next[key] += amount;
  }
  if (value < next[key]) {
    for (const other of others) take(other, -Math.min(next[key] - value, Math.max(0, need(other) - next[other])));
    take(others[others.length - 1], value - next[key]);
    return next;
  }
  const isShort = (/** @type {string} */ other) => next[other] < need(other);
  for (const other of others)
    take(other, Math.min(value - next[key], next[other] - (isShort(other) ? 0 : need(other))));
  for (const other of others.reverse()) take(other, Math.min(value - next[key], next[other]));
  return next;
}

/**
 * One share as a number and a slider, with the amounts that are worth a single tap.
 * @param {{label: string, name?: Children, tone: string, value: number, most: number, quick: [string, number | null][],
 *   onChange: (value: number) => void}} props
 */
export function Amount({ label, name = label, tone, value, most, quick, onChange }) {
  const onInput = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    onChange(event.currentTarget.valueAsNumber);
  return html`<div class="amount ${tone}" role="group" aria-label=${label}>
    <span class="amount-name one-line">${name}</span>
    <${Stepper} label=${label} value=${value} min=${0} max=${most} onChange=${onChange} />
    <input type="range" aria-label=${label} min="0" max=${most} value=${value} onInput=${onInput} />
    <span class="row nowrap">
      ${quick.map(
        ([word, amount]) =>
          amount !== null &&
          html`<button type="button" aria-pressed=${value === amount} disabled=${amount > most} onClick=${() => onChange(amount)}>
            ${word} <small>${amount}</small>
          </button>`,
      )}
    </span>
  </div>`;
}

/** Damage or healing, shared among several.
 * @param {{people: {key: string, id: string, name: string, enough: number | null}[], portions: Record<string, number>,
 *   tone: string, onChange: (portions: Record<string, number>) => void}} props */
export function Portions({ people, portions, tone, onChange }) {
  const total = Object.values(portions).reduce((sum, points) => sum + points, 0);
  const needs = Object.fromEntries(people.map(({ key, enough }) => [key, enough]));
  return people.map(
    ({ key, id, name, enough }) => html`<${Amount} label=${name} tone=${tone} value=${portions[key]} most=${total}
      name=${html`<${Badge} id=${id} name=${name} foe=${sheetOf({ character: id })?.npc} /> <bdi>${name}</bdi>`} quick=${[["Just enough", enough || null]]}
      onChange=${(/** @type {number} */ value) => onChange(withShare(portions, key, value, needs))} />`,
  );
}
