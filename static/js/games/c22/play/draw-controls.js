/** What stands between the hand and the pad: the choices for a draw, and what will count in it. */
import { Factors, FactorsInBrief, useSetUp } from "../../../contest/factors.js";
import { Icon, useChosenInView, useWide } from "../../../controls/index.js";
import { endTurn } from "../../../fight/index.js";
import { html } from "../../../lib.js";
import { isGm, state } from "../../../sync/index.js";
import { drawer, fighterOf, keyOf } from "../drawers.js";
import { lastTurnOf } from "./again.js";
import { forgetSetup, pin, targetDraft } from "./drafts.js";
import { ManeuverChips, OpponentChips, SkillChips, TargetButton, WeaponChips } from "./pickers.js";
import { aimedAt, opponentsOf, usualMode } from "./plans.js";

/** @import { Json } from "../../../types.js" */
/** @import { Setup } from "../types.js" */
/** @import { Plan } from "./plans.js" */
/** @typedef {{who: string, plan: Plan, onChange: (changes: Setup) => void}} Props */

/** Resolves to whether it was taken. @param {string} who */
export async function endTurnOf(who) {
  const fighter = fighterOf(who);
  if (!fighter || !(await endTurn(fighter))) return false;
  forgetSetup(who);
  pin(who, false);
  return true;
}

/** `up` is whose turn it is. @param {Props & {up?: string}} props */
export function DrawControls(props) {
  const { who, up, plan } = props;
  const { mode, call, means, setup, fields } = plan;
  const box = useChosenInView([mode, means.skill, means.color, fields.opponent]);
  const wantsTarget = mode === "turn" && !fields.opponent && setup.opponent !== "" && opponentsOf(who).foes.length > 0;

  return html`<div class="c22-controls" ref=${box}>
    ${mode !== "initiative" && html`<${mode === "turn" ? TurnControls : CheckControls} ...${props} />`}
    <${Counts} plan=${plan} brief=${!useWide()}>
      ${up && up !== who && html`<small class="c22-later"><bdi>${drawer(up).name}</bdi>’s turn</small>`}
      ${plan.audience && html`<span class="tag">Secret</span>`}
      ${fields.b && !call && html`<span class="tag">Against <bdi>${drawer(keyOf(fields.b)).name}</bdi></span>`}
      ${wantsTarget && html`<span class="tag c22-no-target">Tap a target</span>`}
    <//>
  </div>`;
}

/** What the rules will count for the drawer, and in a turn for the target.
 * @param {{plan: Plan, brief?: boolean, children?: import("../../../types.js").Children}} props */
export function Counts({ plan: { mode, call, fields }, brief, children }) {
  const all = useSetUp({ kind: mode, ...fields }) ?? [];
  const sides = all.filter(({ key }) => mode === "turn" || key === (call?.side.key ?? "a"));
  const [own, target] = sides;
  if (brief) return html`<div class="c22-counts">${children}<${FactorsInBrief} sides=${sides} /></div>`;
  return html`<div class="c22-counts">
    ${children}<${Factors} side=${own} />
    ${target?.factors.length > 0 && html`<div class="row nowrap"><bdi class="label">${target.name}</bdi><${Factors} side=${target} /></div>`}
  </div>`;
}

/** @param {Props} props */
function CheckControls({ who, plan, onChange }) {
  /** @param {number | null} target */
  function aimAt(target) {
    targetDraft().value = target;
    onChange({});
  }
  const back = !plan.call && usualMode(who) !== "check";
  return html`<div class="c22-line">
      <${SkillChips} who=${who} means=${plan.means} onChange=${(/** @type {Json} */ means) => onChange({ means })} />
    </div>
    <div class="c22-options">
      ${!plan.call && !plan.fields.b && html`<${TargetButton} target=${targetDraft().value} onChange=${aimAt} />`}
      ${back && html`<button type="button" aria-label="Back to the fight" onClick=${() => onChange({ mode: undefined })}><${Icon} name="fight" /></button>`}
    </div>`;
}

/** In a fight the target is a token, so its chips are only for a screen too small to show those. @param {Props} props */
function TurnControls({ who, plan: { setup, fields }, onChange }) {
  const last = lastTurnOf(who, setup);
  // Ending a later turn would skip all those before it.
  const mayEnd = usualMode(who) === "turn" && (isGm() || fighterOf(who)?.key === state().fight?.turn);
  return html`<div class="c22-line">
      ${last && html`<button type="button" class="call" onClick=${() => onChange(last)}><${Icon} name="again" />As before</button>`}
      <div class="c22-opponents">
        <${OpponentChips} who=${who} opponent=${fields.opponent} unlessAlone onChange=${(/** @type {string} */ chosen) => onChange(aimedAt(chosen))} />
      </div>
      <${WeaponChips} who=${who} weapon=${fields.attack.weapon} onChange=${(/** @type {string} */ weapon) => onChange({ attack: { weapon } })} />
      <${ManeuverChips} who=${who} maneuver=${fields.maneuver} hideLabel onChange=${(/** @type {Json} */ maneuver) => onChange({ maneuver })} />
    </div>
    <div class="c22-options">
      <button type="button" aria-label="Cast or check" onClick=${() => onChange({ mode: "check" })}>
        <span>Cast<span class="c22-spacious"> or check</span></span>
      </button>
      ${mayEnd && html`<button type="button" onClick=${() => endTurnOf(who)}>End turn</button>`}
    </div>`;
}
