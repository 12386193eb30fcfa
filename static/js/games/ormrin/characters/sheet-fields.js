/** The parts of a sheet that both a new character and an edited one have. */
import { Choice, Icon, NumberField, Switch, span, TextField } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { facts } from "../people.js";

/** @import { Children } from "../../../types.js" */
/** @import { Item, Person, Skill } from "../types.js" */

export const MARKS = span(1, 5).map((value) => ({ value, name: value }));

/** Those that have been given a name. @template {{name: string}} T @param {T[]} rows */
export function named(rows) {
  return rows.filter(({ name }) => name.trim());
}

export function attributeOptions() {
  return facts().attributes.map(({ name }) => ({ value: name, name }));
}

/** @param {{person: Person, onChange: (changes: Partial<Person>) => void, keepsBeing?: boolean}} props */
export function PersonFields({ person, onChange, keepsBeing }) {
  const setter = (/** @type {keyof Person} */ field) => (/** @type {unknown} */ value) => onChange({ [field]: value });
  const beings = Object.entries(facts().beings).map(([value, { name, width }]) => ({
    value,
    name,
    hint: `draws ${width}`,
  }));
  return html`<div class="row nowrap">
      <${TextField} label="Name" value=${person.name} onChange=${setter("name")} required maxlength="80" />
      <${NumberField} label="Age" value=${person.age} onChange=${setter("age")} />
    </div>
    <${Choice} label="Being" options=${beings.filter(({ value }) => !keepsBeing || value === person.being)} value=${person.being}
      onChange=${(/** @type {Person["being"]} */ being) => onChange({ being, canine: being === "higher" })} />
    ${
      person.being === "higher" &&
      html`<${Switch} label="Canine People" hint="From Sirius, with a base on the Moon. They sing." checked=${person.canine}
        onChange=${setter("canine")} />`
    }
    <${TextField} label="Background" rows=${2} value=${person.background ?? ""} onChange=${setter("background")} maxlength="5000" />
    <${Choice} label="The GM's mark for it (1 is best)" options=${MARKS} value=${person.background_mark} onChange=${setter("background_mark")} />`;
}

/**
 * A list whose rows can be changed, taken away and added.
 * @template {{name: string}} T
 * @param {{rows: T[], noun: string, blank: T, onChange: (rows: T[]) => void,
 *   fields: (row: T, change: (changes: Partial<T>) => void) => Children}} props
 */
function Rows({ rows, noun, blank, onChange, fields }) {
  const [added, setAdded] = useState(-1);

  function add() {
    setAdded(rows.length);
    onChange([...rows, blank]);
  }

  return html`${rows.map((row, index) => {
    const change = (/** @type {Partial<T>} */ changes) => onChange(rows.with(index, { ...row, ...changes }));
    return html`<div class="sheet-row" role="group" aria-label="${noun} ${index + 1}">
      <div class="row nowrap end">
        <${TextField} label=${noun} value=${row.name} maxlength="80" focus=${index === added}
          problem=${row.name.trim() ? undefined : `This ${noun.toLowerCase()} has no name: give it one, or remove it.`}
          onChange=${(/** @type {string} */ name) => change(/** @type {Partial<T>} */ ({ name }))} />
        <button type="button" class="quiet square" aria-label="Remove ${row.name || noun}"
          onClick=${() => onChange(rows.toSpliced(index, 1))}><${Icon} name="trash" /></button>
      </div>
      ${fields(row, change)}
    </div>`;
  })}
    <button type="button" onClick=${add}><${Icon} name="plus" />Add ${noun.toLowerCase()}</button>`;
}

/** @param {{gear: Item[], onChange: (gear: Item[]) => void}} props */
export function GearRows({ gear, onChange }) {
  /** @param {Item} item @param {(changes: Partial<Item>) => void} change */
  const fields = (item, change) => html`<div class="row">
    <${NumberField} label="Modifier" min=${-9999} value=${item.modifier} onChange=${(/** @type {number} */ modifier) => change({ modifier })} />
    <${NumberField} label="Damage" value=${item.damage} onChange=${(/** @type {number} */ damage) => change({ damage })} />
    <${TextField} label="Description" value=${item.description ?? ""} maxlength="500"
      onChange=${(/** @type {string} */ description) => change({ description })} />
  </div>`;
  return html`<${Rows} rows=${gear} noun="Gear" blank=${{ name: "", modifier: 0, damage: 0 }} onChange=${onChange} fields=${fields} />`;
}

/** @typedef {Skill & {name: string}} NamedSkill */

/** @param {{skills: NamedSkill[], blank: Skill, onChange: (skills: NamedSkill[]) => void}} props */
export function SkillRows({ skills, blank, onChange }) {
  const tiers = facts().tiers.map(({ name, worth }) => ({ value: name, name, hint: `+1 costs ${worth}` }));
  /** @param {NamedSkill} skill @param {(changes: Partial<Skill>) => void} change */
  const fields = (skill, change) => html`<div class="row end">
      <${NumberField} label="Value" value=${skill.value} onChange=${(/** @type {number} */ value) => change({ value })} />
      <${Choice} label="Breadth" hideLabel options=${tiers} value=${skill.tier}
        onChange=${(/** @type {Skill["tier"]} */ tier) => change({ tier })} />
    </div>
    ${
      skill.tier === "full" &&
      html`<${Choice} label="Its attribute" options=${attributeOptions()} value=${skill.attribute}
        onChange=${(/** @type {Skill["attribute"]} */ attribute) => change({ attribute })} />`
    }`;
  return html`<${Rows} rows=${skills} noun="Skill" blank=${{ ...blank, name: "" }} onChange=${onChange} fields=${fields} />`;
}
