/** Drawing for a contest that is open at the table. */
import { CardRow, Words } from "../../../cards/card.js";
import { HandEntry } from "../../../cards/hand-entry.js";
import { showOwnPad, useHandSender } from "../../../contest/stage.js";
import { act, Icon, Refusal } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { latestEntry, OpenQuestions } from "../../../results/result.js";
import { isGm, state, useAnswer } from "../../../sync/index.js";
import { isMine, LETTERS, mayDraw, nameIn } from "../sides.js";
import { answerable, answersTo } from "./answer.js";
import { handOf, Odds } from "./contest-parts.js";
import { heldDraft } from "./drafts.js";

/** @import { Contest, Letter } from "../types.js" */

/** Each hand is sent as soon as it is complete.
 * @param {{id: string, onSetup?: () => void}} props */
export function OpenContest({ id, onSetup }) {
  const answers = answersTo(id);
  const contest = /** @type {Contest} */ ({ ...state().contests[id], ...answers });
  const question = { contest: id, ...answers };
  const [chosen, setChosen] = useState(/** @type {Letter | null} */ (null));
  const sizes = useAnswer("draws", question);
  const waiting = LETTERS.filter((letter) => !contest[letter].cards);
  const letter = chosen && waiting.includes(chosen) ? chosen : waiting.find((each) => isMine(contest[each]));
  const own = isGm() ? "a" : LETTERS.find((each) => isMine(contest[each]));
  const held = heldDraft(id);
  const sender = useHandSender(held);

  /** @param {Letter} other */
  function standing(other) {
    const { head, name, expected } = handOf(contest, other, sizes);
    const { cards } = contest[other];
    return html`<div class="hand waiting">
      <div class="hand-head">${head}</div>
      <div class="row grow">
        ${cards ? html`<${CardRow} cards=${cards} small />` : html`<span class="muted grow">Draws${expected === null ? "" : ` ${expected}`}</span>`}
        ${
          !cards &&
          mayDraw(contest[other]) &&
          html`<button type="button" aria-label="Enter here: ${name}" onClick=${() => setChosen(other)}>Enter here</button>`
        }
      </div>
    </div>`;
  }

  const options = html`<div class="draw-options">
    <button type="button" class="quiet" onClick=${showOwnPad}><${Icon} name="back" />Later</button>
    ${isGm() && html`<button type="button" class="quiet" onClick=${() => act({ kind: "abandon", contest: id })}>Call it off</button>`}
    <${Odds} contest=${contest} body=${question} letter=${own} />
  </div>`;
  const declared =
    contest.declared &&
    html`<p class="note-text"><bdi>${nameIn(contest, "b")}</bdi> declares: <bdi>${contest.declared}</bdi></p>`;

  if (!letter) {
    const names = waiting.map((each) => nameIn(contest, each)).join(" and ");
    const laid = latestEntry((entry) => entry.contest === id && entry.author.device === state().you.device);
    return html`<div class="hand-entry">
      <div class="hands">${LETTERS.map(standing)}</div>
      ${declared}${options}
      ${laid && html`<${OpenQuestions} entry=${laid} />`}
      <p class="empty muted" role="status" tabindex="-1" data-takes-focus><span><${Words} text="Waiting for ${names} to draw." /></span></p>
    </div>`;
  }

  const submit = (/** @type {string[][]} */ [cards]) =>
    sender.send({ kind: "contest", contest: id, [letter]: { ...answers[letter], cards } });
  const hand = handOf(contest, letter, sizes, answerable(id).includes(letter) ? onSetup : undefined);
  return html`${standing(letter === "a" ? "b" : "a")}
    <${HandEntry} hands=${[hand]} held=${held} busy=${sender.busy} onChange=${sender.clear} onComplete=${submit}>
      ${declared}${sender.refusal ? html`<${Refusal} sender=${sender} />` : options}
    <//>`;
}
