/** Asking for the key, on a server whose owner decides who may make tables. */
import { Dialog, Form, openOverlay, TextField } from "../controls/index.js";
import { html, useState } from "../lib.js";

/** Resolves to what was typed, or to null if the dialog is closed. @param {string} why @returns {Promise<string | null>} */
export function askForKey(why) {
  return new Promise((resolve) => {
    const close = openOverlay(html`<${KeyDialog} why=${why} onDone=${finish} />`);
    /** @param {string | null} key */
    function finish(key) {
      close();
      resolve(key);
    }
  });
}

/** @param {{why: string, onDone: (key: string | null) => void}} props */
function KeyDialog({ why, onDone }) {
  const [key, setKey] = useState("");
  return html`<${Dialog} title="The owner's key" onClose=${() => onDone(null)}>
    <${Form} onSubmit=${() => onDone(key.trim())}>
      <p>${why} Only starting or importing a table takes it, and joining one never does.</p>
      <${TextField} label="Key" type="password" autocomplete="current-password" value=${key} onChange=${setKey} focus
        required />
      <button class="primary large">Continue</button>
    <//>
  <//>`;
}
