/** An opponent's few numbers: life, abilities and skills. */
import { OpponentsDialog } from "../../../characters/opponents-dialog.js";
import { Stepper } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { Abilities, evenAbilities, Skills, USUAL_LIFE } from "./sheet-fields.js";

/** @import { Fields } from "../../../types.js" */

/** @param {Fields} sheet @param {(changes: Fields) => void} change */
function fields(sheet, change) {
  return html`<${Stepper} label="Life points" value=${sheet.max_life} min=${1} max=${999}
      onChange=${(/** @type {number} */ max_life) => change({ max_life })} />
    <${Abilities} sheet=${sheet} onChange=${change} />
    <${Skills} sheet=${sheet} onChange=${change} />`;
}

/** @param {Fields} props */
export function NewOpponents(props) {
  const blank = { max_life: USUAL_LIFE, abilities: evenAbilities(), skills: {} };
  return html`<${OpponentsDialog} blank=${blank} fields=${fields} ...${props} />`;
}
