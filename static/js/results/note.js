/** Writing a note in the log. */

import { Words } from "../cards/card.js";
import { Dialog, Form, QUEUED, Refusal, SecretSwitch, TextField, toast, useSender } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { setter } from "../stored.js";
import { draft } from "../sync/index.js";
import { outcomeOf } from "./entry.js";

/**
 * `about` ties the note to an entry, and `prompt` says what to write.
 * @param {{about?: import("../types.js").Entry, prompt?: string, onClose: () => void}} props
 */
export function NoteDialog({ about, prompt = "What happened?", onClose }) {
  const text = draft("note", "");
  const [audience, setAudience] = useState(about?.audience ?? undefined);
  const sender = useSender((entry) => {
    text.value = "";
    onClose();
    if (!entry) toast(QUEUED);
  });
  const save = () => sender.send({ kind: "note", text: text.value.trim(), about: about?.id, audience });

  return html`<${Dialog} title="Note" onClose=${onClose}>
    <${Form} onSubmit=${save}>
      ${about && html`<p class="muted"><${Words} text=${outcomeOf(about).headline} /></p>`}
      <${TextField} label=${prompt} rows=${3} focus required value=${text.value}
        onChange=${setter(text)} />
      <${SecretSwitch} audience=${audience} onChange=${setAudience} />
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${sender.busy}>Save note</button>
    <//>
  <//>`;
}
