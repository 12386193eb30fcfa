/** Correcting a contest: its cards, its set-up, or how a melee's totals were divided. */
import { html, useState } from "../../lib.js";
import { AmendCards } from "../../results/amend-cards.js";
import { Split } from "./melee/split.js";
import { ContestSetup } from "./play/contest-setup.js";
import { LETTERS, sendable } from "./sides.js";

/** @import { Action, AmendProps } from "../../types.js" */
/** @import { Contest, Pairing, Side } from "./types.js" */

/** A stated hand size follows the corrected hand. @param {Side} side */
function restated(side) {
  const follows = side.draws !== undefined && side.cards && !side.card_modifier;
  return sendable(follows ? { ...side, draws: side.cards?.length } : side);
}

/** @param {AmendProps} props */
export function Amend(props) {
  if (props.entry.kind === "contest") return html`<${AmendContest} ...${props} />`;
  if (props.entry.kind === "melee") return html`<${AmendMelee} ...${props} />`;
  return html`<${AmendCards} ...${props} />`;
}

/** @param {AmendProps} props */
function AmendContest({ onSave, ...props }) {
  const [contest, setContest] = useState(props.action);

  /** @param {Action} action */
  function save(action) {
    const sides = LETTERS.filter((letter) => action[letter]).map((letter) => [letter, restated(action[letter])]);
    onSave({ ...action, ...Object.fromEntries(sides) });
  }

  return html`<${AmendCards} ...${props} onSave=${save} />
    ${
      contest.a &&
      contest.b &&
      html`<details>
        <summary>Who drew, and modifiers</summary>
        <div class="setup">
          <${ContestSetup} contest=${contest}
            onChange=${(/** @type {Partial<Contest>} */ changes) => setContest({ ...contest, ...changes })} />
          <button type="button" class="primary" onClick=${() => save(contest)}>Save set-up</button>
        </div>
      </details>`
    }`;
}

/** Other cards make other totals, which then have to be divided again. @param {AmendProps} props */
function AmendMelee({ onSave, ...props }) {
  const [dividing, setDividing] = useState(/** @type {Action | null} */ (null));

  /** @param {Action} action @param {Pairing[]} pairings */
  function save(action, pairings) {
    const restatedPairings = pairings.map((pairing) => ({ ...pairing, opponents: pairing.opponents.map(restated) }));
    onSave({ ...action, allies: action.allies.map(restated), pairings: restatedPairings });
  }

  /** @param {Action} action */
  function onCards(action) {
    const sameTotals = JSON.stringify(action.allies) === JSON.stringify(props.action.allies);
    if (action.pairings.length === 1 || sameTotals) save(action, action.pairings);
    else setDividing(action);
  }

  if (dividing) {
    return html`<${Split} allies=${dividing.allies} pairings=${dividing.pairings}
      onScore=${(/** @type {Pairing[]} */ pairings) => save(dividing, pairings)} />`;
  }
  return html`<${AmendCards} ...${props} onSave=${onCards} />
    <button type="button" onClick=${() => setDividing(props.action)}>Pool or divide differently</button>`;
}
