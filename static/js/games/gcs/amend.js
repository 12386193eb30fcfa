/** Correcting a contest: its cards, its set-up, or how a melee's totals were divided. */

import { AmendSetup } from "../../contest/amend-setup.js";
import { SIDES } from "../../contest/calls.js";
import { html, useState } from "../../lib.js";
import { AmendCards } from "../../results/amend-cards.js";
import { Split } from "./melee/split.js";
import { ContestSetup } from "./play/contest-setup.js";
import { replacing, sendable } from "./sides.js";

/** @import { Action, AmendProps } from "../../types.js" */
/** @import { Pairing, Side } from "./types.js" */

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
  const { action } = props;

  /** @param {Action} changed */
  function save(changed) {
    const sides = SIDES.filter((key) => changed[key]).map((key) => [key, restated(changed[key])]);
    onSave({ ...changed, ...Object.fromEntries(sides) });
  }

  const setup = html`<${AmendSetup} title="Who drew, and modifiers" action=${action} Editor=${ContestSetup}
    replacing=${replacing} onSave=${save} />`;
  return html`<${AmendCards} ...${props} onSave=${save} />${action.a && action.b && setup}`;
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
