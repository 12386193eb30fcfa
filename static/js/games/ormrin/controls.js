/** Compact controls, so that a whole check fits above the pad. */
import { html, useLayoutEffect, useRef, useState } from "../../lib.js";
import { Choice, signed } from "../../parts/controls.js";
import { Sheet } from "../../parts/sheet.js";

/** @import { Children, Fields } from "../../types.js" */

/** With a true minus sign. @param {number} value */
export function plain(value) {
  return value < 0 ? signed(value) : String(value);
}

/** The whole numbers from `least` to `most`. @param {number} least @param {number} most */
export function span(least, most) {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/**
 * @typedef {object} AmountProps
 * @property {string} label
 * @property {number | undefined} value
 * @property {number[]} values
 * @property {(value: number | undefined) => void} onChange
 * @property {(value: number) => string} [format]
 * @property {string} [unset] Names the choice of no number, where there is one.
 * @property {string} [hint]
 */

/** Any number in one tap, with no keyboard. @param {AmountProps & {onClose: () => void}} props */
export function NumberSheet({ label, value, values, onChange, onClose, format = plain, unset, hint }) {
  /** @param {number | undefined} number @param {string} text */
  function key(number, text) {
    const pick = () => {
      onChange(number);
      onClose();
    };
    return html`<button type="button" aria-pressed=${number === value} onClick=${pick}>${text}</button>`;
  }
  return html`<${Sheet} title=${label} onClose=${onClose}>
    ${hint && html`<p class="muted">${hint}</p>`}
    <div class="number-grid">${values.map((number) => key(number, format(number)))}</div>
    ${unset && key(undefined, unset)}
  <//>`;
}

/** A named number that opens its NumberSheet. @param {AmountProps & {disabled?: boolean}} props */
export function Amount({ disabled, ...props }) {
  const [open, setOpen] = useState(false);
  const { label, value, format = plain, unset } = props;
  return html`<button type="button" class="amount ${value ? "set" : ""}" disabled=${disabled} onClick=${() => setOpen(true)}>
      <small>${label}</small> <span>${value === undefined ? unset : format(value)}</span>
    </button>
    ${open && html`<${NumberSheet} ...${props} onClose=${() => setOpen(false)} />`}`;
}

/** A Choice of chips on one line, which scrolls sideways on a phone and keeps the chosen one in view.
 * @param {Fields} props */
export function Line({ class: kind = "", ...props }) {
  const line = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const chosen = /** @type {HTMLElement | null | undefined} */ (line.current?.querySelector("[aria-pressed=true]"));
    const chips = chosen?.parentElement;
    if (!chosen || !chips) return;
    const [left, right] = [chosen.offsetLeft, chosen.offsetLeft + chosen.offsetWidth];
    if (left < chips.scrollLeft || right > chips.scrollLeft + chips.clientWidth) chips.scrollLeft = left - 24;
  }, [String(props.value)]);
  return html`<div class="chip-line ${kind}" ref=${line}><${Choice} chips ...${props} /></div>`;
}

/** What is left of something small, as filled and empty dots. @param {{label: string, value: number, max: number}} props */
export function Pips({ label, value, max }) {
  return html`<span class="pips" role="img" aria-label="${label}: ${value} of ${max}">
    ${span(1, Math.min(20, Math.max(max, value))).map((pip) => html`<i class=${pip <= value ? "full" : ""}></i>`)}
  </span>`;
}

/** A typed whole number, for copying a sheet from paper.
 * @param {{label: string, value: number, onChange: (value: number) => void, min?: number}} props */
export function NumberField({ label, value, onChange, min = -9999 }) {
  // The text stays as typed, so that a field can be empty or hold a lone minus on the way to a number.
  const [text, setText] = useState(/** @type {string | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onInput({ currentTarget }) {
    setText(currentTarget.value);
    if (currentTarget.value && currentTarget.validity.valid) onChange(currentTarget.valueAsNumber);
  }
  return html`<label class="field number-field">
    <span class="label">${label}</span>
    <input type="number" inputmode=${min < 0 ? undefined : "numeric"} min=${min} max="9999" value=${text ?? value}
      onInput=${onInput} onBlur=${() => setText(null)}
      onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select()} />
  </label>`;
}
