/** Who is at the table: a name, and whatever else is worth keeping. */
import { NoteText } from "../../cards/card.js";
import { isNewcomer } from "../../characters/newcomer.js";
import { CharactersPage, CharacterTile } from "../../characters/page.js";
import { SheetDialog } from "../../characters/sheet-dialog.js";
import { Icon, TextField } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { state } from "../../sync/index.js";
import { ExtraChoice } from "./play/flip-setup.js";
import { parts } from "./table.js";

/** @import { Fields } from "../../types.js" */

export function Characters() {
  const [adding, setAdding] = useState(isNewcomer);
  return html`<${CharactersPage} Tile=${Character} onNew=${() => setAdding(true)} empty="With names, the log says who drew what.">
    ${adding && html`<${SheetDialog} saved=${{ name: "" }} fields=${fields} onClose=${() => setAdding(false)} />`}
  <//>`;
}

/** @param {{id: string}} props */
function Character({ id }) {
  const [editing, setEditing] = useState(false);
  const { notes } = state().characters[id];
  return html`<${CharacterTile} id=${id}
    actions=${html`<button type="button" onClick=${() => setEditing(true)}><${Icon} name="edit" />Edit</button>`}>
    ${notes && html`<${NoteText} text=${notes} />`}
    ${editing && html`<${SheetDialog} id=${id} fields=${fields} onClose=${() => setEditing(false)} />`}
  <//>`;
}

/** @param {Fields} sheet @param {(changes: Fields) => void} change */
function fields(sheet, change) {
  return html`<${TextField} label="Name" value=${sheet.name} focus=${!sheet.name} required maxlength="80"
      onChange=${(/** @type {string} */ name) => change({ name })} />
    ${
      parts().initiative &&
      html`<${ExtraChoice} label="Extra initiative cards" value=${sheet.initiative_extra}
        onChange=${(/** @type {number} */ extra) => change({ initiative_extra: extra })} />`
    }
    <${TextField} label="Notes" rows=${5} value=${sheet.notes ?? ""} onChange=${(/** @type {string} */ notes) => change({ notes })} />`;
}
