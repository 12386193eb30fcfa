/** Correcting cards on the pad of the table's own packs, and a flip's numbers. */
import { findHands } from "../../cards/action-hands.js";
import { CardPad } from "../../cards/pad.js";
import { keysFor } from "../../cards/tarot-pad.js";
import { SIDES } from "../../contest/calls.js";
import { Stepper, signed } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { AmendCards } from "../../results/amend-cards.js";
import { mayAmendHand, outcomeOf } from "../../results/entry.js";
import { state } from "../../sync/index.js";

/** @import { PadProps } from "../../cards/pad.js" */
/** @import { AmendProps } from "../../types.js" */

/** @param {AmendProps} props */
export function Amend(props) {
  const { entry, action } = props;
  const [pad] = useState(() => {
    const deck = state().decks[action.deck ?? outcomeOf(entry).effects.find((effect) => effect.deck)?.deck];
    const keys = keysFor([
      ...findHands(action).flatMap(({ cards }) => cards),
      ...Object.values(deck?.places ?? {}).flat(),
    ]);
    return (/** @type {PadProps} */ each) => html`<${CardPad} keys=${keys} ...${each} />`;
  });
  if (entry.kind === "set_up") return html`<p>To take a set-up back, undo it from the log.</p>`;
  return html`<${AmendCards} ...${props} pad=${pad} />${entry.kind === "flip" && html`<${FlipNumbers} ...${props} />`}`;
}

/** @param {AmendProps} props */
function FlipNumbers({ entry, action, onChange }) {
  const drawn = SIDES.filter((key) => action[key]?.cards);
  return html`${outcomeOf(entry).hands.map((hand, index) => {
    const [key, side] = [drawn[index], action[drawn[index]]];
    if (!side || !mayAmendHand(entry, hand)) return null;
    return html`<${Stepper} label="${hand.name}’s bonus" value=${side.bonus ?? 0} format=${signed}
        onChange=${(/** @type {number} */ bonus) => onChange({ ...action, [key]: { ...side, bonus } })} />
      ${
        side.replacement &&
        html`<button type="button" onClick=${() => onChange({ ...action, [key]: { ...side, replacement: null } })}>
          <span>No card replaced <bdi>${hand.name}</bdi>’s flip</span>
        </button>`
      }`;
  })}
    ${
      !action.b &&
      html`<${Stepper} label="Target" value=${action.target ?? 0} max=${999}
        onChange=${(/** @type {number} */ target) => onChange({ ...action, target })} />`
    }`;
}
