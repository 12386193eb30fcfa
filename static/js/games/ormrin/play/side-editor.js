/** Everything that one side adds to its draw. What changes often is in view; the rest is under More. */

import { mayDraw, otherSide } from "../../../contest/calls.js";
import { mayMeet } from "../../../contest/seat.js";
import { Choice, Dialog, Icon, Switch, signed, span, TextField } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { isGm, mayPlay, state } from "../../../sync/index.js";
import { Amount, Line } from "../controls.js";
import { beingOf, characterOptions, facts, nameOf, sheetOf } from "../people.js";
import { usualSide } from "./drafts.js";
import { FromSheet } from "./from-sheet.js";

/** @import { Children, SideKey } from "../../../types.js" */
/** @import { Check, Side } from "../types.js" */

export const BONUSES = span(-6, 49);
const SMALL = span(0, 13);

/** A player cannot wound another player's character who has not drawn. @param {Side} side */
export function mayGoUnresisted(side) {
  return mayDraw(side) || Boolean(sheetOf(side)?.npc);
}

/**
 * In a check that was `called` for, who takes part is settled, and the situation and the target are the GM's.
 * So are the numbers in `fixed`. `children` go under More.
 * @param {{check: Check, sideKey: SideKey, onChange: (changes: Partial<Check>) => void, called?: boolean,
 *   fixed?: Side, children?: Children}} props
 */
export function SideEditor({ check, sideKey: key, onChange, called = false, fixed = {}, children }) {
  const side = check[key] ?? {};
  const sheet = sheetOf(side);
  const change = (/** @type {Side} */ changes) => onChange({ [key]: { ...side, ...changes } });
  const setter = (/** @type {keyof Side} */ field) => (/** @type {unknown} */ value) => change({ [field]: value });
  const passive = side.resists === false;
  const harms = check.harm === key || check.harm === "both";
  const locked = called && !isGm();
  const { most_situation, usual_target, weapons } = facts();
  const hasWeapon = sheet?.gear.some((item) => item.damage);
  const damage = html`<${Amount} label="Damage" value=${side.damage ?? (hasWeapon ? undefined : 0)} values=${SMALL}
    unset=${hasWeapon ? "By gear" : undefined} hint="By weapon: ${weapons}" disabled=${Boolean(fixed.damage)}
    onChange=${setter("damage")} />`;

  /** The situation counts for one side only, so it leaves the other. @param {number} situation */
  function setSituation(situation) {
    const other = otherSide(key);
    const cleared = situation && check[other] ? { [other]: { ...check[other], situation: undefined } } : {};
    onChange({ ...cleared, [key]: { ...side, situation } });
  }

  return html`<div class="side-lines column" role="group" aria-label="What ${nameOf(side, key)} adds">
    ${!called && html`<${Who} check=${check} sideKey=${key} onChange=${onChange} />`}
    ${key === "b" && check.harm && check.harm !== "b" && html`<${Stance} check=${check} onChange=${onChange} called=${called} />`}
    ${sheet && !passive && html`<${FromSheet} side=${side} sheet=${sheet} change=${change} />`}
    <div class="amounts row">
      <${Amount} label="Situation" value=${side.situation ?? 0} values=${span(-most_situation, most_situation)}
        format=${signed} disabled=${locked} hint="For one side only." onChange=${setSituation} />
      ${
        passive
          ? html`<${Amount} label="Armour" value=${side.armour ?? sheet?.armour ?? 0} values=${SMALL} onChange=${setter("armour")} />`
          : html`<${Amount} label="Bonus" value=${side.bonus ?? 0} values=${BONUSES} format=${signed} disabled=${Boolean(fixed.bonus)}
            hint=${sheet ? "Anything else that counts." : "Skill, gear and attribute together."} onChange=${setter("bonus")} />`
      }
      ${harms && !hasWeapon && damage}
      ${
        !check.b &&
        html`<${Amount} label="Target" value=${check.target} values=${span(1, 56)} unset="None" disabled=${locked}
          hint="The usual target is ${usual_target} plus the task's difficulty."
          onChange=${(/** @type {number | undefined} */ target) => onChange({ target })} />`
      }
      <${More} side=${side} sideKey=${key} change=${change} fixed=${fixed} isSecret=${Boolean(check.audience)} damage=${harms && damage}>
        ${children}
      <//>
    </div>
  </div>`;
}

