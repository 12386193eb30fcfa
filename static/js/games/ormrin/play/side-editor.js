/** Everything that one side adds to its draw. What changes often is in view; the rest is under More. */

import { mayDraw, otherSide } from "../../../contest/calls.js";
import { Factors } from "../../../contest/factors.js";
import { mayMeet } from "../../../contest/seat.js";
import { Choice, Dialog, Icon, Switch, signed, span, TextField, toggled } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useState } from "../../../lib.js";
import { isGm, mayPlay, state } from "../../../sync/index.js";
import { Amount, Line } from "../controls.js";
import { beingOf, characterOptions, facts, nameOf, readableSheet, sheetOf } from "../people.js";
import { identity, withUsualSkill } from "./drafts.js";
import { Effort, Skills } from "./from-sheet.js";

/** @import { Api, Children, SideKey } from "../../../types.js" */
/** @import { Check, Side } from "../types.js" */

const TraitsDialog = lazy(() => import("../../../characters/trait-editor.js"), "TraitsDialog");
const NewObject = lazy(() => import("./new-object.js"), "NewObject");

export const BONUSES = span(-6, 49);
const SMALL = span(0, 13);

/** A player cannot wound another player's character who has not drawn. @param {Side} side */
export function mayGoUnresisted(side) {
  return mayDraw(side) || Boolean(sheetOf(side)?.npc);
}

/**
 * @typedef {object} SideProps
 * @property {Check} check
 * @property {SideKey} sideKey
 * @property {(changes: Partial<Check>) => void} onChange
 * @property {Api["DrawSetUp"]} [setUp]
 * @property {boolean} [aimed] The fight's tokens say who takes part.
 * @property {boolean} [brief] As in an attack, effort and numbers are under More. The target is set elsewhere.
 * @property {boolean} [called] Who takes part is settled, and the situation and the target are the GM's.
 * @property {Side} [fixed] So are these numbers.
 * @property {boolean} [correcting] The draw is an earlier one, so nothing here may change a sheet.
 * @property {Children} [children] They go under More.
 */

/** In an attack, a side with skills on its sheet keeps effort and numbers under More. @param {SideProps} props */
export function SideEditor(props) {
  const { check, sideKey: key, setUp, onChange, aimed, brief, correcting, called = false } = props;
  const side = check[key] ?? {};
  const sheet = readableSheet(side);
  const change = (/** @type {Side} */ changes) => onChange({ [key]: { ...side, ...changes } });
  const passive = side.resists === false || setUp?.hand_size === 0;
  const isHelpless = passive && side.resists !== false;
  const mayBeBrief = side.character && (!sheet || passive || Object.keys(sheet.skills).length);
  const isBrief = Boolean((check.harm || brief) && mayBeBrief);
  const effort = sheet && !passive && html`<${Effort} side=${side} sheet=${sheet} change=${change} />`;
  const amounts = html`<${Amounts} ...${props} passive=${passive} />`;
  // What has a control in view is not named twice. What rests on a veiled sheet comes blank.
  const inView = ["skill", "songs", ...(isBrief ? [] : ["attribute", "situation", "bonus"])];
  const factors =
    setUp?.factors.filter(({ name, effect, field }) => name && effect && !inView.includes(field ?? "")) ?? [];

  /** In a correction, a piece that was off is named for that draw alone. @param {Api["Factor"]} factor */
  function chooser({ field: own, name, trait, counts }) {
    const field = correcting && trait && !counts ? "gear" : own;
    if ((field !== "gear" && field !== "perks") || !mayDraw(side)) return undefined;
    return () => change({ [field]: toggled(side[field] ?? [], name) });
  }

  const named = html`<${Factors} side=${{ ...setUp, factors }} chooser=${chooser} correcting=${correcting} />`;
  const more = html`<${More} ...${props} effort=${isBrief && effort} amounts=${isBrief && amounts} passive=${passive} />`;
  return html`<div class="side-lines column" role="group" aria-label="What ${nameOf(side, key)} adds">
    ${!called && !aimed && html`<${Who} ...${props} />`}
    ${sheet && !passive && html`<${Skills} side=${side} sheet=${sheet} change=${change} sideKey=${check.harm && key} correcting=${correcting} />`}
    ${isBrief ? html`<div class="counting row nowrap">${named}${more}</div>` : html`${effort}${named}<div class="amounts row">${amounts}${more}</div>`}
    ${key === "b" && check.harm && check.harm !== "b" && !isHelpless && html`<${Stance} check=${check} onChange=${onChange} called=${called} />`}
  </div>`;
}

