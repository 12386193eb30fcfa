/** The parts of a character sheet, for making one and for growing one. */
import { SheetDialog } from "../../../characters/sheet-dialog.js";
import { Choice, Form, notAdded, Stepper, TextField } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useState } from "../../../lib.js";
import { characters } from "../sides.js";

/** @import { CharacterSheet } from "../types.js" */
/** @typedef {{sheet: CharacterSheet, onChange: (changes: Partial<CharacterSheet>) => void}} Props */

const HIGHEST_RANK = 20;
/** About what two cards bring. */
export const USUAL_LIFE = 14;

/** A new character's ability points, evenly spread. @returns {Record<string, number>} */
export function evenAbilities() {
  const { abilities, ability_points } = game().info.facts;
  const rank = Math.floor(ability_points / abilities.length);
  return Object.fromEntries(abilities.map((/** @type {string} */ name) => [name, rank]));
}

/** @param {Props} props */
export function Identity({ sheet, onChange }) {
  return html`<${TextField} label="Name" value=${sheet.name} focus=${!sheet.name} required maxlength="80"
      onChange=${(/** @type {string} */ name) => onChange({ name })} />
    <${TextField} label="Background (optional)" rows=${2} value=${sheet.background ?? ""}
      onChange=${(/** @type {string} */ background) => onChange({ background })} />`;
}

/** @param {Props} props */
export function Abilities({ sheet: { abilities }, onChange }) {
  return html`<div class="ranks">
    ${game().info.facts.abilities.map(
      (
        /** @type {string} */ name,
      ) => html`<${Stepper} label=${name} value=${abilities[name] ?? 0} min=${0} max=${HIGHEST_RANK}
        onChange=${(/** @type {number} */ rank) => onChange({ abilities: { ...abilities, [name]: rank } })} />`,
    )}
  </div>`;
}

/** A sheet that is `growing` shows its ranks first, and folds the other skills away.
 * @param {Props & {growing?: boolean}} props */
export function Skills({ sheet: { skills }, onChange, growing = false }) {
  const [other, setOther] = useState("");
  const { facts } = game().info;

  /** A skill at rank 0 leaves the sheet. @param {string} name @param {number} rank */
  function setRank(name, rank) {
    const ranked = Object.entries({ ...skills, [name]: rank }).filter(([, each]) => each > 0);
    onChange({ skills: Object.fromEntries(ranked) });
  }

  function addOther() {
    const known = [...Object.keys(skills), ...facts.skills, ...facts.area_skills, ...facts.ability_skills];
    const name = known.find((each) => each.toLowerCase() === other.trim().toLowerCase()) ?? other.trim();
    if (name && !Object.hasOwn(skills, name)) setRank(name, 1);
    setOther("");
  }

  /** @param {string} label @param {string[]} names */
  const offer = (label, names) =>
    html`<${Choice} label=${label} chips value=${Object.keys(skills)} options=${names.map((name) => ({ value: name, name }))}
      onChange=${(/** @type {string} */ name) => setRank(name, skills[name] ? 0 : 1)} />`;

  const offers = html`${offer("Common skills", facts.skills)}
    <details>
      <summary>Magic skills</summary>
      <div class="stack">${offer("Areas", facts.area_skills)}${offer("Abilities", facts.ability_skills)}</div>
    </details>`;
  const another = html`<${Form} class="row end nowrap" onSubmit=${addOther}>
      <${TextField} label="Another skill" value=${other} onChange=${setOther} problem=${notAdded(other)} maxlength="40" />
      <button disabled=${!other.trim()}>Add</button>
    <//>`;
  const ranks = html`<div class="ranks">
      ${Object.entries(skills).map(
        ([name, rank]) => html`<${Stepper} key=${name} label=${name} value=${rank} min=${0} max=${HIGHEST_RANK}
          onChange=${(/** @type {number} */ next) => setRank(name, next)} />`,
      )}
    </div>`;

  if (!growing) return html`${offers}${ranks}${another}`;
  return html`${ranks}<details><summary>Learn a skill</summary><div class="stack">${offers}${another}</div></details>`;
}

/** @param {{id: string, onClose: () => void}} props */
export function EditSheet({ id, onClose }) {
  const { life = 0, max_life: full = life } = characters()[id];
  const hintFor = (most = full) => (most < Math.min(life, full) ? `Life drops from ${life} to ${most}` : undefined);
  /** @param {Props["sheet"]} sheet @param {Props["onChange"]} onChange */
  const fields = (sheet, onChange) => html`<${Identity} sheet=${sheet} onChange=${onChange} />
    <${Stepper} label="Full life points" hint=${hintFor(sheet.max_life)} value=${sheet.max_life ?? 0} min=${1} max=${999}
      onChange=${(/** @type {number} */ most) => onChange(characters()[id].life === undefined ? { max_life: most, life: most } : { max_life: most })} />
    <h3 class="divider">Abilities</h3>
    <${Abilities} sheet=${sheet} onChange=${onChange} />
    <h3 class="divider">Skills</h3>
    <${Skills} sheet=${sheet} onChange=${onChange} growing />`;
  return html`<${SheetDialog} id=${id} fields=${fields} onClose=${onClose} />`;
}
