/** An opponent's few numbers: Health, defences, and what it attacks with. */
import { OpponentsDialog } from "../../../characters/opponents-dialog.js";
import { NumberField } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { ListEditor } from "./sheet-lists.js";

/** @import { Fields } from "../../../types.js" */

const NUMBERS = { max_health: "Health", armor: "Armor", avoidance: "Avoidance" };

/** @param {Fields} sheet @param {(changes: Fields) => void} change */
function fields(sheet, change) {
  return html`<div class="number-fields">
      ${Object.entries(NUMBERS).map(
        ([key, label]) => html`<${NumberField} optional label=${label} value=${sheet[key]}
          onChange=${(/** @type {number=} */ value) => change({ [key]: value })} />`,
      )}
    </div>
    ${["skills", "items", "resistances"].map((kind) => html`<${ListEditor} kind=${kind} sheet=${sheet} onChange=${change} />`)}`;
}

/** @param {Fields} props */
export function NewOpponents(props) {
  return html`<${OpponentsDialog} fields=${fields} ...${props} />`;
}
