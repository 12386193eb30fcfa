/** Bringing in an exported table. */
import { Dialog, Icon, messageOf } from "../controls/index.js";
import { html, useRef, useState } from "../lib.js";
import { go } from "../router.js";
import { adoptTable, request } from "../sync/index.js";

export function ImportTable() {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  /** @param {{currentTarget: HTMLInputElement}} event */
  async function take({ currentTarget: input }) {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    try {
      go(`/t/${await adoptTable(await request("/api/import", { body: file }))}`);
    } catch (error) {
      setProblem(messageOf(error));
    }
    // So that choosing the same file again, once mended, is a change.
    input.value = "";
    setBusy(false);
  }

  return html`<button type="button" disabled=${busy} onClick=${() => picker.current?.click()}>
      <${Icon} name="share" />${busy ? "Importing…" : "Import a table"}
    </button>
    <input ref=${picker} type="file" hidden onChange=${take} />
    ${
      problem &&
      html`<${Dialog} title="Nothing was imported" onClose=${() => setProblem("")}><p role="alert">${problem}</p><//>`
    }`;
}
