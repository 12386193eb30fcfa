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
import { Readers } from "../notes/showing.js";
import { patch, setter } from "../stored.js";
import { draft, isGm, state } from "../sync/index.js";
import { outcomeOf } from "./entry.js";

/** @typedef {{title?: string, pinned?: boolean, readers?: string[]}} Extras */

/**
 * `about` ties the note to an entry, and `prompt` says what to write.
 * @param {{about?: import("../types.js").Entry, prompt?: string, onClose: () => void}} props
 */
export function NoteDialog({ about, prompt = "What happened?", onClose }) {
  const text = draft("note", "");
  // A draft that was begun as a secret opens as a secret again.
  const begunInSecret = draft("note-in-secret", false);
  const [isSecret, setSecret] = useState(
    Boolean(about?.audience || about?.backstage || (text.value && begunInSecret.value)),
  );
  const [isShared, setShared] = useState(false);
  useEffect(() => setter(begunInSecret)(isSecret), [isSecret]);
  const extras = draft("note-extras", /** @type {Extras} */ ({}));
  const { title = "", pinned, readers = [] } = extras.value;
  const [onScreen, setOnScreen] = useState(false);
  const [hasExtras] = useState(Boolean(title || pinned || readers.length));
  const own = [...secretAudience(), `device:${state().you.device}`];
  const hasOthers = about?.audience?.some((label) => !own.includes(label));
  const audience = isSecret
    ? [...new Set([...secretAudience(), ...readers, ...((isShared && about?.audience) || [])])]
    : undefined;
  const sender = useSender((entry) => {
    text.value = "";
    extras.value = {};
    onClose();
    if (!entry) toast(QUEUED);
  });
  const placing = { pinned: pinned || undefined, on_screen: (onScreen && !isSecret) || undefined };
  const words = { title: title.trim() || undefined, text: text.value.trim() };
  const save = () => sender.send({ kind: "note", ...words, ...placing, about: about?.id, audience });

  return html`<${Dialog} title="Note" onClose=${onClose}>
    <${Form} onSubmit=${save}>
      ${about && html`<p class="muted"><${Words} text=${outcomeOf(about).headline} /></p>`}
      <${TextField} label=${prompt} rows=${3} focus required value=${text.value}
        onChange=${setter(text)} />
      <${SecretSwitch} audience=${audience} onChange=${(/** @type {string[]=} */ next) => setSecret(Boolean(next))}
        hint=${isSecret && isShared ? "Only those who see this result see it" : isSecret && readers.length ? "Only the GM and those chosen see it" : undefined} />
      ${isSecret && isGm() && html`<${Readers} label="Also for" value=${readers} onChange=${(/** @type {string[]} */ next) => patch(extras, { readers: next })} />`}
      ${isSecret && hasOthers && html`<${Switch} label="Show it to all who see this result" checked=${isShared} onChange=${setShared} />`}
      <details open=${hasExtras}>
        <summary>Title, pin${isGm() && " or put on screen"}</summary>
        <div class="stack">
          <${TextField} label="Title" maxlength="100" value=${title} onChange=${(/** @type {string} */ next) => patch(extras, { title: next })} />
          <${Switch} label="Pin it" hint="It stays at hand for all who may see it" checked=${Boolean(pinned)}
            onChange=${(/** @type {boolean} */ next) => patch(extras, { pinned: next })} />
          ${isGm() && !isSecret && html`<${Switch} label="Large on the shared screen" checked=${onScreen} onChange=${setOnScreen} />`}
        </div>
      </details>
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${sender.busy}>Save note</button>
    <//>
  <//>`;
}
