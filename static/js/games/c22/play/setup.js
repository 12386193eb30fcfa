/** All that a draw can be set up with, beyond what stands beside the pad. */
import { SecretCall, SecretDraw } from "../../../contest/secrecy.js";
import { Choice, Dialog, Stepper, signed } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { isGm, state } from "../../../sync/index.js";
import { drawer, drawerOptions, fighterOf, playable, sheetOf } from "../drawers.js";
import { SuitChoice, Symbols } from "../fields.js";
import { Counts } from "./draw-controls.js";
import { ManeuverChips, OpponentChips, SkillChips } from "./pickers.js";
import { aimedAt, fixedModifier, rivalsOf, typedFor, weaponsOf } from "./plans.js";
import { givePad } from "./roster.js";

/** @import { Fields, Json } from "../../../types.js" */
/** @import { Setup } from "../types.js" */
/** @import { Plan } from "./plans.js" */
/** @typedef {{who: string, plan: Plan, onChange: (changes: Setup) => void}} Props */

const MODE_NAMES = { check: "Check", initiative: "Initiative", turn: "Turn" };

/** A number that may be left out: one step under 0. @param {{label: string, value?: number, onChange: (value?: number) => void}} props */
function OptionalStepper({ label, value, onChange }) {
  return html`<${Stepper} label=${label} value=${value ?? -1} min=${-1} format=${(/** @type {number} */ number) => (number < 0 ? "–" : String(number))}
    onChange=${(/** @type {number} */ number) => onChange(number < 0 ? undefined : number)} />`;
}

/** @param {Props & {onClose: () => void}} props */
export function SetupDialog({ who, plan, onChange, onClose }) {
  const { call, setup, fields } = plan;
  const onlookers = playable().filter((each) => each !== who && !fighterOf(each));
  const fixed = fixedModifier(call);
  // The Dealer's own secret check asks nobody, and a secret answer is kept from the other side.
  const answering = fields.b && !call && !isGm() ? [fields.b] : [];
  const secrecy =
    call && state().calls[call.id].audience
      ? html`<${SecretCall} id=${call.id} />`
      : html`<${SecretDraw} sides=${answering} audience=${setup.audience}
        onChange=${(/** @type {Json} */ audience) => onChange({ audience })} />`;
  return html`<${Dialog} title=${(call?.side ?? drawer(who)).name} onClose=${onClose} done="Draw" tall>
    ${
      !call &&
      html`<${Choice} label="Draw for" value=${plan.mode} onChange=${(/** @type {Json} */ mode) => onChange({ mode })}
        options=${Object.entries(MODE_NAMES).map(([value, name]) => ({ value, name }))} />`
    }
    ${plan.mode === "check" && html`<${CheckSetup} who=${who} plan=${plan} onChange=${onChange} />`}
    ${plan.mode === "turn" && html`<${TurnSetup} who=${who} plan=${plan} onChange=${onChange} />`}
    ${
      plan.mode !== "initiative" &&
      html`<${Stepper} label="Modifier" hint=${fixed ? "Set by the Dealer" : "For this draw only"}
        value=${fixed || (setup.modifier ?? 0)} min=${fixed || undefined} max=${fixed || undefined} format=${signed}
        onChange=${(/** @type {number} */ modifier) => onChange({ modifier })} />`
    }
    <${Counts} plan=${plan} />
    ${secrecy}
    ${
      state().fight &&
      onlookers.length > 0 &&
      html`<${Choice} label="Or somebody outside the fight draws" chips options=${drawerOptions(onlookers)} onChange=${givePad} />`
    }
  <//>`;
}

/** @param {Props} props */
function CheckSetup({ who, plan: { means, setup, call }, onChange }) {
  return html`<${SkillChips} who=${who} means=${means} onChange=${(/** @type {Json} */ chosen) => onChange({ means: chosen })} />
    ${
      !means.skill &&
      means.color &&
      html`<${Stepper} label="Any other bonus" value=${means.bonus ?? 0} format=${signed}
          onChange=${(/** @type {number} */ bonus) => onChange({ means: { ...means, bonus } })} />
        <${Symbols} symbols=${means.symbols} onChange=${(/** @type {string} */ symbols) => onChange({ means: { ...means, symbols } })} />`
    }
    ${
      !call &&
      html`<${Choice} label="Opposed by" chips value=${setup.rival} onChange=${(/** @type {Json} */ rival) => onChange({ rival })}
        options=${[{ value: undefined, name: "Nobody" }, ...drawerOptions(rivalsOf(who))]} />`
    }`;
}

/** Numbers are asked for only where no sheet has them. @param {Props} props */
function TurnSetup({ who, plan: { setup, fields }, onChange }) {
  const { attack, maneuver } = setup;
  const typed = typedFor(setup, fields.opponent);
  const foe = sheetOf(fields.opponent);
  const weapons = weaponsOf(who).map(({ name, value }) => ({ value: name, name, hint: value }));
  const skills = sheetOf(who)?.skills.map(({ name }) => ({ value: name, name })) ?? [];
  const onAttack = (/** @type {Fields} */ changes) => onChange({ attack: { ...attack, ...changes } });
  const onManeuver = (/** @type {Fields} */ changes) => onChange({ maneuver: { ...maneuver, ...changes } });
  const number = (/** @type {string} */ label, /** @type {"avoidance" | "armor" | "resistance"} */ key) =>
    html`<${OptionalStepper} label=${label} value=${typed[key]} onChange=${(/** @type {Json} */ value) => onChange({ typed: { ...typed, [key]: value } })} />`;

  return html`<${OpponentChips} all who=${who} opponent=${fields.opponent}
      onChange=${(/** @type {string} */ opponent) => onChange(aimedAt(opponent))} />
    ${!foe?.veiled && foe?.avoidance === undefined && number("Their Avoidance", "avoidance")}
    ${!foe?.veiled && foe?.armor === undefined && number("Their Armor", "armor")}
    ${
      weapons.length > 0 &&
      html`<${Choice} label="Weapon" options=${[...weapons, { value: "", name: "Another" }]} value=${fields.attack.weapon ?? ""}
        onChange=${(/** @type {string} */ weapon) => onAttack({ weapon })} />`
    }
    ${!fields.attack.weapon && html`<${OptionalStepper} label="Attack value" value=${attack?.value} onChange=${(/** @type {Json} */ value) => onAttack({ value })} />`}
    ${
      skills.length > 0 &&
      html`<${Choice} label="Skill, for its bonus and symbols" chips options=${[{ value: undefined, name: "None" }, ...skills]}
        value=${fields.a.skill} onChange=${(/** @type {Json} */ skill) => onChange({ turnSkill: skill })} />`
    }
    <${ManeuverChips} who=${who} maneuver=${maneuver} onChange=${(/** @type {Json} */ chosen) => onChange({ maneuver: chosen })} />
    ${
      !maneuver?.name &&
      html`<details open=${Boolean(fields.maneuver)}>
        <summary>A maneuver that is not on the sheet</summary>
        <div class="stack">
          <${SuitChoice} label="Its better effect needs" suit=${maneuver?.suit} onChange=${(/** @type {Json} */ suit) => onManeuver({ suit })} />
          <${OptionalStepper} label="And at least" value=${maneuver?.least} onChange=${(/** @type {Json} */ least) => onManeuver({ least })} />
          ${!foe?.veiled && number("Their Resistance", "resistance")}
        </div>
      </details>`
    }`;
}