/** @param {SideProps} props */
function Damage({ check, sideKey: key, onChange, fixed = {} }) {
  const side = check[key] ?? {};
  if (check.harm !== key && check.harm !== "both") return null;
  return html`<${Amount} label="Damage" value=${side.damage ?? (side.character ? undefined : 0)} values=${SMALL}
    unset=${side.character && "By gear"} hint="By weapon: ${facts().weapons}" disabled=${Boolean(fixed.damage)}
    onChange=${(/** @type {number} */ damage) => onChange({ [key]: { ...side, damage } })} />`;
}

/** An `Amount` for the number to meet. @param {import("../../../types.js").Fields} props */
export function Target(props) {
  const hint = `The usual target is ${facts().usual_target} plus the task's difficulty.`;
  return html`<${Amount} label="Target" values=${span(1, 56)} hint=${hint} ...${props} />`;
}

/** @param {SideProps & {passive: boolean}} props */
function Amounts(props) {
  const { check, sideKey: key, onChange, called, fixed = {}, passive } = props;
  const side = check[key] ?? {};
  const setter = (/** @type {keyof Side} */ field) => (/** @type {unknown} */ value) =>
    onChange({ [key]: { ...side, [field]: value } });
  const locked = called && !isGm();
  const { most_situation } = facts();

  /** The situation counts for one side only, so it leaves the other. @param {number} situation */
  function setSituation(situation) {
    const other = otherSide(key);
    const cleared = situation && check[other] ? { [other]: { ...check[other], situation: undefined } } : {};
    onChange({ ...cleared, [key]: { ...side, situation } });
  }

  return html`<${Amount} label="Situation" value=${side.situation ?? 0} values=${span(-most_situation, most_situation)}
      format=${signed} disabled=${locked} hint="For one side only." onChange=${setSituation} />
    ${
      passive
        ? html`<${Amount} label="Armour" value=${side.armour ?? (side.character ? undefined : 0)} values=${span(0, 41)}
          unset=${side.character && "By sheet"} onChange=${setter("armour")} />`
        : html`<${Amount} label="Bonus" value=${side.bonus ?? 0} values=${BONUSES} format=${signed} disabled=${Boolean(fixed.bonus)}
          hint=${side.character ? "Anything else that counts." : "Skill, gear and attribute together."} onChange=${setter("bonus")} />
          <${Damage} ...${props} />`
    }
    ${
      !check.b &&
      !props.brief &&
      html`<${Target} value=${check.target} unset="None" disabled=${locked}
        onChange=${(/** @type {number | undefined} */ target) => onChange({ target })} />`
    }`;
}

/** What a side seldom needs, behind one button.
 * @param {SideProps & {effort: Children, amounts: Children, passive: boolean}} props */
