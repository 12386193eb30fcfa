/** Writing any number on a sheet by hand. */
import { SheetDialog } from "../../../characters/sheet-dialog.js";
import { NumberField, Switch, TextField } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { Section } from "../dialogs.js";
import { characters, facts } from "../people.js";
import { PerkList, TakenPerks } from "./perk-fields.js";
import { named, PersonFields, SkillRows } from "./sheet-fields.js";

/** @import { Fields, Json } from "../../../types.js" */
/** @import { Counter } from "../types.js" */

/** Skills are edited as rows. @param {Fields} sheet @returns {Fields} */
function asRows({ skills, ...sheet }) {
  return { ...sheet, skills: Object.entries(skills).map(([name, skill]) => ({ name, ...skill })) };
}

/** @param {Fields} sheet @returns {Fields} */
function asSent({ skills, ...sheet }) {
  const entries = skills?.map((/** @type {Fields} */ { name, ...skill }) => [name.trim(), skill]);
  return { ...sheet, skills: entries && Object.fromEntries(entries) };
}

/** The start of a sheet that is copied from paper. Its Health and the like follow from its being, unless they are given. */
function blank() {
  const attributes = Object.fromEntries(facts().attributes.map(({ name }) => [name, 0]));
  const person = { name: "", being: "human", canine: false, age: facts().usual_age };
  return { ...person, attributes, skills: {}, perks: [], gear: [] };
}

/** @param {Fields} sheet */
function problemWith(sheet) {
  const names = named(sheet.skills).map(({ name }) => name.trim().toLowerCase());
  const twice = names.find((name, index) => names.indexOf(name) < index);
  return twice && `Two skills are called "${twice}": rename one.`;
}

/** With no `id` it writes a new sheet. @param {{id?: string, onClose: () => void}} props */
export function EditSheet({ id, onClose }) {
  const fields = (/** @type {Fields} */ sheet, /** @type {Json} */ change) =>
    html`<${Sections} id=${id} sheet=${sheet} change=${change} />`;
  return html`<${SheetDialog} id=${id} saved=${asRows(id ? characters()[id] : blank())} fields=${fields} asSent=${asSent}
    problem=${problemWith} onClose=${onClose} />`;
}

/** @param {{id?: string, sheet: Fields, change: (changes: Fields) => void}} props */
function Sections({ id, sheet, change }) {
  const setter = (/** @type {string} */ field) => (/** @type {Json} */ value) => change({ [field]: value });

  /** @param {Partial<Record<Counter, string>>} labels @param {number} [min] */
  const numbers = (labels, min = -9999) =>
    html`<div class="number-fields">
      ${Object.entries(labels).map(
        ([field, label]) =>
          html`<${NumberField} label=${label} value=${sheet[field]} min=${min} optional=${!id} placeholder="As usual" onChange=${setter(field)} />`,
      )}
    </div>`;

  const efforts = Object.fromEntries(facts().attributes.map(({ name, effort }) => [effort, name]));

  return html`
    <${Section} title="Who" open=${!id}>
      <${PersonFields} person=${sheet} onChange=${change} />
      <${Switch} label="A student" hint="Pays nothing for living while young" checked=${Boolean(sheet.student)} onChange=${setter("student")} />
      <div class="number-fields">
        <${NumberField} label="Birthday" value=${sheet.birthday} min=${1} optional placeholder="Day ${facts().days.year}"
          onChange=${(/** @type {number | undefined} */ day) => change({ birthday: day ?? null })} />
        ${
          sheet.ageing &&
          html`<${NumberField} label="Lives at first" value=${sheet.ageing.lives} min=${1}
            onChange=${(/** @type {number} */ lives) => change({ ageing: { ...sheet.ageing, lives } })} />`
        }
      </div>
    <//>
    <${Section} title="Attributes" open=${!id}>
      <div class="number-fields">
        ${facts().attributes.map(
          ({ name }) => html`<${NumberField} label=${name} min=${-9999} value=${sheet.attributes[name]}
            onChange=${(/** @type {number} */ value) => change({ attributes: { ...sheet.attributes, [name]: value } })} />`,
        )}
      </div>
    <//>
    <${Section} title="Skills" open=${!id}>
      <${SkillRows} skills=${sheet.skills} blank=${{ tier: facts().tiers[0].name, value: 0 }} onChange=${setter("skills")} />
    <//>
    <${Section} title="Perks">
      <p class="muted">A perk written here changes no number. To gain one, use Grow.</p>
      <${TakenPerks} perks=${sheet.perks} onChange=${setter("perks")} />
      <${PerkList} chosen=${[]} onPick=${(/** @type {string} */ name) => change({ perks: [...sheet.perks, { name }] })} />
      ${"followers" in sheet && html`<${TextField} label="Followers" rows=${2} value=${sheet.followers} onChange=${setter("followers")} />`}
    <//>
    <${Section} title="Health, Stamina and armour">
      ${numbers({ health: "Health", max_health: "Full Health", stamina: "Stamina", max_stamina: "Full Stamina" })}
      ${id && html`<p class="muted">Health and Stamina come down with a lower full value, unless you change them too.</p>`}
      <${Switch} label="Needs a short rest" checked=${sheet.strain > 0}
        onChange=${(/** @type {boolean} */ on) => change({ strain: Number(on) })} />
      ${numbers({ armour: "Armour", extra_actions: "Extra actions" }, 0)}
    <//>
    <${Section} title="Effort and songs left today">${numbers({ ...efforts, songs: "Songs" })}<//>
    <${Section} title="Money and experience">
      ${numbers({ money: "EE", level: "Level", experience: "Experience", skill_points: "Skill points" })}
      ${numbers({ perk_choices: "Perks owed", free_subordinates: "Subordinates owed" })}
      <${NumberField} label="Levels ever lost" value=${sheet.levels_lost ?? 0} onChange=${setter("levels_lost")} />
    <//>`;
}
