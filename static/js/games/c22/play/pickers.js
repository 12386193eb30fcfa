/** Choosing a skill, a target, an opponent or a maneuver, before the draw or after it. */
import { Badge } from "../../../characters/colours.js";
import { Choice, Dialog, Icon, signed } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { drawer, sheetOf } from "../drawers.js";
import { ColourMark, colourOptions, Needs } from "../marks.js";
import { NumberPicker } from "../number-picker.js";
import { opponentsOf, weaponsOf } from "./plans.js";

/** @import { Fields } from "../../../types.js" */
/** @import { Colour, Means } from "../types.js" */

const COMMON_BONUSES = [0, 1, 2, 3, 4, 5];

/** The sheet's skills, then a bare colour, which brings up its bonus.
 * @param {{who: string, means: Means, onChange: (means: Means) => void}} props */
export function SkillChips({ who, means, onChange }) {
  const skills = sheetOf(who)?.skills ?? [];
  const bare = means.skill ? {} : { color: means.color, bonus: means.bonus, symbols: means.symbols };
  const options = [
    ...skills.map(({ name, color, bonus = 0, symbols = "" }) => ({
      value: `skill:${name}`,
      name: html`<${ColourMark} colour=${color} /><bdi>${name}</bdi>`,
      hint: `${signed(bonus)} ${symbols}`.trim(),
    })),
    ...colourOptions(),
  ];
  /** @param {string} value */
  function choose(value) {
    onChange(
      value.startsWith("skill:") ? { skill: value.slice(6) } : { ...bare, color: /** @type {Colour} */ (value) },
    );
  }
  return html`<div class="c22-skills">
      <${Choice} label="Skill" hideLabel chips options=${options} onChange=${choose} value=${means.skill ? `skill:${means.skill}` : means.color} />
    </div>
    ${
      bare.color &&
      html`<div class="c22-bonuses"><${Choice} label="Bonus" hideLabel value=${bare.bonus ?? 0}
        options=${COMMON_BONUSES.map((value) => ({ value, name: `+${value}` }))}
        onChange=${(/** @type {number} */ bonus) => onChange({ ...bare, bonus })} /></div>`
    }`;
}

/** @param {{value: number | null, hideLabel?: boolean, onChange: (target: number) => void}} props */
export function TargetPicker(props) {
  return html`<${NumberPicker} label="Target" more=${18} min=${-99} ...${props} />`;
}

/** @param {{target: number | null | undefined, onChange: (target: number | null) => void}} props */
export function TargetButton({ target = null, onChange }) {
  const [isOpen, setOpen] = useState(false);
  /** @param {number | null} chosen */
  function choose(chosen) {
    setOpen(false);
    if (chosen !== target) onChange(chosen);
  }
  return html`<button type="button" onClick=${() => setOpen(true)}>
      ${target === null ? "No target" : html`<span>Target <strong>${target}</strong></span>`}<${Icon} name="down" />
    </button>
    ${
      isOpen &&
      html`<${Dialog} title="The number to beat" onClose=${() => setOpen(false)}>
        <${TargetPicker} hideLabel value=${target} onChange=${choose} />
        <button type="button" onClick=${() => choose(null)}>No target: just the total</button>
      <//>`
    }`;
}

/** With `all`, friends too, and nobody, whose id is empty. `unlessAlone` shows nothing where there is no other choice.
 * @param {{who: string, opponent?: string, all?: boolean, unlessAlone?: boolean, onChange: (opponent: string) => void}} props */
export function OpponentChips({ who, opponent, all = false, unlessAlone = false, onChange }) {
  const { foes, friends } = opponentsOf(who);
  const shown = [...new Set([...foes, ...(all ? friends : []), ...(opponent && sheetOf(opponent) ? [opponent] : [])])];
  /** @param {string} id */
  function named(id) {
    const { name, npc, condition } = drawer(id);
    return html`<${Badge} id=${id} name=${name} foe=${npc} /> <span class="sr-only">at </span><bdi>${name}</bdi> <small>${condition}</small>`;
  }
  const options = shown.map((value) => ({ value, name: named(value) }));
  if (!options.length || (unlessAlone && String(shown) === opponent)) return null;
  if (all) options.push({ value: "", name: html`No sheet` });
  return html`<${Choice} label="Opponent" hideLabel=${!all} chips options=${options} value=${opponent ?? ""} onChange=${onChange} />`;
}

/** Shows nothing where there is no choice. @param {{who: string, weapon?: string, onChange: (weapon: string) => void}} props */
export function WeaponChips({ who, weapon, onChange }) {
  const options = weaponsOf(who).map(({ name, value }) => ({ value: name, name, hint: value }));
  return (
    options.length > 1 &&
    html`<${Choice} label="Weapon" hideLabel options=${options} value=${weapon} onChange=${onChange} />`
  );
}

/** A second tap takes the maneuver off.
 * @param {{who: string, maneuver?: Fields, hideLabel?: boolean, onChange: (maneuver: Fields | undefined) => void}} props */
export function ManeuverChips({ who, maneuver, hideLabel, onChange }) {
  const options = (sheetOf(who)?.maneuvers ?? []).map((each) => ({
    value: each.name,
    name: each.name,
    hint: html`<${Needs} maneuver=${each} />`,
  }));
  if (!options.length) return null;
  return html`<div class="c22-inline">
    <${Choice} label="Maneuver" hideLabel=${hideLabel} chips options=${options} value=${maneuver?.name}
      onChange=${(/** @type {string} */ name) => onChange(name === maneuver?.name ? undefined : { name })} />
  </div>`;
}
