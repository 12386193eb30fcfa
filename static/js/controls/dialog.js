/** Modal dialogs: at the bottom of a phone, centred on anything wider. */
import { html, render, useLayoutEffect, useRef } from "../lib.js";
import { isolated } from "./bidi.js";
import { Icon } from "./icons.js";
import { layers, Toasts } from "./toast.js";

/** @import { Children } from "../types.js" */

/**
 * Open for as long as it is drawn. `onClose` is called by its button, Escape and a tap outside.
 * `footer` stays in view while the rest scrolls, and `done` names a button in it that only closes.
 * `tall` is for contents that grow: nothing moves under the finger.
 * @param {{title: string, onClose: () => void, footer?: Children, done?: string, wide?: boolean, tall?: boolean,
 *   children?: Children}} props
 */
export function Dialog({ title, onClose, footer, done, wide = false, tall = false, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const pressedOutside = useRef(false);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    layers.value = [...layers.value, dialog];
    return () => {
      // Closing before removal hands the focus back to the control that opened the dialog.
      element?.close();
      layers.value = layers.value.filter((layer) => layer !== dialog);
    };
  }, []);

  /** @param {Event} event */
  function onDismissed(event) {
    // Escape and Android's Back always send "close", but not always "cancel". A dialog that is gone has no `current`.
    if (event.target === dialog.current) onClose();
  }

  /** @param {Event} event */
  function onPointerDown(event) {
    pressedOutside.current = event.target === dialog.current;
  }

  /** @param {Event} event */
  function onClick(event) {
    if (pressedOutside.current && event.target === dialog.current) onClose();
  }

  const closer = done && html`<button type="button" class="primary" onClick=${onClose}>${done}</button>`;
  return html`<dialog ref=${dialog} class="dialog ${wide ? "wide" : ""} ${tall ? "tall" : ""}" aria-label=${title}
    onClose=${onDismissed} onPointerDown=${onPointerDown} onClick=${onClick}>
    <div class="dialog-head">
      <h2 class="two-lines">${isolated(title)}</h2>
      <button type="button" class="quiet square" aria-label="Close" onClick=${onClose}><${Icon} name="close" /></button>
    </div>
    <div class="dialog-body stack" tabindex="0" role="group" aria-label="Contents">${children}</div>
    ${(footer || done) && html`<div class="dialog-foot row">${footer}${closer}</div>`}
    <${Toasts} layer=${dialog} />
  </dialog>`;
}

/**
 * Only for what cannot be undone.
 * @param {{title: string, verb: string, onConfirm: () => void, onClose: () => void, children?: Children}} props
 */
export function Confirm({ title, verb, onConfirm, onClose, children }) {
  const footer = html`<button type="button" onClick=${onClose}>Cancel</button>
    <button type="button" class="danger" onClick=${onConfirm}>${verb}</button>`;
  return html`<${Dialog} title=${title} onClose=${onClose} footer=${footer}>${children}<//>`;
}

/** Draw a dialog at the page's root, for a caller that is no component or that has the header's own colours.
 * Returns the function that closes it. @param {Children} dialog */
export function openOverlay(dialog) {
  const root = document.body.appendChild(document.createElement("div"));
  render(dialog, root);
  return () => {
    render(null, root);
    root.remove();
  };
}
