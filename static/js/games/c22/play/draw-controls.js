/** What stands between the hand and the pad: the choices for a draw, what will count in it, and the odds. */
import { CardRow } from "../../../cards/card.js";
import { Factors, FactorsInBrief, useSetUp } from "../../../contest/factors.js";
import { OddsChip } from "../../../contest/odds.js";
import { Icon, useChosenInView, useWide } from "../../../controls/index.js";
import { endTurn } from "../../../fight/index.js";
import { html } from "../../../lib.js";
import { isGm, state } from "../../../sync/index.js";
import { drawer, fighterOf } from "../drawers.js";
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

/** @param {Props} props */
export function DrawControls(props) {
  const { who, plan } = props;
  const { mode, means, setup, fields } = plan;
  const box = useChosenInView([mode, means.skill, means.color, fields.opponent]);
  const wantsTarget = mode === "turn" && !fields.opponent && setup.opponent !== "" && opponentsOf(who).foes.length > 0;

  return html`<div class="c22-controls" ref=${box}>
    ${mode !== "initiative" && html`<${mode === "turn" ? TurnControls : CheckControls} ...${props} />`}
    <${Counts} plan=${plan} brief=${!useWide()}>${wantsTarget && html`<span class="tag">Tap a target</span>`}<//>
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

/** Beside the hand: the odds, the stored cards, and those that a look showed, which the odds go by.
 * @param {{who: string, plan: Plan, deck: string, showsOdds: boolean}} props */
export function HandAside({ who, plan, deck, showsOdds }) {
  const { places, top = [] } = state().decks[deck] ?? {};
  /** @param {string} label @param {string[]} cards */
  const known = (label, cards) =>
    cards.length > 0 &&
    html`<span class="c22-known" role="group" aria-label=${label}><${CardRow} cards=${cards} small /><small>${label}</small></span>`;
  return html`<div class="c22-aside">
    ${showsOdds && plan.mode !== "initiative" && html`<${Odds} who=${who} plan=${plan} />`}
    ${known("On top", top)}${known("Stored", places?.stored ?? [])}
  </div>`;
}

/** @param {{who: string, plan: Plan}} props */
function Odds({ who, plan: { mode, call, fields } }) {
  /** @param {Json} odds @returns {[string, number][]} */
  function details(odds) {
    const rows = [
      [mode === "turn" ? "Full damage" : "Success", odds.success],
      ["A tie, for the Dealer to call", odds.tie],
      ["With one more point", odds.more.point],
      ["With the best use of face cards", odds.best > odds.success + 1e-9 ? odds.best : null],
      ["The effect lands", odds.lands],
      ["The better effect", odds.better],
      ["Red Joker", odds.critical_success],
      ["Black Joker", odds.critical_failure],
    ];
    return /** @type {[string, number][]} */ (rows.filter(([, chance]) => typeof chance === "number"));
  }
  return html`<${OddsChip} question=${mode === "turn" ? "turn_odds" : "odds"} body=${{ ...fields, side: call?.side.key }}
    whose=${(/** @type {Json} */ odds) => ({ name: odds.name ?? drawer(who).name, chance: odds.success })} details=${details} />`;
}
