/** What a side can choose from its sheet: a skill, songs, gear and effort. */
import { Choice, Suit, signed, toggled } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { Line } from "../controls.js";
import { facts } from "../people.js";
import { Pips } from "../vitals.js";

/** @import { CharacterSheet, Side } from "../types.js" */
/** @typedef {{side: Side, sheet: CharacterSheet, change: (changes: Side) => void}} SheetProps */

/** @param {SheetProps} props */
export function FromSheet({ side, sheet, change }) {
  const { singing } = facts();
  const sings = sheet.canine && singing in sheet.skills;
  const skills = Object.entries(sheet.skills)
    .filter(([name]) => !(sings && name === singing))
    .map(([name, { value }]) => ({ value: name, name, hint: value }));
  const gear = sheet.gear.map(({ name, modifier = 0 }) => ({ value: name, name, hint: signed(modifier) }));
  const pickSkill = (/** @type {string} */ skill) => change({ skill: skill === side.skill ? undefined : skill });

  return html`
    ${
      (skills.length > 0 || sings) &&
      html`<${Line} label="Skill" options=${skills} value=${side.skill} onChange=${pickSkill}>
        ${sings && html`<${Songs} side=${side} sheet=${sheet} change=${change} />`}
      <//>`
    }
    ${
      gear.length > 0 &&
      html`<${Line} label="Gear" options=${gear} value=${side.gear ?? []}
        onChange=${(/** @type {string} */ name) => change({ gear: toggled(side.gear ?? [], name) })} />`
    }
    ${Object.values(sheet.attributes).some(Boolean) && html`<${Effort} side=${side} sheet=${sheet} change=${change} />`}
  `;
}

/** Each tap is one more use, and after the last that is left, none. @param {SheetProps} props */
function Songs({ side: { songs = 0 }, sheet, change }) {
  const next = songs < Math.max(1, sheet.songs) ? songs + 1 : undefined;
  return html`<button type="button" aria-pressed=${songs > 0} onClick=${() => change({ songs: next })}>
    <span>Sing${songs > 1 && ` × ${songs}`}</span> <small>${sheet.skills[facts().singing].value}</small>
    <${Pips} label="Songs" value=${sheet.songs - songs} max=${facts().uses_a_day} />
  </button>`;
}

/** The server decides whether an attribute costs effort: under a house rule it may be free. @param {SheetProps} props */
function Effort({ side, sheet, change }) {
  const options = facts().attributes.map(({ name, suit, effort }) => ({
    value: name,
    name: html`<span class="attribute-name">${name}</span>`,
    hint: html`<span class="suit-${suit}"><${Suit} suit=${suit} /></span> <b>${sheet.attributes[name]}</b>
      <${Pips} label="Effort" value=${sheet[effort]} max=${facts().uses_a_day} />`,
  }));
  const pick = (/** @type {Side["attribute"]} */ name) =>
    change(name === side.attribute ? { attribute: undefined, effort: undefined } : { attribute: name, effort: true });
  const label = state().table.house_rules.unskilled === "free" ? "Attribute" : "Effort";
  return html`<div class="effort"><${Choice} label=${label} options=${options} value=${side.attribute} onChange=${pick} /></div>`;
}
