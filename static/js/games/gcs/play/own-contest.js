/** Drawing for a contest of two sides that was set up on this device. */
import { HandEntry } from "../../../cards/hand-entry.js";
import { useHandSender } from "../../../contest/stage.js";
import { act, Icon, Refusal } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { isGm, newId, useAnswer } from "../../../sync/index.js";
import { isMine, LETTERS, mayDraw, nameIn, sendable } from "../sides.js";
import { handOf, Odds } from "./contest-parts.js";
import { contestDraft, heldDraft } from "./drafts.js";

/** @import { Children } from "../../../types.js" */
/** @import { Contest } from "../types.js" */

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

/** `children` open the set-up. @param {{onSetup?: () => void, children?: Children}} props */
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
          ${canCall && html`<button type="button" class="call" onClick=${() => callFor(contest)}><span>Ask <bdi>${players.length > 1 ? "both" : players[0]}</bdi> to draw</span></button>`}
          <${Odds} contest=${contest} body=${ready ? fields : null} />
        </div>`
    }
  <//>`;
}