function More({ check, sideKey: key, onChange, called, correcting, fixed = {}, effort, amounts, passive, children }) {
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const side = check[key] ?? {};
  const setter = (/** @type {keyof Side} */ field) => (/** @type {unknown} */ value) =>
    onChange({ [key]: { ...side, [field]: value } });
  const isSet = side.tiring || side.easy || side.other_gear || side.defence !== undefined || check.audience;
  const button = html`<button type="button" class="amount ${isSet ? "set" : ""}" onClick=${() => setOpen("more")}>
    <small>More</small><${Icon} name="more" />
  </button>`;

  const tiring = html`<${Switch} label="Tiring" hint="Costs 1 Stamina" checked=${Boolean(side.tiring)} onChange=${setter("tiring")} />`;
  const easy = html`<${Switch} label="An easy action" hint="No extra Stamina for going without a rest"
    checked=${Boolean(side.easy)} onChange=${(/** @type {boolean} */ on) => setter("easy")(on || undefined)} />`;
  const inTurn = html`<${Switch} label="Spends actions" hint="Off for a draw that is forced on someone"
    checked=${Boolean(check.in_turn)} onChange=${(/** @type {boolean} */ in_turn) => onChange({ in_turn })} />`;
  const dialog = html`<${Dialog} title=${nameOf(side, key)} onClose=${close} done="Draw">
    ${!side.character && !fixed.name && html`<${TextField} label="Name" value=${side.name ?? ""} maxlength="80" onChange=${setter("name")} />`}
    ${effort}${amounts && html`<div class="amounts row">${amounts}</div>`}
    ${
      !passive &&
      html`<div class="amounts row">
        <${Amount} label="Other gear" value=${side.other_gear ?? 0} values=${span(0, beingOf(side).gear_limit)}
          format=${signed} disabled=${Boolean(fixed.other_gear)} onChange=${setter("other_gear")} />
        <${Amount} label="Passive defence" value=${side.defence} values=${span(0, facts().most_defence)} format=${signed}
          unset="By armour" disabled=${Boolean(fixed.defence)} onChange=${setter("defence")} />
      </div>`
    }
    ${side.character && mayDraw(side) && !correcting && html`<button type="button" onClick=${() => setOpen("traits")}>Gear and conditions</button>`}
    ${side.character && isGm() && !passive && tiring}
    ${side.character && key === "a" && !fixed.easy && !check.harm && easy}
    ${key === "a" && state().fight && (isGm() || !called) && !check.audience && inTurn}
    ${children}
  <//>`;
  return html`${button}${open === "more" && dialog}${open === "traits" && html`<${TraitsDialog} id=${side.character} onClose=${close} />`}`;
}

/** @param {SideProps} props */
function Who({ check, sideKey: key, onChange, correcting }) {
  const [adding, setAdding] = useState(false);
  const side = check[key] ?? {};
  const other = otherSide(key);
  /** The one who acts may be chosen to resist only if this device can draw for the other. @param {string} character */
  const mayResist = (character) =>
    character === check.a.character ? mayDraw(side) : mayMeet([check.a, { character }]);
  const withSheets = state()
    .drawers.flatMap(({ character }) => character ?? [])
    .filter((character) => character === side.character || !sheetOf({ character })?.offstage)
    .filter((character) =>
      key === "b" ? mayResist(character) : mayPlay(character) && !sheetOf({ character })?.object,
    );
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
    /** @param {Side} each @param {SideKey} as */
    const fresh = (each, as) => (check.harm ? withUsualSkill(identity(each), as) : identity(each));
    const kept = side.character || someone.character ? fresh(someone, key) : { ...side, ...someone };
    const swapped = check[other]?.character === value ? { [other]: fresh(side, other) } : {};
    // Whether to strike back was the last defender's choice.
    const harm = check.harm === "both" && (key === "b" || other in swapped) ? { harm: /** @type {const} */ ("a") } : {};
    onChange({ ...swapped, ...harm, [key]: { ...kept, situation: side.situation } });
  }

  const mayAdd = key === "b" && check.harm && isGm() && !correcting;
  return html`<${Line} class="who" label="Who" options=${options} value=${side.character ?? `:${side.being ?? "human"}`} onChange=${choose}>
      ${mayAdd && html`<button type="button" onClick=${() => setAdding(true)}><${Icon} name="plus" />An object</button>`}
    <//>
    ${adding && html`<${NewObject} onMade=${choose} onClose=${() => setAdding(false)} />`}`;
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
