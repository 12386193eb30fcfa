/** A line that appears for a moment and needs no answer. */
import { Words } from "../cards/card.js";
import { html, signal } from "../lib.js";

/** @import { Signal } from "../types.js" */

/** @type {Signal<{text: string, bad: boolean} | null>} */
const shown = signal(null);
let timer = 0;

/** The open dialogs, topmost last. Nothing outside a modal dialog is seen or announced, so the top one shows the toast.
 * @type {Signal<object[]>} */
export const layers = signal([]);

/** @param {string} text @param {{bad?: boolean}} [options] */
export function toast(text, { bad = false } = {}) {
  shown.value = { text, bad };
  clearTimeout(timer);
  timer = setTimeout(clear, bad ? 7000 : 2500 + 25 * text.length);
}

function clear() {
  shown.value = null;
}

// The next tap dismisses a toast, unless it reports an error.
addEventListener("pointerdown", () => shown.value?.bad || clear());

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function toastError(error) {
  toast(messageOf(error), { bad: true });
}

/** @param {{layer?: object}} props */
export function Toasts({ layer }) {
  const message = layers.value.at(-1) === layer ? shown.value : null;
  return html`<div class="toasts" role="status">
    ${message && html`<p class="toast ${message.bad ? "bad" : ""}"><span><${Words} text=${message.text} /></span></p>`}
  </div>`;
}
