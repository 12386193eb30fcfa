/** Moving points between shares that always add up to their total. */

import { Words } from "../../../cards/card.js";
import { useOnSweep } from "../../../cards/watched.js";
import { Badge } from "../../../characters/colours.js";
import { Stepper } from "../../../controls/index.js";
import { html, useRef } from "../../../lib.js";
import { trouble, useAnswer } from "../../../sync/index.js";
import { sheetOf } from "../sides.js";

/** @import { Children, Fields, Json } from "../../../types.js" */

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

/** The rules' latest answer about a sharing, and whether it is for this very `body`.
 * @param {string} question @param {Fields} body @returns {[Json, boolean]} */
export function useForesight(question, body) {
  const answer = useAnswer(question, body, { delay: 40, perishable: true, corrects: true });
  const last = useRef(answer);
  last.current = answer ?? last.current;
  return [last.current, Boolean(answer)];
}

/** In place of the shares, until the rules have answered. */
export function AddingUp() {
  const words = trouble.value ? "The totals are added up once Deckhand can be reached." : "Adding up the totals.";
  return html`<p class="empty muted" role="status">${words}</p>`;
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

/** What would change. Of a veiled character only the points are known.
 * @param {{text: string} | null} lead @param {[string, number][]} hits By character. */
export function foretold(lead, hits, verb = "takes") {
  const veiled = [
    ...new Set(hits.filter(([id, points]) => points && sheetOf({ character: id })?.veiled).map(([id]) => id)),
  ];
  const sum = (/** @type {string} */ id) =>
    hits.reduce((total, [other, points]) => total + (other === id ? points : 0), 0);
  const clauses = veiled.map((id) => `${sheetOf({ character: id })?.name} ${verb} ${sum(id)}`);
  return [...clauses, lead?.text].filter(Boolean).join("; ") || "Nobody’s life changes";
}

/** What would come of it, and the button that makes it so. It stays in view.
 * @param {{text: string, onSweep?: (() => void) | false, children?: Children}} props */
export function Foreseen({ text, onSweep, children }) {
  useOnSweep(onSweep || null);
  return html`<div class="foreseen column">
    <p class="serif" role="status"><small class="label">If scored like this</small> <${Words} text=${text} /></p>
    ${children}
  </div>`;
}
