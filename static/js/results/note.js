/** Writing a note in the log. */

import { Words } from "../cards/card.js";
import {
  Dialog,
  Form,
  QUEUED,
  Refusal,
  SecretSwitch,
  Switch,
  secretAudience,
  TextField,
  toast,
  useSender,
} from "../controls/index.js";
import { html, useEffect, useState } from "../lib.js";
import { setter } from "../stored.js";
import { draft, state } from "../sync/index.js";
import { outcomeOf } from "./entry.js";

/**
 * `about` ties the note to an entry, and `prompt` says what to write.
 * @param {{about?: import("../types.js").Entry, prompt?: string, onClose: () => void}} props
 */
export function NoteDialog({ about, prompt = "What happened?", onClose }) {
  const text = draft("note", "");
  // Words that were begun in secret come back in secret.
  const begunInSecret = draft("note-in-secret", false);
  const [isSecret, setSecret] = useState(Boolean(about?.audience || (text.value && begunInSecret.value)));
  const [isShared, setShared] = useState(false);
  useEffect(() => setter(begunInSecret)(isSecret), [isSecret]);
  const own = [...secretAudience(), `device:${state().you.device}`];
  const hasOthers = about?.audience?.some((label) => !own.includes(label));
  const audience = isSecret ? [...new Set([...secretAudience(), ...((isShared && about?.audience) || [])])] : undefined;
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
      <${SecretSwitch} audience=${audience} onChange=${(/** @type {string[]=} */ next) => setSecret(Boolean(next))}
        hint=${isSecret && isShared ? "Only those who see this result see it" : undefined} />
      ${isSecret && hasOthers && html`<${Switch} label="Show it to all who see this result" checked=${isShared} onChange=${setShared} />`}
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${sender.busy}>Save note</button>
    <//>
  <//>`;
}
