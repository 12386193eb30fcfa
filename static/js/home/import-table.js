/** Bringing in an exported table. */
import { Dialog, Icon, useAttempt } from "../controls/index.js";
import { html, useRef } from "../lib.js";
import { go } from "../router.js";
import { importTable } from "../sync/index.js";

/** @param {{onDevice: boolean}} props */
export function ImportTable({ onDevice }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { attempt, busy, problem, forget } = useAttempt();

  /** @param {{currentTarget: HTMLInputElement}} event */
  async function take({ currentTarget: input }) {
    const file = input.files?.[0];
    if (!file) return;
    await attempt(async () => go(`/t/${await importTable(file, onDevice)}`));
    // Otherwise choosing the same file again would send no change event.
    input.value = "";
  }

  return html`<button type="button" disabled=${busy} onClick=${() => picker.current?.click()}>
      <${Icon} name="share" />${busy ? "Importing…" : "Import a table"}
    </button>
    <input ref=${picker} type="file" hidden onChange=${take} />
    ${problem && html`<${Dialog} title="Nothing was imported" onClose=${forget}><p role="alert">${problem}</p><//>`}`;
}
