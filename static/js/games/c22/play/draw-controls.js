/** What stands between the hand and the pad: the skill and target, or the opponent, and the odds. */
import { CardRow } from "../../../cards/card.js";
import { OddsChip } from "../../../contest/odds.js";
import { act, useChosenInView } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { deckOf, heldDraft, inEncounter, pin, setupDraft, sideOf, targetDraft } from "../drawers.js";
import { ManeuverChips, OpponentChips, SkillChips, TargetButton } from "./pickers.js";

/** @import { Json } from "../../../types.js" */
/** @import { Setup } from "../types.js" */
/** @import { Plan } from "./plans.js" */
/** @typedef {{seat: string, plan: Plan, onChange: (changes: Setup) => void}} Props */

/** Resolves to whether it was taken. @param {string} seat */
export async function endTurn(seat) {
  const taken = await act({ kind: "pass", a: sideOf(seat) }, { quiet: true });
  if (taken) pin(seat, false);
  return taken;
}

/** @param {Props} props */
export function DrawControls(props) {
  const { mode, means, fields } = props.plan;
  const box = useChosenInView([mode, means.skill, means.color, fields.opponent]);
  if (mode === "initiative") return html`<p class="muted c22-hint">Draw one number card for initiative.</p>`;
  const hasCards = heldDraft(props.seat).value.cards.flat().length > 0;
  return html`<div class="c22-controls" ref=${box}>
    <${mode === "turn" ? TurnControls : CheckControls} ...${props} />
    ${!hasCards && html`<${Odds} plan=${props.plan} />`}
  </div>`;
}

/** @param {Props} props */
function CheckControls({ seat, plan, onChange }) {
  /** @param {number | null} target */
  function aimAt(target) {
    targetDraft().value = target;
    onChange({});
  }
  const leftTheFight = inEncounter() && !plan.call && setupDraft(seat).value.mode;
  return html`<div class="c22-line">
      <${SkillChips} seat=${seat} means=${plan.means} onChange=${(/** @type {Json} */ means) => onChange({ means })} />
    </div>
    <div class="c22-options">
      ${!plan.call && !plan.fields.b && html`<${TargetButton} target=${targetDraft().value} onChange=${aimAt} />`}
      ${leftTheFight && html`<button type="button" onClick=${() => onChange({ mode: undefined })}>Fight</button>`}
      <${KnownCards} deck=${deckOf(seat)} />
    </div>`;
}

/** @param {Props} props */
function TurnControls({ seat, plan: { fields }, onChange }) {
  return html`<div class="c22-line">
      <${OpponentChips} seat=${seat} opponent=${fields.opponent}
        onChange=${(/** @type {string} */ opponent) => onChange({ opponent, finishing: opponent })} />
      <${ManeuverChips} seat=${seat} maneuver=${fields.maneuver} roomy
        onChange=${(/** @type {Json} */ maneuver) => onChange({ maneuver })} />
    </div>
    <div class="c22-options">
      <button type="button" aria-label="Cast or check" onClick=${() => onChange({ mode: "check" })}>
        <span>Cast<span class="c22-spacious"> or check</span></span>
      </button>
      ${inEncounter() && html`<button type="button" onClick=${() => endTurn(seat)}>End turn</button>`}
      <${KnownCards} deck=${deckOf(seat)} />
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

/** @param {{plan: Plan}} props */
function Odds({ plan: { mode, fields } }) {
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
  return html`<${OddsChip} question=${mode === "turn" ? "turn_odds" : "odds"} body=${fields}
    chance=${(/** @type {Json} */ odds) => odds.success} details=${details} />`;
}