/** What a side seldom needs, behind one button.
 * @param {{side: Side, sideKey: SideKey, change: (changes: Side) => void, isSecret: boolean, damage: Children,
 *   fixed: Side, children?: Children}} props */
function More({ side, sideKey: key, change, isSecret, damage, fixed, children }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const setter = (/** @type {keyof Side} */ field) => (/** @type {unknown} */ value) => change({ [field]: value });
  const isSet = side.tiring || side.easy || side.other_gear || side.defence !== undefined || isSecret;
  const button = html`<button type="button" class="amount ${isSet ? "set" : ""}" onClick=${() => setOpen(true)}>
    <small>More</small><${Icon} name="more" />
  </button>`;

  const tiring = html`<${Switch} label="Tiring" hint="Costs 1 Stamina" checked=${Boolean(side.tiring)} onChange=${setter("tiring")} />`;
  const easy = html`<${Switch} label="An easy action" hint="No extra Stamina for going without a rest"
    checked=${Boolean(side.easy)} onChange=${(/** @type {boolean} */ on) => change({ easy: on || undefined })} />`;
  const dialog = html`<${Dialog} title=${nameOf(side, key)} onClose=${close} done="Draw">
    ${!side.character && !fixed.name && html`<${TextField} label="Name" value=${side.name ?? ""} maxlength="80" onChange=${setter("name")} />`}
    <div class="amounts row">
      <${Amount} label="Other gear" value=${side.other_gear ?? 0} values=${span(0, beingOf(side).gear_limit)}
        format=${signed} disabled=${Boolean(fixed.other_gear)} onChange=${setter("other_gear")} />
      <${Amount} label="Passive defence" value=${side.defence} values=${span(0, facts().most_defence)} format=${signed}
        unset="By armour" disabled=${Boolean(fixed.defence)} onChange=${setter("defence")} />
      ${damage}
    </div>
    ${side.character && isGm() && tiring}
    ${side.character && key === "a" && !fixed.easy && easy}
    ${children}
  <//>`;
  return html`${button}${open && dialog}`;
}

/** @param {{check: Check, sideKey: SideKey, onChange: (changes: Partial<Check>) => void}} props */
function Who({ check, sideKey: key, onChange }) {
  const side = check[key] ?? {};
  const other = otherSide(key);
  /** The one who acts may be chosen to resist only if this device can draw for the other. @param {string} character */
  const mayResist = (character) =>
    character === check.a.character ? mayDraw(side) : mayMeet([check.a, { character }]);
  const withSheets = state()
    .drawers.flatMap(({ character }) => character ?? [])
    .filter(key === "b" ? mayResist : mayPlay);
  const isSettled = !isGm() && key === "a" && withSheets.length === 1 && withSheets[0] === side.character;
  if (isSettled) return null;
  const options = [
    ...characterOptions(withSheets),
    ...["human", "higher", "lower"].map((kind) => ({ value: `:${kind}`, name: facts().beings[kind].name })),
  ];

  /** Choosing the other side's character swaps the two. @param {string} value */
  function choose(value) {
    const someone = value.startsWith(":")
      ? { being: /** @type {Side["being"]} */ (value.slice(1)) }
      : { character: value };
    const kept = side.character || someone.character ? usualSide(someone, key) : { ...side, ...someone };
    const swapped = check[other]?.character === value ? { [other]: usualSide(side, other) } : {};
    onChange({ ...swapped, [key]: { ...kept, situation: side.situation, resists: side.resists } });
  }

  return html`<${Line} class="who" label="Who" options=${options} value=${side.character ?? `:${side.being ?? "human"}`} onChange=${choose} />`;
}

/** How the target of an attack takes it.
 * @param {{check: Check, onChange: (changes: Partial<Check>) => void, called: boolean}} props */
function Stance({ check, onChange, called }) {
  const options = [
    { value: "a", name: "Defends" },
    { value: "both", name: "Strikes back" },
    ...(called || !mayGoUnresisted(check.b ?? {}) ? [] : [{ value: "passive", name: "Does not resist" }]),
  ];
  /** @param {string} value */
  function choose(value) {
    const resists = value === "passive" ? false : undefined;
    onChange({ harm: value === "both" ? "both" : "a", b: { ...check.b, resists } });
  }
  return html`<${Choice} label="Against the attack" hideLabel options=${options} onChange=${choose}
    value=${check.b?.resists === false ? "passive" : check.harm} />`;
}
