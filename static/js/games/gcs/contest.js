/** Drawing for a contest of two sides: one set up here, or one that is open at the table. */
import { html, useState } from "../../lib.js";
import { CardRow } from "../../parts/card.js";
import { HandEntry } from "../../parts/hand-entry.js";
import { isGm, useAnswer } from "../../parts/hooks.js";
import { Icon } from "../../parts/icons.js";
import { OddsChip } from "../../parts/odds.js";
import { latestEntry, OpenQuestions } from "../../parts/result.js";
import { act, Refusal } from "../../parts/sending.js";
import { showOwnPad, useHandSender } from "../../parts/stage.js";
import { newId, state } from "../../sync/index.js";
import { answerable, answersTo } from "./answer.js";
import { contestDraft, heldDraft } from "./drafts.js";
import { HandHead } from "./hand-head.js";
import { deckOf, describe, isMine, LETTERS, mayDraw, nameIn, sendable } from "./sides.js";

/** @import { Children, Json } from "../../types.js" */
/** @import { Contest, Letter } from "./shapes.js" */

/** @param {Contest} contest */
function fieldsOf({ audience, a, b, ...rest }) {
  return { ...rest, a: sendable(a), b: sendable(b) };
}

/** Open a contest with no cards, so that each side draws on its own device. @param {Contest} contest */
export function callFor(contest) {
  // Whoever is called must be able to see it.
  const called = LETTERS.flatMap((letter) =>
    contest[letter].character ? [`character:${contest[letter].character}`] : [],
  );
  const audience = contest.audience && [...new Set([...contest.audience, ...called])];
  return act({ kind: "contest", contest: newId(), ...fieldsOf(contest), audience }, { quiet: true });
}

/** @param {Contest} contest @param {Letter} letter @param {Json} sizes @param {() => void} [onSetup] */
function handOf(contest, letter, sizes, onSetup) {
  const side = contest[letter];
  const name = nameIn(contest, letter);
  const spell = letter === "a" ? contest.spell?.skills.join(", ") : contest.spell && `Base ${contest.spell.base}`;
  const detail = [describe(side), spell].filter(Boolean).join(" · ");
  const stated = contest.spell || side.card_modifier ? null : (side.draws ?? side.difficulty);
  return {
    name,
    expected: sizes?.[letter] ?? stated ?? null,
    deck: deckOf(sendable(side)),
    head: html`<${HandHead} name=${name} side=${side} detail=${detail} onSetup=${onSetup} />`,
  };
}

/** The chip shows the chance of the side that `letter` names. @param {{contest: Contest, body: Json, letter?: Letter}} props */
function Odds({ contest, body, letter = "a" }) {
  const [a, b] = LETTERS.map((each) => nameIn(contest, each));
  const resisted = contest.spell || contest.b.difficulty !== undefined;
  const details = (/** @type {Json} */ odds) => [
    [`${a} succeeds`, odds.a],
    ["… with one more card", odds.more.card],
    ["… with one more point of red", odds.more.red],
    [resisted ? "Something bad happens" : `${b} succeeds`, odds.b],
  ];
  return html`<${OddsChip} body=${body} chance=${(/** @type {Json} */ odds) => odds[letter]} details=${details} />`;
}

/** The contest that was set up on this device. `children` open the set-up. @param {{onSetup?: () => void, children?: Children}} props */
export function OwnContest({ onSetup, children }) {
  const contest = contestDraft().value;
  const held = heldDraft();
  const sender = useHandSender(held);
  const fields = fieldsOf(contest);
  const ready = contest.spell?.skills.length !== 0;
  const sizes = useAnswer("draws", ready ? fields : null);
  const mine = LETTERS.filter((letter) => mayDraw(fields[letter]));
  const letters = mine.length ? mine : LETTERS;

  /** @param {string[][]} hands */
  function submit(hands) {
    const drawn = Object.fromEntries(
      letters.map((letter, index) => [letter, { ...fields[letter], cards: hands[index] }]),
    );
    sender.send({ kind: "contest", contest: newId(), ...fields, ...drawn, audience: contest.audience });
  }

  function swap() {
    contestDraft().value = { ...contest, a: contest.b, b: contest.a };
    const { cards, ended, active } = held.value;
    held.value = { cards: [cards[1] ?? [], cards[0] ?? []], ended: ended.map((index) => 1 - index), active };
  }

  const canSwap = isGm() && contest.shooting === "a" && contest.b.difficulty === undefined;
  const players = LETTERS.filter((letter) => !isMine(fields[letter])).map((letter) => nameIn(contest, letter));
  const canCall = isGm() && ready && players.length > 0 && !held.value.cards.flat().length;

  return html`<${HandEntry} hands=${letters.map((letter) => handOf(contest, letter, sizes, onSetup))} held=${held}
    busy=${sender.busy} onChange=${sender.clear} onComplete=${submit}>
    ${
      sender.refusal
        ? html`<${Refusal} sender=${sender} />`
        : html`<div class="draw-options">
          ${children}
          ${letters.length === 1 && html`<span class="muted">against <bdi>${nameIn(contest, letters[0] === "a" ? "b" : "a")}</bdi></span>`}
          ${canSwap && html`<button type="button" class="quiet square" aria-label="Swap sides" onClick=${swap}><${Icon} name="swap" /></button>`}
          ${canCall && html`<button type="button" class="call" onClick=${() => callFor(contest)}><span>Ask ${players.length > 1 ? "both" : players[0]} to draw</span></button>`}
          <${Odds} contest=${contest} body=${ready ? fields : null} />
        </div>`
    }
  <//>`;
}

/** A contest that is waiting for hands. Each is sent as soon as it is complete.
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
    contest.declared && html`<p class="note-text">${nameIn(contest, "b")} declares: ${contest.declared}</p>`;

  if (!letter) {
    const laid = latestEntry((entry) => entry.contest === id && entry.author.device === state().you.device);
    return html`<div class="hand-entry">
      <div class="hands">${LETTERS.map(standing)}</div>
      ${declared}${options}
      ${laid && html`<${OpenQuestions} entry=${laid} />`}
      <p class="empty muted" role="status">Waiting for ${waiting.map((each) => nameIn(contest, each)).join(" and ")} to draw.</p>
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
