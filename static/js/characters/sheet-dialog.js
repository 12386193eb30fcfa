/** Editing a character's sheet, or writing a new one, in any game. */

import { act, Dialog, fieldsAreRight, Icon, Problem, Refusal, toast, useSender } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { patch } from "../stored.js";
import { draft, newId, state } from "../sync/index.js";
import { freeColour, nameOfColour } from "./colours.js";
import { CommonFields } from "./common-fields.js";
import { CopyDialog } from "./copying.js";

/** @import { Children, Fields, Json } from "../types.js" */

/**
 * Only the fields that were changed here are sent, so that damage taken meanwhile stays. The changes are kept until
 * Save or Cancel.
 * @param {object} props
 * @param {string} [props.id] With none, it writes a new sheet.
 * @param {Fields} [props.saved] The sheet as `fields` take it, if that is not as the table has it.
 * @param {(sheet: Json, change: (changes: Fields) => void) => Children} props.fields
 * @param {(changes: Fields) => Fields} [props.asSent]
 * @param {(sheet: Json) => string | undefined} [props.problem] What keeps it from being saved.
 * @param {() => void} props.onClose
 */
export function SheetDialog({
  id,
  saved = state().characters[id ?? ""],
  fields,
  asSent = (same) => same,
  problem,
  onClose,
}) {
  const editing = draft(`sheet:${id ?? "new"}`, /** @type {Fields} */ ({}));
  const [copying, setCopying] = useState(false);
  /** @type {Fields} */
  const sheet = { colour: id ? nameOfColour(id) : freeColour(), ...saved, ...editing.value };
  const change = (/** @type {Fields} */ changes) => patch(editing, changes);
  const sender = useSender(finish);
  const isChanged = Object.keys(editing.value).length > 0;
  const wrong = problem?.(sheet);

  function finish() {
    editing.value = {};
    onClose();
  }

  function putAside() {
    if (isChanged) toast("Not saved yet. Your changes are kept for when you open the sheet again.");
    onClose();
  }

  function save() {
    if (!fieldsAreRight()) return;
    if (!isChanged) return onClose();
    sender.send({ kind: "character", character: id ?? newId(), sheet: asSent(id ? editing.value : sheet) });
  }

  const retire = async () => (await act({ kind: "retire", character: id })) && finish();
  const footer = html`<${Problem} text=${wrong} /><${Refusal} sender=${sender} />
    <button type="button" onClick=${finish}>Cancel</button>
    <button type="button" class="primary" disabled=${sender.busy || !sheet.name.trim() || wrong} onClick=${save}>Save</button>`;

  return html`<${Dialog} title=${id ? saved.name : "Write a sheet"} onClose=${putAside} footer=${footer} wide tall>
    ${fields(sheet, change)}
    <${CommonFields} sheet=${sheet} change=${change} />
    ${
      id &&
      html`<div class="button-grid">
        <button type="button" onClick=${() => (isChanged ? toast("Save or cancel your changes first.") : setCopying(true))}>
          <${Icon} name="share" />Copy elsewhere
        </button>
        <button type="button" onClick=${retire}><${Icon} name="trash" />Take off the table</button>
      </div>`
    }
    ${copying && html`<${CopyDialog} ids=${[id]} name=${saved.name} onClose=${() => setCopying(false)} />`}
  <//>`;
}
