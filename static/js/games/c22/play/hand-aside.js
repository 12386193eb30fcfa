/** Beside the hand: the odds, the stored cards, and those that a look showed, which the odds go by. */
import { CardRow } from "../../../cards/card.js";
import { OddsChip } from "../../../contest/odds.js";
import { html } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { drawer } from "../drawers.js";

/** @import { Json } from "../../../types.js" */
/** @import { Plan } from "./plans.js" */

/** `due` is how many number cards are still to come.
 * @param {{who: string, plan: Plan, deck: string, due: number, showsOdds: boolean}} props */
export function HandAside({ who, plan, deck, due, showsOdds }) {
  const { places, top = [] } = state().decks[deck] ?? {};
  /** @param {string} label @param {string[]} cards */
  const known = (label, cards) =>
    cards.length > 0 &&
    html`<span class="c22-known" role="group" aria-label=${label}><${CardRow} cards=${cards} small /><small>${label}</small></span>`;
  return html`<div class="c22-aside ${due > 1 ? "c22-two-due" : ""}">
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
