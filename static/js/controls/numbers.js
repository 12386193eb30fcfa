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

const MOST = 9999;

/** A typed number, for copying a sheet from paper. An `optional` one is undefined while the field is empty.
 * Anything else stays as typed, is marked, and fails `fieldsAreRight`. Other props go to the input.
 * @param {{label: string, value?: number | null, onChange: (value?: number) => void, min?: number, optional?: boolean,
 *   required?: boolean}} props */
export function NumberField({ label, value, onChange, min = 0, optional = false, ...rest }) {
  // The text stays as typed, so that it can be empty or a lone minus on the way to a number.
  const [typed, setTyped] = useState(/** @type {{text: string, isRight: boolean} | null} */ (null));
  // Only what was typed is judged: a stored number that is out of range must not keep its sheet from being saved.
  const isWrong = typed ? !typed.isRight : rest.required && value === undefined;
  const problem = isWrong ? `${label} takes a whole number from ${figure(min)} to ${MOST}.` : undefined;

  /** @param {{currentTarget: HTMLInputElement}} event */
  function onInput({ currentTarget: input }) {
    const isRight = input.validity.valid && (optional || input.value !== "");
    setTyped({ text: input.value, isRight });
    const number = input.value ? input.valueAsNumber : undefined;
    if (isRight && number !== value) onChange(number);
  }

  return html`<label class="field number-field">
    <span class="label">${label}</span>
    <input type="number" inputmode=${min < 0 ? undefined : "numeric"} value=${typed?.text ?? value ?? ""}
      min=${min} max=${MOST} aria-invalid=${Boolean(typed && problem)}
      title=${problem} data-problem=${problem} onInput=${onInput} onBlur=${() => problem || setTyped(null)} ...${rest}
      onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select()} />
  </label>`;
}
