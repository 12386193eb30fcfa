/** A button that asks for one file. */
import { html, useRef } from "../lib.js";

/** Other props go to the button. @param {{onFile: (file: File) => unknown, children?: import("../types.js").Children}} props */
export function FilePicker({ onFile, children, ...rest }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** @param {{currentTarget: HTMLInputElement}} event */
  async function take({ currentTarget: input }) {
    if (input.files?.[0]) await onFile(input.files[0]);
    // Otherwise choosing the same file again would send no change event.
    input.value = "";
  }

  return html`<button type="button" ...${rest} onClick=${() => picker.current?.click()}>${children}</button>
    <input ref=${picker} type="file" hidden onChange=${take} />`;
}
