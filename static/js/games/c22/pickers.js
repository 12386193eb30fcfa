/** Choosing a skill, a target, an opponent or a maneuver, before the draw or after it. */
import { html, useState } from "../../lib.js";
import { SUIT_NAMES } from "../../parts/codes.js";
import { Choice, Stepper, signed } from "../../parts/controls.js";
import { Icon, Suit } from "../../parts/icons.js";
import { Sheet } from "../../parts/sheet.js";
import { opponentsOf } from "./plans.js";
import { nameOf, sheetOf } from "./seats.js";

/** @import { Fields } from "../../types.js" */
/** @import { Colour, Maneuver, Means } from "./shapes.js" */

/** @type {{value: Colour, name: string}[]} */
export const COLOURS = [
  { value: "black", name: "Black" },
  { value: "red", name: "Red" },
];
const COMMON_BONUSES = [0, 1, 2, 3, 4, 5];
const COMMON_TARGETS = Array.from({ length: 18 }, (_, index) => index + 1);
const COMMON_ATTACK_VALUES = COMMON_TARGETS.slice(0, 12);

/** A colour, shown by the shapes of its two suits. @param {{colour: Colour}} props */
export function ColourMark({ colour }) {
  return html`<span class="c22-colour ${colour}" aria-hidden="true">
    ${[...(colour === "red" ? "HD" : "SC")].map((suit) => html`<${Suit} suit=${suit} />`)}
  </span>`;
}

/** @param {{suit: string}} props */
export function SuitMark({ suit }) {
  return html`<span class="c22-colour ${"HD".includes(suit) ? "red" : "black"}" role="img" aria-label=${SUIT_NAMES[suit]}>
    <${Suit} suit=${suit} />
  </span>`;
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
    ...COLOURS.map(({ value, name }) => ({ value, name: html`<${ColourMark} colour=${value} />${name}` })),
  ];
  /** @param {string} value */
  function choose(value) {
    onChange(
      value.startsWith("skill:") ? { skill: value.slice(6) } : { ...bare, color: /** @type {Colour} */ (value) },
    );
  }
  return html`<div class="c22-picker">
      <${Choice} label="Skill" hideLabel chips options=${options} value=${means.skill ? `skill:${means.skill}` : means.color}
        onChange=${choose} />
    </div>
    ${
      bare.color &&
      html`<div class="c22-bonuses"><${Choice} label="Bonus" hideLabel value=${bare.bonus ?? 0}
        options=${COMMON_BONUSES.map((value) => ({ value, name: `+${value}` }))}
        onChange=${(/** @type {number} */ bonus) => onChange({ ...bare, bonus })} /></div>`
    }`;
}

/** @param {{target: number | null | undefined, onChange: (target: number | null) => void}} props */
export function TargetChips({ target, onChange }) {
  return html`<div class="c22-targets">
    <${Choice} label="Target" hideLabel chips value=${target} onChange=${onChange}
      options=${COMMON_TARGETS.map((value) => ({ value, name: value }))} />
  </div>`;
}

/** @param {{target: number | null | undefined, onChange: (target: number | null) => void}} props */
export function TargetButton({ target = null, onChange }) {
  const [other, setOther] = useState(/** @type {number | null} */ (null));
  /** @param {number | null} chosen */
  function choose(chosen) {
    setOther(null);
    if (chosen !== target) onChange(chosen);
  }
  return html`<button type="button" onClick=${() => setOther(Math.max(target ?? 0, COMMON_TARGETS.length + 1))}>
      ${target === null ? "No target" : html`<span>Target <strong>${target}</strong></span>`}<${Icon} name="down" />
    </button>
    ${
      other !== null &&
      html`<${Sheet} title="The number to beat" onClose=${() => setOther(null)}>
        <${TargetChips} target=${target} onChange=${choose} />
        <div class="row nowrap">
          <div class="grow"><${Stepper} label="Another" value=${other} onChange=${setOther} /></div>
          <button type="button" onClick=${() => choose(other)}>Use ${other}</button>
        </div>
        <button type="button" onClick=${() => choose(null)}>No target: just the total</button>
      <//>`
    }`;
}

/** For an attack with no weapon on the sheet. @param {{value?: number, onChange: (value: number) => void}} props */
export function AttackValue({ value, onChange }) {
  return html`<div class="c22-targets">
    <${Choice} label="Attack value" chips value=${value} onChange=${onChange}
      options=${COMMON_ATTACK_VALUES.map((each) => ({ value: each, name: each }))} />
  </div>`;
}

/** With `all`, friends too, and nobody, whose id is empty. `unlessAlone` shows nothing where there is no other choice.
 * @param {{seat: string, opponent?: string, all?: boolean, unlessAlone?: boolean, onChange: (opponent: string) => void}} props */
export function OpponentChips({ seat, opponent, all = false, unlessAlone = false, onChange }) {
  const { foes, friends } = opponentsOf(seat);
  const shown = [...new Set([...foes, ...(all ? friends : []), ...(opponent ? [opponent] : [])])];
  const options = shown.map((value) => ({ value, name: html`at <bdi>${nameOf(value)}</bdi>` }));
  if (!options.length || (unlessAlone && String(shown) === opponent)) return null;
  if (all) options.push({ value: "", name: html`No sheet` });
  return html`<div class="c22-picker">
    <${Choice} label="Opponent" hideLabel=${!all} chips options=${options} value=${opponent ?? ""} onChange=${onChange} />
  </div>`;
}

/** What a maneuver's better effect needs. @param {{maneuver: Maneuver}} props */
export function Needs({ maneuver: { suit, least } }) {
  return html`${least !== undefined && `${least}+`}${suit && html`<${SuitMark} suit=${suit} />`}`;
}

/** A second tap takes the maneuver off. One that is `roomy` is left out on a short screen, until after the draw.
 * @param {{seat: string, maneuver?: Fields, roomy?: boolean, onChange: (maneuver: Fields | undefined) => void}} props */
export function ManeuverChips({ seat, maneuver, roomy = false, onChange }) {
  const options = (sheetOf(seat)?.maneuvers ?? []).map((each) => ({
    value: each.name,
    name: html`<bdi>${each.name}</bdi>`,
    hint: html`<${Needs} maneuver=${each} />`,
  }));
  if (!options.length) return null;
  return html`<div class="c22-picker ${roomy ? "c22-roomy" : ""}">
    <${Choice} label="Maneuver" hideLabel=${roomy} chips options=${options} value=${maneuver?.name}
      onChange=${(/** @type {string} */ name) => onChange(name === maneuver?.name ? undefined : { name })} />
  </div>`;
}
