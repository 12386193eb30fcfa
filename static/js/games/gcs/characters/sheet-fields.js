/** The parts of a character sheet, for making one and for growing one. */
import { act, Choice, Dialog, Form, Refusal, Stepper, Switch, TextField, useSender } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useState } from "../../../lib.js";
import { isGm } from "../../../sync/index.js";

/** @import { CharacterSheet } from "../types.js" */
/** @typedef {{sheet: CharacterSheet, onChange: (changes: Partial<CharacterSheet>) => void}} Props */

const HIGHEST_RANK = 20;

/** @param {Props} props */
export function Identity({ sheet, onChange }) {
  return html`<${TextField} label="Name" value=${sheet.name} focus=${!sheet.name} required maxlength="80"
      onChange=${(/** @type {string} */ name) => onChange({ name })} />
    <${TextField} label="Background (optional)" rows=${2} value=${sheet.background ?? ""}
      onChange=${(/** @type {string} */ background) => onChange({ background })} />`;
}

/** @param {Props} props */
export function Abilities({ sheet: { abilities }, onChange }) {
  return html`<div class="side-editor">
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
      <${TextField} label="Another skill" value=${other} onChange=${setOther} maxlength="40" />
      <button disabled=${!other.trim()}>Add</button>
    <//>`;
  const ranks = html`<div class="side-editor">
      ${Object.entries(skills).map(
        ([name, rank]) => html`<${Stepper} key=${name} label=${name} value=${rank} min=${0} max=${HIGHEST_RANK}
          onChange=${(/** @type {number} */ next) => setRank(name, next)} />`,
      )}
    </div>`;

  if (!growing) return html`${offers}${ranks}${another}`;
  return html`${ranks}<details><summary>Learn a skill</summary><div class="stack">${offers}${another}</div></details>`;
}

/** Only what was changed here is sent, so damage taken meanwhile stays.
 * @param {{id: string, sheet: CharacterSheet, onClose: () => void}} props */
export function EditSheet({ id, sheet: saved, onClose }) {
  const [changes, setChanges] = useState(/** @type {Partial<CharacterSheet>} */ ({}));
  const sender = useSender(onClose);
  const sheet = { ...saved, ...changes };
  const onChange = (/** @type {Partial<CharacterSheet>} */ more) => setChanges({ ...changes, ...more });
  const setMost = (/** @type {number} */ most) =>
    onChange(saved.life === undefined ? { max_life: most, life: most } : { max_life: most });

  const footer = html`<button type="button" class="primary"
    disabled=${sender.busy || !sheet.name.trim() || !Object.keys(changes).length}
    onClick=${() => sender.send({ kind: "character", character: id, sheet: changes })}>Save</button>`;

  return html`<${Dialog} title=${saved.name} onClose=${onClose} footer=${footer} tall>
    <${Refusal} sender=${sender} />
    <${Identity} sheet=${sheet} onChange=${onChange} />
    <${Stepper} label="Full life points" value=${sheet.max_life ?? 0} min=${1} max=${999} onChange=${setMost} />
    <h3 class="divider">Abilities</h3>
    <${Abilities} sheet=${sheet} onChange=${onChange} />
    <h3 class="divider">Skills</h3>
    <${Skills} sheet=${sheet} onChange=${onChange} growing />
    ${
      isGm() &&
      html`<${Switch} label="The GM's character" hint="No player can pick them" checked=${Boolean(sheet.npc)}
          onChange=${(/** @type {boolean} */ npc) => onChange({ npc })} />
        <button type="button" onClick=${() => act({ kind: "retire", character: id })}>Take off the table</button>`
    }
  <//>`;
}
