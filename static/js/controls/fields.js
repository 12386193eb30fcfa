/** Form controls with 44 px targets. */
import { html, useLayoutEffect, useRef } from "../lib.js";
import { isolated } from "./bidi.js";
import { toast } from "./toast.js";

/** @import { Children } from "../types.js" */

/** With a true minus sign. @param {number} value */
export function figure(value) {
  return String(value).replace("-", "−");
}

/** "+2", "−1" or "0". @param {number} value */
export function signed(value) {
  return value > 0 ? `+${value}` : figure(value);
}

/**
 * One of a few options, as joined segments, or with `chips` as loose ones that wrap, or that `scrolls` on one line.
 * An option that is a character has their `colour`, from `knownColour`.
 * Where `value` is an array, each option in it shows as chosen; `onChange` always gets the one that was tapped.
 * @template T
 * @param {{label: string, options: {value: T, name: Children, hint?: Children, colour?: string}[], value: T | T[],
 *   onChange: (value: T) => void, chips?: boolean, scrolls?: boolean, hideLabel?: boolean, children?: Children}} props
 */
export function Choice({
  label,
  options,
  value,
  onChange,
  chips = false,
  scrolls = false,
  hideLabel = false,
  children,
}) {
  const chosen = Array.isArray(value) ? value : [value];
  return html`<div class="field" role="group" aria-label=${label}>
    ${!hideLabel && html`<span class="label" aria-hidden="true">${isolated(label)}</span>`}
    <div class="${chips ? "chips" : "segments"} ${scrolls ? "scroll-line" : ""}">
      ${options.map(
        (option) => html`<button type="button" aria-pressed=${chosen.includes(option.value)}
          onClick=${() => onChange(option.value)}>
          <span>${option.colour && html`<span class="spot" style=${{ "--who": option.colour }}></span>`}${isolated(option.name)}</span>${option.hint !== undefined && html` <small>${option.hint}</small>`}
        </button>`,
      )}
      ${children}
    </div>
  </div>`;
}

/** `list` with `item` taken out if it was there, else added. @template T @param {T[]} list @param {T} item */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** @param {{label: string, checked: boolean, onChange: (checked: boolean) => void, hint?: string}} props */
export function Switch({ label, checked, onChange, hint }) {
  return html`<button type="button" class="switch" role="switch" aria-checked=${checked}
    onClick=${() => onChange(!checked)}>
    <span>${isolated(label)}${hint && html`<small>${isolated(hint)}</small>`}</span><span class="switch-track"></span>
  </button>`;
}

/**
 * A labelled line of text, or with `rows` several. `focus` brings up the keyboard, so use it only after a tap
 * that asked to type. `problem` is for `fieldsAreRight`. Other props go to the input.
 * @param {{label: string, value: string, onChange: (value: string) => void, rows?: number, focus?: boolean,
 *   required?: boolean, problem?: string}} props
 */
export function TextField({ label, value, onChange, rows, focus = false, problem, ...rest }) {
  const missing = rest.required && !value.trim() ? `${label} cannot be left empty.` : undefined;
  const input = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // After the dialog around it has opened, and still within the tap, as iOS requires.
    if (focus) queueMicrotask(() => input.current?.focus());
  }, [focus]);
  const onInput = (/** @type {{currentTarget: HTMLInputElement}} */ event) => onChange(event.currentTarget.value);
  return html`<label class="field">
    <span class="label">${label}</span>
    <${rows ? "textarea" : "input"} ref=${input} rows=${rows} dir="auto" autocomplete="off" value=${value}
      onInput=${onInput} data-problem=${problem ?? missing} ...${rest} />
  </label>`;
}

/** The `problem` of a field whose text counts only once its Add button is tapped. @param {string} text */
export function notAdded(text) {
  return text.trim() ? `“${text.trim()}” is not on the sheet yet: tap Add, or clear the field.` : undefined;
}

/** The fields whose text would be lost or changed if they were saved now. @param {Element | null} [within] */
export function wrongFields(within) {
  return /** @type {HTMLElement[]} */ ([...(within?.querySelectorAll("[data-problem]") ?? [])]);
}

/** Ask before saving a dialog or leaving one of its steps. If a field is wrong, it goes there and says why. */
export function fieldsAreRight() {
  const [field] = wrongFields([...document.querySelectorAll("dialog[open]")].at(-1));
  if (!field) return true;
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  toast(field.dataset.problem ?? "", { bad: true });
  return false;
}

/** A form that Enter submits without a page load. @param {{onSubmit: () => void, children?: Children}} props */
export function Form({ onSubmit, children, ...rest }) {
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    event.stopPropagation();
    onSubmit();
  }
  return html`<form class="stack" onSubmit=${submit} ...${rest}>${children}</form>`;
}

/** A bar for life, Health or Stamina. A `vague` one tells a screen reader no more than it shows.
 * @param {{label: string, value: number, max: number, vague?: boolean}} props */
export function Meter({ label, value, max, vague }) {
  const share = Math.max(0, Math.min(1, value / (max || 1)));
  const amount = vague ? `${Math.round(share * 100)}%` : `${value} of ${max}`;
  return html`<span class="meter ${share <= 0.34 ? "low" : ""}" role="img" aria-label="${label}: ${amount}">
    <span style=${{ width: `${share * 100}%` }}></span>
  </span>`;
}
