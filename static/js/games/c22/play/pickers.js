/** Choosing a skill, a target, an opponent or a maneuver, before the draw or after it. */
import { Choice, Dialog, Icon, Stepper, signed } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { nameOf, sheetOf } from "../drawers.js";
import { ColourMark, colourOptions, Needs } from "../marks.js";
import { opponentsOf } from "./plans.js";

/** @import { Fields } from "../../../types.js" */
/** @import { Colour, Means } from "../types.js" */

const COMMON_BONUSES = [0, 1, 2, 3, 4, 5];
export const HIGHEST_COMMON_TARGET = 18;

/** The numbers from 1 to `most`, a tap each.
 * @param {{label: string, most?: number, value?: number | null, hideLabel?: boolean, onChange: (value: number) => void}} props */
export function NumberChips({ most = 12, ...props }) {
  const options = Array.from({ length: most }, (_, index) => ({ value: index + 1, name: index + 1 }));
  return html`<div class="c22-number-chips"><${Choice} chips options=${options} ...${props} /></div>`;
}

/** The sheet's skills, then a bare colour, which brings up its bonus.
 * @param {{seat: string, means: Means, onChange: (means: Means) => void}} props */
export function SkillChips({ seat, means, onChange }) {
  const skills = sheetOf(seat)?.skills ?? [];
  const bare = means.skill ? {} : { color: means.color, bonus: means.bonus, symbols: means.symbols };
  const options = [
    ...skills.map(({ name, color, bonus, symbols }) => ({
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
  return html`<${Choice} label="Skill" hideLabel chips options=${options} onChange=${choose}
      value=${means.skill ? `skill:${means.skill}` : means.color} />
    ${
      bare.color &&
      html`<div class="c22-bonuses"><${Choice} label="Bonus" hideLabel value=${bare.bonus ?? 0}
        options=${COMMON_BONUSES.map((value) => ({ value, name: `+${value}` }))}
        onChange=${(/** @type {number} */ bonus) => onChange({ ...bare, bonus })} /></div>`
    }`;
}

/** @param {{target: number | null | undefined, onChange: (target: number | null) => void}} props */
export function TargetButton({ target = null, onChange }) {
  const [other, setOther] = useState(/** @type {number | null} */ (null));
  /** @param {number | null} chosen */
  function choose(chosen) {
    setOther(null);
    if (chosen !== target) onChange(chosen);
  }
  return html`<button type="button" onClick=${() => setOther(Math.max(target ?? 0, HIGHEST_COMMON_TARGET + 1))}>
      ${target === null ? "No target" : html`<span>Target <strong>${target}</strong></span>`}<${Icon} name="down" />
    </button>
    ${
      other !== null &&
      html`<${Dialog} title="The number to beat" onClose=${() => setOther(null)}>
        <${NumberChips} label="Target" hideLabel most=${HIGHEST_COMMON_TARGET} value=${target} onChange=${choose} />
        <div class="row nowrap">
          <div class="grow"><${Stepper} label="Another" value=${other} onChange=${setOther} /></div>
          <button type="button" onClick=${() => choose(other)}>Use ${other}</button>
        </div>
        <button type="button" onClick=${() => choose(null)}>No target: just the total</button>
      <//>`
    }`;
}

/** With `all`, friends too, and nobody, whose id is empty. `unlessAlone` shows nothing where there is no other choice.
 * @param {{seat: string, opponent?: string, all?: boolean, unlessAlone?: boolean, onChange: (opponent: string) => void}} props */
export function OpponentChips({ seat, opponent, all = false, unlessAlone = false, onChange }) {
  const { foes, friends } = opponentsOf(seat);
  const shown = [...new Set([...foes, ...(all ? friends : []), ...(opponent ? [opponent] : [])])];
  const options = shown.map((value) => ({ value, name: `at ${nameOf(value)}` }));
  if (!options.length || (unlessAlone && String(shown) === opponent)) return null;
  if (all) options.push({ value: "", name: "No sheet" });
  return html`<${Choice} label="Opponent" hideLabel=${!all} chips options=${options} value=${opponent ?? ""} onChange=${onChange} />`;
}

/** A second tap takes the maneuver off. One that is `roomy` is left out on a short screen, until after the draw.
 * @param {{seat: string, maneuver?: Fields, roomy?: boolean, onChange: (maneuver: Fields | undefined) => void}} props */
export function ManeuverChips({ seat, maneuver, roomy = false, onChange }) {
  const options = (sheetOf(seat)?.maneuvers ?? []).map((each) => ({
    value: each.name,
    name: each.name,
    hint: html`<${Needs} maneuver=${each} />`,
  }));
  if (!options.length) return null;
  return html`<div class=${roomy ? "c22-roomy" : "c22-inline"}>
    <${Choice} label="Maneuver" hideLabel=${roomy} chips options=${options} value=${maneuver?.name}
      onChange=${(/** @type {string} */ name) => onChange(name === maneuver?.name ? undefined : { name })} />
  </div>`;
}
