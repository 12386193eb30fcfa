/** What stands between the hand and the pad: the skill and target, or the opponent, and the odds. */
import { CardRow } from "../../../cards/card.js";
import { OddsChip } from "../../../contest/odds.js";
import { act, useChosenInView } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { drawer, inEncounter, sideOf } from "../drawers.js";
import { pin, setupDraft, targetDraft } from "./drafts.js";
import { ManeuverChips, OpponentChips, SkillChips, TargetButton } from "./pickers.js";

/** @import { Json } from "../../../types.js" */
/** @import { Setup } from "../types.js" */
/** @import { Plan } from "./plans.js" */
/** @typedef {{who: string, plan: Plan, onChange: (changes: Setup) => void}} Props */

/** Resolves to whether it was taken. @param {string} who */
export async function endTurn(who) {
  const taken = await act({ kind: "pass", a: sideOf(who) }, { quiet: true });
  if (taken) pin(who, false);
  return taken;
}

/** @param {Props & {showsOdds: boolean}} props */
export function DrawControls(props) {
  const { mode, means, fields } = props.plan;
  const box = useChosenInView([mode, means.skill, means.color, fields.opponent]);
  if (mode === "initiative") return html`<p class="muted c22-hint">Draw one number card for initiative.</p>`;
  return html`<div class="c22-controls column" ref=${box}>
    <${mode === "turn" ? TurnControls : CheckControls} ...${props} />
    ${props.showsOdds && html`<${Odds} who=${props.who} plan=${props.plan} />`}
  </div>`;
}

/** @param {Props} props */
function CheckControls({ who, plan, onChange }) {
  /** @param {number | null} target */
  function aimAt(target) {
    targetDraft().value = target;
    onChange({});
  }
  const leftTheFight = inEncounter() && !plan.call && setupDraft(who).value.mode;
  return html`<div class="c22-line column">
      <${SkillChips} scrolls who=${who} means=${plan.means} onChange=${(/** @type {Json} */ means) => onChange({ means })} />
    </div>
    <div class="c22-options row">
      ${!plan.call && !plan.fields.b && html`<${TargetButton} target=${targetDraft().value} onChange=${aimAt} />`}
      ${leftTheFight && html`<button type="button" onClick=${() => onChange({ mode: undefined })}>Fight</button>`}
      <${KnownCards} deck=${drawer(who).deck} />
    </div>`;
}

/** @param {Props} props */
function TurnControls({ who, plan: { fields }, onChange }) {
  return html`<div class="c22-line column">
      <${OpponentChips} scrolls who=${who} opponent=${fields.opponent}
        onChange=${(/** @type {string} */ opponent) => onChange({ opponent, finishing: opponent })} />
      <${ManeuverChips} who=${who} maneuver=${fields.maneuver} roomy
        onChange=${(/** @type {Json} */ maneuver) => onChange({ maneuver })} />
    </div>
    <div class="c22-options row">
      <button type="button" aria-label="Cast or check" onClick=${() => onChange({ mode: "check" })}>
        <span>Cast<span class="c22-spacious"> or check</span></span>
      </button>
      ${inEncounter() && html`<button type="button" onClick=${() => endTurn(who)}>End turn</button>`}
      <${KnownCards} deck=${drawer(who).deck} />
    </div>`;
}

/** The stored cards, and those that a look showed, which the odds go by. @param {{deck: string}} props */
function KnownCards({ deck }) {
  const { places, top = [] } = state().decks[deck] ?? {};
  const stored = places?.stored ?? [];
  return html`
    ${stored.length > 0 && html`<span class="c22-known" role="group" aria-label="Stored"><${CardRow} cards=${stored} small /></span>`}
    ${
      top.length > 0 &&
      html`<span class="c22-known" role="group" aria-label="On top"><small>On top</small><${CardRow} cards=${top} small /></span>`
    }`;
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
