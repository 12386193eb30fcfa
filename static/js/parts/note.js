/** Writing a note in the log. */
import { html, useState } from "../lib.js";
import { Words } from "./card.js";
import { Form, TextField } from "./controls.js";
import { outcomeOf } from "./entry.js";
import { draft } from "./hooks.js";
import { QUEUED, Refusal, SecretSwitch, useSender } from "./sending.js";
import { Sheet } from "./sheet.js";
import { toast } from "./toast.js";

/**
 * `about` ties the note to an entry, and `prompt` says what to write.
 * @param {{about?: import("../types.js").Entry, prompt?: string, onClose: () => void}} props
 */
export function NoteSheet({ about, prompt = "What happened?", onClose }) {
  const text = draft("note", "");
  const [audience, setAudience] = useState(about?.audience ?? undefined);
  const sender = useSender((entry) => {
    text.value = "";
    onClose();
    if (!entry) toast(QUEUED);
  });
  const save = () => sender.send({ kind: "note", text: text.value.trim(), about: about?.id, audience });

  return html`<${Sheet} title="Note" onClose=${onClose}>
    <${Form} onSubmit=${save}>
      ${about && html`<p class="muted"><${Words} text=${outcomeOf(about).headline} /></p>`}
      <${TextField} label=${prompt} rows=${3} focus required value=${text.value}
        onChange=${(/** @type {string} */ value) => {
          text.value = value;
        }} />
      <${SecretSwitch} audience=${audience} onChange=${setAudience} />
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${sender.busy}>Save note</button>
    <//>
  <//>`;
}
