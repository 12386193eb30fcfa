/** The chance of success before a draw. */
import { Dialog, isolated } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { state, useAnswer } from "../sync/index.js";

/** @import { Held } from "../cards/hand-entry.js" */
/** @import { Children, Fields, Json, SideKey } from "../types.js" */

/** Never rounds a possible thing to 0% or an uncertain one to 100%. @param {number} chance */
function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-12) return "<1%";
  if (rounded === 100 && chance < 1 - 1e-12) return ">99%";
  return `${rounded}%`;
}

/** For `withHands`: the sides whose hands are on this pad and no longer being entered, and those hands.
 * @param {SideKey[]} keys @param {Held} held @returns {[SideKey[], string[][]]} */
export function entered(keys, { cards, active }) {
  const done = keys.filter((_, index) => index !== active && cards[index]?.length);
  return [done, done.map((key) => cards[keys.indexOf(key)])];
}

/**
 * Shows nothing while the odds are unknown or the table has switched them off. Leave the hand on the pad out of `body`,
 * so that a tap never asks again. An answer with `exact: false` is marked as an estimate.
 * @param {object} props
 * @param {Fields | null} props.body
 * @param {string} [props.question]
 * @param {(answer: Json) => {name: string, chance: number | null}} [props.whose] For an answer that lacks these.
 * @param {(answer: Json) => [string, number][]} [props.details] Named chances, listed on a tap.
 * @param {Children} [props.children] More for that list's dialog.
 */
export function OddsChip({ body, question = "odds", whose = (answer) => answer, details, children }) {
  const [open, setOpen] = useState(false);
  const answer = useAnswer(question, state().table.odds ? body : null, { delay: 200, perishable: true });
  const { name, chance: figure } = answer ? whose(answer) : { name: "", chance: null };
  if (typeof figure !== "number") return null;
  const estimate = answer.exact === false;
  const rows = details?.(answer) ?? [["Success", figure]];

  return html`<button type="button" class="odds" onClick=${() => setOpen(true)}
      aria-label="Odds: ${name} ${estimate ? "about " : ""}${percent(figure)}">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="9" />
        <circle cx="12" cy="12" r="9" pathLength="100" stroke-dasharray="${figure * 100} 100" />
      </svg>
      <span>
        <small class="one-line"><bdi>${name}</bdi></small> ${estimate && html`<small>about </small>`}${percent(figure)}
      </span>
    </button>
    ${
      open &&
      html`<${Dialog} title="The odds" onClose=${() => setOpen(false)}>
        <dl class="figures">${rows.map(([what, each]) => html`<div><dt>${isolated(what)}</dt><dd>${percent(each)}</dd></div>`)}</dl>
        <p class="muted">
          ${estimate ? "An estimate: this draw is too large to count exactly in time." : "Exact, from what is left to draw."}
        </p>
        ${children}
      <//>`
    }`;
}
