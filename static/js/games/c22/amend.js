/** Correcting an entry: its cards, every choice that was made with them, and a forgotten modifier. */
import { SIDES } from "../../contest/calls.js";
import { Stepper, signed } from "../../controls/index.js";
import { html } from "../../lib.js";
import { AmendCards } from "../../results/amend-cards.js";
import { mayAmendHand, outcomeOf } from "../../results/entry.js";
import { Choices } from "./play/choices.js";

/** @param {import("../../types.js").AmendProps} props */
export function Amend(props) {
  const { entry, action, onChange } = props;
  const { result } = outcomeOf(entry);
  const isOwn = (/** @type {string} */ key) => action[key]?.cards && result[key] && mayAmendHand(entry, result[key]);
  return html`<${AmendCards} ...${props} />
    ${result.a && html`<${Choices} ...${props} />`}
    ${
      entry.kind !== "initiative" &&
      SIDES.filter(isOwn).map(
        (key) => html`<${Stepper} label=${action.b ? `${result[key].name}’s modifier` : "Modifier"} format=${signed}
          value=${action[key].modifier ?? 0}
          onChange=${(/** @type {number} */ modifier) => onChange({ ...action, [key]: { ...action[key], modifier } })} />`,
      )
    }`;
}
