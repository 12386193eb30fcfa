/** A whole number that is changed a tap at a time, or typed. */
import { html, useLayoutEffect, useRef, useState } from "../lib.js";
import { isolated } from "./bidi.js";
import { figure } from "./fields.js";
import { Icon } from "./icons.js";
import { toast } from "./toast.js";

const MINUS = /^\s*[-−–]/;

/** NaN for anything but a whole number, with or without a sign. @param {string} text */
function wholeNumber(text) {
  const plain = text.normalize("NFKC").replace(MINUS, "-").trim();
  return /^[+-]?\d+$/.test(plain) ? Number(plain) || 0 : Number.NaN;
}

/**
 * `format` words the number: pass `signed` for a modifier. What is typed counts from Enter or the next tap, so that
 * `onChange` never gets half a number. Anything else stays as typed, is marked, and fails `fieldsAreRight`.
 * @param {{label: string, value: number, onChange: (value: number) => void, min?: number, max?: number,
 *   format?: (value: number) => string, hint?: string}} props
 */
export function Stepper({ label, value, onChange, min = -99, max = 99, format = figure, hint }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const [isRefused, setRefused] = useState(false);
  const keys = useRef(/** @type {HTMLElement | null} */ (null));
  const shown = String(format(value));
  const text = typed ?? shown;
  const number = typed?.trim() ? wholeNumber(typed) : value;
  const isRight = number === value || (number >= min && number <= max);
  const problem = `${label} takes a whole number from ${figure(min)} to ${figure(max)}. It is still ${shown}.`;
  const current = isRight ? number : value;

  /** @param {string | null} next */
  function type(next) {
    setTyped(next);
    setRefused(false);
  }

  /** @param {number} next */
  function set(next) {
    type(null);
    if (next !== value) onChange(next);
  }

  function settle() {
    if (isRight) return set(number);
    setRefused(true);
    toast(problem, { bad: true });
  }

  // On iOS a tap on a button leaves the focus in the field.
  useLayoutEffect(() => {
    if (typed === null || isRefused) return;
    const onPress = (/** @type {Event} */ { target }) =>
      keys.current?.contains(/** @type {Node} */ (target)) || settle();
    addEventListener("pointerdown", onPress);
    return () => removeEventListener("pointerdown", onPress);
  });

  /** @param {KeyboardEvent & {currentTarget: HTMLInputElement}} event */
  function onKeyDown(event) {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    if (!step) settle();
    else if (step > 0 ? current < max : current > min) set(current + step);
  }

  /** @param {Event} event */
  const keepFocus = (event) => event.preventDefault();
  // A phone's number keys have no minus, so while a number is typed this key is one.
  const less =
    typed !== null && min < 0
      ? html`<button type="button" class="square" aria-label="${label}: change the sign" data-repeats onMouseDown=${keepFocus}
          onClick=${() => type(MINUS.test(text) ? text.replace(MINUS, "") : `−${text.replace("+", "")}`)}>±</button>`
      : html`<button type="button" class="square" aria-label="${label}: less" disabled=${current <= min} data-repeats
          onClick=${() => set(current - 1)}><${Icon} name="minus" /></button>`;

  return html`<div class="stepper" role="group" aria-label=${label}>
    <span class="stepper-label">${isolated(label)}${hint && html`<small>${isolated(hint)}</small>`}</span>
    <span class="stepper-keys" ref=${keys}>
      ${less}
      <input role="spinbutton" inputmode="numeric" enterkeyhint="done" autocomplete="off" maxlength="8" dir="ltr"
        aria-label=${label} aria-valuenow=${value} aria-valuemin=${min} aria-valuemax=${max} aria-valuetext=${text}
        aria-invalid=${isRefused} data-problem=${isRight ? undefined : problem} readonly=${min === max && value === min}
        style=${{ "--digits": text.length }} value=${text} onKeyDown=${onKeyDown}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => type(event.currentTarget.value)}
        onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select()}
        onBlur=${() => typed === null || isRefused || settle()} />
      <button type="button" class="square" aria-label="${label}: more" disabled=${current >= max} data-repeats
        onClick=${() => set(current + 1)}><${Icon} name="plus" /></button>
    </span>
  </div>`;
}
