/** An opponent's few numbers: being, Health, attributes, one skill and one weapon. */
import { OpponentsDialog } from "../../../characters/opponents-dialog.js";
import { Choice, NumberField, TextField } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { facts } from "../people.js";

/** @import { Fields } from "../../../types.js" */

const BLANK = { being: "human", attributes: {}, skill: "Fighting", weapon: "Weapon" };

/** @param {Fields} sheet @param {(changes: Fields) => void} change */
function fields(sheet, change) {
  const setter = (/** @type {string} */ key) => (/** @type {unknown} */ value) => change({ [key]: value });
  /** @param {string} label @param {string} key @param {string} [placeholder] */
  const number = (label, key, placeholder) =>
    html`<${NumberField} optional label=${label} value=${sheet[key]} placeholder=${placeholder} onChange=${setter(key)} />`;
  /** A name, which is needed once it has a number. @param {string} label @param {string} key @param {string} needs */
  const name = (label, key, needs) =>
    html`<${TextField} label=${label} value=${sheet[key]} maxlength="80" required=${sheet[needs] !== undefined} onChange=${setter(key)} />`;
  const beings = Object.entries(facts().beings).map(([value, being]) => ({ value, name: being.name }));

  return html`<${Choice} label="Being" hideLabel options=${beings} value=${sheet.being} onChange=${setter("being")} />
    <div class="number-fields">
      ${number("Health", "max_health", "As usual")}${number("Armour", "armour", "0")}
      ${facts().attributes.map(
        (each) => html`<${NumberField} optional label=${each.name} value=${sheet.attributes[each.name]} placeholder="0"
          onChange=${(/** @type {number=} */ value) => change({ attributes: { ...sheet.attributes, [each.name]: value } })} />`,
      )}
    </div>
    <div class="row nowrap">${name("Skill", "skill", "value")}${number("Value", "value", "None")}</div>
    <div class="row nowrap">${name("Gear", "weapon", "damage")}${number("Damage", "damage", "None")}</div>`;
}

/** @param {Fields} sheet */
function asSent({ skill, value, weapon, damage, ...sheet }) {
  const known = skill.trim();
  const fighting = value !== undefined && { skills: { [known]: { value } }, attack_skill: known, defence_skill: known };
  const armed = damage !== undefined && { traits: { weapon: { name: weapon, damage, in_combat: true } } };
  return { ...sheet, ...fighting, ...armed };
}

/** @param {Fields} props */
export function NewOpponents(props) {
  return html`<${OpponentsDialog} blank=${BLANK} fields=${fields} asSent=${asSent} ...${props} />`;
}
