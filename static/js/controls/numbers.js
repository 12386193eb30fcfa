/** Choosing or typing a whole number. */
import { html, useState } from "../lib.js";
import { Choice, figure } from "./fields.js";

/** The whole numbers from `least` to `most`. @param {number} least @param {number} most */
export function span(least, most) {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/** Any of `values` in one tap, with no keyboard. Other props go to the Choice.
 * @param {{values: number[], format?: (value: number) => string}} props */
export function NumberGrid({ values, format = figure, ...props }) {
  const options = values.map((value) => ({ value, name: format(value) }));
  return html`<div class="number-grid"><${Choice} chips options=${options} ...${props} /></div>`;
}

/** A typed number, for copying a sheet from paper. An `optional` one is undefined while the field is empty.
 * Other props go to the input.
 * @param {{label: string, value?: number | null, onChange: (value?: number) => void, min?: number, optional?: boolean}} props */
export function NumberField({ label, value, onChange, min = 0, optional = false, ...rest }) {
  // The text stays as typed, so that it can be empty or a lone minus on the way to a number.
  const [text, setText] = useState(/** @type {string | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onInput({ currentTarget: input }) {
    setText(input.value);
    if (input.value && input.validity.valid) onChange(input.valueAsNumber);
    else if (optional && !input.value) onChange(undefined);
  }
  return html`<label class="field number-field">
    <span class="label">${label}</span>
    <input type="number" inputmode=${min < 0 ? undefined : "numeric"} min=${min} max="9999" value=${text ?? value ?? ""}
      onInput=${onInput} onBlur=${() => setText(null)} ...${rest}
      onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select()} />
  </label>`;
}
