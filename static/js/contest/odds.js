/** The chance of success before a draw. */
import { Dialog, isolated } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { state, useAnswer } from "../sync/index.js";

/** @import { Children, Fields, Json } from "../types.js" */

/** Never rounds a possible thing to 0% or an uncertain one to 100%. @param {number} chance */
function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-12) return "<1%";
  if (rounded === 100 && chance < 1 - 1e-12) return ">99%";
  return `${rounded}%`;
}

/**
 * Shows nothing while the odds are unknown or the table has switched them off. Leave the cards out of `body`,
 * so that a tap never asks again. An answer with `exact: false` is marked as an estimate.
 * @param {object} props
 * @param {Fields | null} props.body
 * @param {string} [props.question]
 * @param {(answer: Json) => number | null} [props.chance] Picks the figure on the chip.
 * @param {(answer: Json) => [string, number][]} [props.details] Named chances, listed on a tap.
 * @param {Children} [props.children] More for that list's dialog.
 */
export function OddsChip({ body, question = "odds", chance = (answer) => answer.a, details, children }) {
  const [open, setOpen] = useState(false);
  const answer = useAnswer(question, state().table.odds ? body : null, { delay: 200, perishable: true });
  const figure = answer && chance(answer);
  if (typeof figure !== "number") return null;
  const estimate = answer.exact === false;
  const rows = details?.(answer) ?? [["Success", figure]];

  return html`<button type="button" class="odds" onClick=${() => setOpen(true)}
      aria-label="Odds: ${estimate ? "about " : ""}${percent(figure)}">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="9" />
        <circle cx="12" cy="12" r="9" pathLength="100" stroke-dasharray="${figure * 100} 100" />
      </svg>
      ${estimate && html`<small>about</small>`}${percent(figure)}
    </button>
    ${
      open &&
      html`<${Dialog} title="The odds" onClose=${() => setOpen(false)}>
        <dl class="figures">${rows.map(([name, each]) => html`<div><dt>${isolated(name)}</dt><dd>${percent(each)}</dd></div>`)}</dl>
        <p class="muted">
          ${estimate ? "An estimate: this draw is too large to count exactly in time." : "Exact, from what is left to draw."}
        </p>
        ${children}
      <//>`
    }`;
}
