/** Asking for the key, on a server whose owner decides who may make tables. */
import { html, useState } from "../lib.js";
import { Form, TextField } from "../parts/controls.js";
import { Sheet } from "../parts/sheet.js";
import { openOverlay } from "./overlay.js";

/** Resolves to what was typed, or to null if the sheet is closed. @param {string} why @returns {Promise<string | null>} */
export function askForKey(why) {
  return new Promise((resolve) => {
    const close = openOverlay(html`<${KeySheet} why=${why} onDone=${finish} />`);
    /** @param {string | null} key */
    function finish(key) {
      close();
      resolve(key);
    }
  });
}

/** @param {{why: string, onDone: (key: string | null) => void}} props */
function KeySheet({ why, onDone }) {
  const [key, setKey] = useState("");
  return html`<${Sheet} title="The owner's key" onClose=${() => onDone(null)}>
    <${Form} onSubmit=${() => onDone(key.trim())}>
      <p>${why} Only starting or importing a table takes it, and joining one never does.</p>
      <${TextField} label="Key" type="password" autocomplete="current-password" value=${key} onChange=${setKey} focus
        required />
      <button class="primary large">Continue</button>
    <//>
  <//>`;
}
