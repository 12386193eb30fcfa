/** Choosing a number that comes from the players' book, and so has no known top. */
import { Dialog, fieldsAreRight, figure, NumberGrid, Stepper, span } from "../../controls/index.js";
import { html, useState } from "../../lib.js";

/** One tap picks a number below `more`, and the last key asks for any other. Other props go to the NumberGrid.
 * @param {{label: string, value?: number | null, more?: number, min?: number, onChange: (value: number) => void}} props */
export function NumberPicker({ more = 12, min = 0, ...props }) {
  const { label, value, onChange } = props;
  const [typed, setTyped] = useState(/** @type {number | null} */ (null));
  const other = typeof value === "number" && (value < 1 || value >= more) ? value : null;

  function use() {
    if (!fieldsAreRight()) return;
    if (typed !== null && typed !== value) onChange(typed);
    setTyped(null);
  }

  return html`<${NumberGrid} ...${props} values=${span(1, more - 1)}>
      <button type="button" aria-pressed=${other !== null} onClick=${() => setTyped(other ?? more)}>
        ${other === null ? `${more}+` : figure(other)}<span class="sr-only"> or another</span>
      </button>
    <//>
    ${
      typed !== null &&
      html`<${Dialog} title=${label} onClose=${() => setTyped(null)}
        footer=${html`<button type="button" class="primary" onClick=${use}>Use this number</button>`}>
        <${Stepper} label="Number" value=${typed} min=${min} max=${999} onChange=${setTyped} />
      <//>`
    }`;
}
