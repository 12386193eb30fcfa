/** Correcting an entry: its cards, and every choice that was made with them. */
import { html } from "../../lib.js";
import { AmendCards } from "../../results/amend-cards.js";
import { outcomeOf } from "../../results/entry.js";
import { Choices } from "./play/choices.js";

/** @param {import("../../types.js").AmendProps} props */
export function Amend(props) {
  return html`<${AmendCards} ...${props} />${outcomeOf(props.entry).result.a && html`<${Choices} ...${props} />`}`;
}
