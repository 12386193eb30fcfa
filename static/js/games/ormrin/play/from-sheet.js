/** What a side can choose from its sheet: a skill, songs and effort. */
import { act, Choice, Icon, Suit } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { mayPlay, state } from "../../../sync/index.js";
import { Line } from "../controls.js";
import { facts } from "../people.js";
import { USUAL_SKILLS, withUsualSkill } from "./drafts.js";

/** @import { SideKey } from "../../../types.js" */
/** @import { CharacterSheet, Side } from "../types.js" */
/** @typedef {{side: Side, sheet: CharacterSheet, change: (changes: Side) => void}} SheetProps */

/** In an attack, which gives its `sideKey`, the skill can be made the sheet's usual one.
 * @param {SheetProps & {sideKey?: SideKey, correcting?: boolean}} props */
export function Skills({ side, sheet, change, sideKey, correcting }) {
  const { singing } = facts();
  const sings = sheet.canine && singing in sheet.skills;
  const skills = Object.entries(sheet.skills)
    .filter(([name]) => !(sings && name === singing))
    .map(([name, { value }]) => ({ value: name, name, hint: value }));
  if (!skills.length && !sings) return null;
  const pickSkill = (/** @type {string} */ skill) => change({ skill: skill === side.skill ? undefined : skill });

  /** @param {SideKey} key */
  function keeping(key) {
    const field = USUAL_SKILLS[key];
    const usual = withUsualSkill({ character: side.character }, key).skill;
    if (side.skill === usual || !(side.skill || sheet[field])) return null;
    return html`<button type="button" class="quiet always"
      aria-label="Always ${key === "a" ? "attack" : "defend"} with ${side.skill ?? "no skill"}"
      onClick=${() => act({ kind: "character", character: side.character, sheet: { [field]: side.skill ?? null } })}>
      <${Icon} name="star" />Always
    </button>`;
  }

  return html`<${Line} label="Skill" hideLabel=${Boolean(sideKey)} options=${skills} value=${side.skill} onChange=${pickSkill}>
    ${sings && html`<${Songs} side=${side} sheet=${sheet} change=${change} />`}
    ${sideKey && mayPlay(side.character) && !correcting && keeping(sideKey)}
  <//>`;
}

/** Each tap is one more use, and after the last that is left, none. @param {SheetProps} props */
function Songs({ side: { songs = 0 }, sheet, change }) {
  const next = songs < Math.max(1, sheet.songs) ? songs + 1 : undefined;
  return html`<button type="button" aria-pressed=${songs > 0} onClick=${() => change({ songs: next })}>
    <span>Sing${songs > 1 && ` × ${songs}`}</span> <small>${sheet.skills[facts().singing].value} · ${sheet.songs} left</small>
  </button>`;
}

/** The server decides whether an attribute costs effort: under a house rule it may be free. @param {SheetProps} props */
export function Effort({ side, sheet, change }) {
  if (!Object.values(sheet.attributes).some(Boolean)) return null;
  const options = facts().attributes.map(({ name, suit, effort }) => ({
    value: name,
    name: html`<span class="attribute-name">${name}</span>`,
    hint: html`<span class="suit-${suit}"><${Suit} suit=${suit} /></span> <b>${sheet.attributes[name]}</b>
      <span class="left">${sheet[effort]} left</span>`,
  }));
  const pick = (/** @type {Side["attribute"]} */ name) =>
    change({
      attribute: undefined,
      effort: undefined,
      perks: undefined,
      ...(name !== side.attribute && { attribute: name, effort: true }),
    });
  const label = state().table.house_rules.unskilled === "free" ? "Attribute" : "Effort";
  return html`<div class="effort"><${Choice} label=${label} options=${options} value=${side.attribute} onChange=${pick} /></div>`;
}
