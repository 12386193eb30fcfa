/** Drawing in a contest that is open. Whoever draws for a character may first change how they draw. */

import { awaitedIn, isMine, SIDES } from "../../../contest/calls.js";
import { OpenContest } from "../../../contest/open-contest.js";
import { setByGm } from "../../../contest/seat.js";
import { heldFor, sideAtPad } from "../../../contest/stage.js";
import { html } from "../../../lib.js";
import { latestEntry } from "../../../results/entry.js";
import { draft, isGm, state, useAnswer } from "../../../sync/index.js";
import { nameIn, replacing, sheetOf } from "../sides.js";
import { usualSide } from "./habits.js";
import { handIn, Odds, RunOut } from "./hands.js";
import { SideEditor } from "./side-editor.js";

/** @import { CallSide, SideKey } from "../../../types.js" */
/** @import { Contest, Side } from "../types.js" */
/** @typedef {Partial<Record<SideKey, Side>>} Answers */

/** The sides that were changed here, for one contest at a time. */
function answersDraft() {
  return draft("answers", { id: "", sides: /** @type {Answers} */ ({}) });
}

/** The sides of an open contest that this device can still change. @param {string} id */
export function answerable(id) {
  const own = awaitedIn(id).filter((side) => side.character && isMine(side));
  return state().contests[id].spell ? [] : /** @type {SideKey[]} */ (own.map(({ key }) => key));
}

/** A player does not know the skill and armour of a GM's character, so the GM's device adds the usual ones.
 * @param {string} id @param {Side} side @returns {Side | undefined} */
function byHabit(id, side) {
  const isBare = !(side.skill || side.card_modifier || side.red_bonus || side.black_bonus);
  const setUpBy = latestEntry((entry) => entry.contest === id)?.author.device;
  if (!isGm() || !isBare || !side.character || setUpBy === state().you.device) return undefined;
  const usual = usualSide(side.character);
  const [unchosen] = Object.keys(sheetOf(side)?.abilities ?? {});
  return [unchosen, usual.ability].includes(side.ability) ? { ...side, ...usual } : undefined;
}

/** The sides that this device has changed, and the contest with them in it. @param {string} id */
function answersTo(id) {
  const open = /** @type {Contest} */ (state().contests[id]);
  const changed = answersDraft().value;
  /** @type {Answers} */
  const answers = {};
  for (const key of answerable(id)) {
    const side = (changed.id === id && changed.sides[key]) || byHabit(id, open[key]);
    if (side) answers[key] = replacing(open[key], side);
  }
  return { answers, contest: { ...open, ...answers } };
}

/** @param {{id: string, onSetup?: () => void}} props */
export function Answer({ id, onSetup }) {
  const { answers, contest } = answersTo(id);
  const question = { contest: id, ...answers };
  const sizes = useAnswer("draws", Object.keys(answers).length ? question : null);
  const atPad = /** @type {(CallSide & {key: SideKey}) | undefined} */ (sideAtPad(id));
  const own = isGm() ? "a" : SIDES.find((key) => isMine(contest[key]));

  /** @param {CallSide & {key: SideKey}} side */
  const handOf = ({ key, hand_size }) =>
    handIn(contest, key, answers[key] ? sizes?.[key] : hand_size, answerable(id).includes(key) ? onSetup : undefined);
  /** @param {CallSide & {key: SideKey}} side @param {string[]} cards */
  const answerFor = ({ key }, cards) => ({ [key]: { ...answers[key], cards } });
  const declared =
    contest.declared &&
    html`<p class="note-text"><bdi>${nameIn(contest, "b")}</bdi> declares: <bdi>${contest.declared}</bdi></p>`;

  return html`<${OpenContest} id=${id} title=${SIDES.map((key) => nameIn(contest, key)).join(" against ")} notice=${declared}
    handOf=${handOf} answerFor=${answerFor} odds=${html`<${Odds} contest=${contest} body=${question} side=${own} />`}>
    ${atPad && html`<${RunOut} hands=${[handOf(atPad)]} held=${heldFor(id)} />`}
  <//>`;
}

/** @param {{id: string}} props */
export function AnswerSetup({ id }) {
  const { answers, contest } = answersTo(id);
  /** @param {SideKey} key @param {Side} side */
  function change(key, side) {
    answersDraft().value = { id, sides: { ...answers, [key]: side } };
  }
  return html`<div class="stack">
    ${answerable(id).map(
      (key) => html`<${SideEditor} label=${nameIn(contest, key)} side=${contest[key]} settled
        fixed=${setByGm(id, (setup) => setup[key])}
        onChange=${(/** @type {Side} */ side) => change(key, side)} />`,
    )}
  </div>`;
}
