/** Compact controls, so that a whole check fits above the pad. */
import { Choice, Dialog, figure, NumberGrid, useChosenInView } from "../../controls/index.js";
import { html, useState } from "../../lib.js";

/** @import { Fields } from "../../types.js" */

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
export function NumberDialog({ label, value, values, onChange, onClose, format = figure, unset, hint }) {
  /** @param {number} [number] */
  function pick(number) {
    onChange(number);
    onClose();
  }
  return html`<${Dialog} title=${label} onClose=${onClose}>
    ${hint && html`<p class="muted">${hint}</p>`}
    <${NumberGrid} label=${label} hideLabel values=${values} format=${format} value=${value} onChange=${pick} />
    ${unset && html`<button type="button" aria-pressed=${value === undefined} onClick=${() => pick()}>${unset}</button>`}
  <//>`;
}

/** A named number that opens its NumberDialog. @param {AmountProps & {disabled?: boolean}} props */
export function Amount({ disabled, ...props }) {
  const [open, setOpen] = useState(false);
  const { label, value, format = figure, unset } = props;
  return html`<button type="button" class="amount ${value ? "set" : ""}" disabled=${disabled} onClick=${() => setOpen(true)}>
      <small>${label}</small> <span>${value === undefined ? unset : format(value)}</span>
    </button>
    ${open && html`<${NumberDialog} ...${props} onClose=${() => setOpen(false)} />`}`;
}

/** A Choice of chips on one line. @param {Fields} props */
export function Line({ class: kind = "", ...props }) {
  return html`<div class="chip-line ${kind}" ref=${useChosenInView([String(props.value)])}><${Choice} chips scrolls ...${props} /></div>`;
}
