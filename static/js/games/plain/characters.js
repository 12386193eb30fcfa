/** Who is at the table: a name, and whatever else is worth keeping. */
import { NoteText } from "../../cards/card.js";
import { isNewcomer } from "../../characters/newcomer.js";
import { act, Dialog, Form, Icon, Refusal, TextField, useSender } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { mayPlay, newId, state } from "../../sync/index.js";

export function Characters() {
  const [editing, setEditing] = useState(() => (isNewcomer() ? newId() : ""));
  const everyone = Object.entries(state().characters);
  return html`<div class="page stack">
    <div class="row">
      <h2 class="grow">Characters</h2>
      <button type="button" class="primary" onClick=${() => setEditing(newId())}><${Icon} name="plus" />New character</button>
    </div>
    ${!everyone.length && html`<p class="empty">Nobody has a name here yet. With names, the log says who drew what.</p>`}
    <div class="tiles">
      ${everyone.map(
        ([id, { name, notes }]) => html`<article class="panel stack" aria-label=${name}>
          <div class="row">
            <h3 class="grow"><bdi>${name}</bdi></h3>
            ${mayPlay(id) && html`<button type="button" onClick=${() => setEditing(id)}><${Icon} name="edit" />Edit</button>`}
          </div>
          ${notes && html`<${NoteText} text=${notes} />`}
        </article>`,
      )}
    </div>
    ${editing && html`<${Edit} id=${editing} onClose=${() => setEditing("")} />`}
  </div>`;
}

/** @param {{id: string, onClose: () => void}} props */
function Edit({ id, onClose }) {
  const old = state().characters[id];
  const [name, setName] = useState(old?.name ?? "");
  const [notes, setNotes] = useState(old?.notes ?? "");
  const sender = useSender(onClose);

  async function retire() {
    if (await act({ kind: "retire", character: id })) onClose();
  }

  return html`<${Dialog} title=${old?.name ?? "New character"} onClose=${onClose}>
    <${Form} onSubmit=${() => sender.send({ kind: "character", character: id, sheet: { name, notes } })}>
      <${TextField} label="Name" value=${name} onChange=${setName} focus=${!old} required maxlength="80" />
      <${TextField} label="Notes" rows=${5} value=${notes} onChange=${setNotes} />
      <${Refusal} sender=${sender} />
      <div class="row fill">
        ${old && html`<button type="button" onClick=${retire}><${Icon} name="trash" />Retire</button>`}
        <button class="primary" disabled=${sender.busy}>Save</button>
      </div>
    <//>
  <//>`;
}
