/** Bringing in an exported table. */
import { FilePicker } from "../controls/file-picker.js";
import { Dialog, Icon, useAttempt } from "../controls/index.js";
import { noteImport } from "../device/tables.js";
import { html } from "../lib.js";
import { go } from "../router.js";
import { importTable } from "../sync/index.js";

/** @param {{onDevice: boolean}} props */
export function ImportTable({ onDevice }) {
  const { attempt, busy, problem, forget } = useAttempt();

  const take = (/** @type {File} */ file) =>
    attempt(async () => {
      const id = await importTable(file, onDevice);
      if (onDevice) await noteImport(id, file);
      go(`/t/${id}`);
    });

  return html`<${FilePicker} disabled=${busy} onFile=${take}><${Icon} name="share" />${busy ? "Importing…" : "Import a table"}<//>
    ${problem && html`<${Dialog} title="Nothing was imported" onClose=${forget}><p role="alert">${problem}</p><//>`}`;
}
