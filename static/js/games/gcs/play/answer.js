/** How this device's characters draw in a contest that is already open, whoever set it up. */
import { html } from "../../../lib.js";
import { latestEntry } from "../../../results/result.js";
import { draft, isGm, state } from "../../../sync/index.js";
import { isMine, LETTERS, nameIn, sheetOf } from "../sides.js";
import { usualSide } from "./habits.js";
import { SideEditor } from "./side-editor.js";

/** @import { Contest, Letter, Side } from "../types.js" */
/** @typedef {Partial<Record<Letter, Side>>} Answers */

/** The sides that were changed here, for one contest at a time. */
function answersDraft() {
  return draft("answers", { id: "", sides: /** @type {Answers} */ ({}) });
}

/** The sides of an open contest that this device can still change. @param {string} id */
export function answerable(id) {
  const contest = /** @type {Contest} */ (state().contests[id]);
  if (contest.spell) return [];
  return LETTERS.filter((letter) => !contest[letter].cards && sheetOf(contest[letter]) && isMine(contest[letter]));
}

/** A player's set-up may lack the skill and armour of a GM's character, who then draws as they usually do.
 * @param {string} id @param {Side} side @returns {Side | undefined} */
function byHabit(id, side) {
  const isBare = !(side.skill || side.card_modifier || side.red_bonus || side.black_bonus);
  const setUpBy = latestEntry((entry) => entry.contest === id)?.author.device;
  if (!isGm() || !isBare || !side.character || setUpBy === state().you.device) return undefined;
  const usual = usualSide(side.character);
  const [unchosen] = Object.keys(sheetOf(side)?.abilities ?? {});
  return [unchosen, usual.ability].includes(side.ability) ? { ...side, ...usual } : undefined;
}

/** The server keeps a field that is left out, so one that was cleared is sent as null or 0.
 * @param {Side} open @param {Side} side @returns {Side} */
function replacing(open, side) {
  /** @param {"card_modifier" | "red_bonus" | "black_bonus"} field */
  const modifier = (field) => side[field] ?? (open[field] && 0);
  return {
    ...side,
    skill: side.skill ?? (open.skill && null),
    card_modifier: modifier("card_modifier"),
    red_bonus: modifier("red_bonus"),
    black_bonus: modifier("black_bonus"),
  };
}

/** The sides to send in place of those of the open contest. @param {string} id @returns {Answers} */
export function answersTo(id) {
  const contest = /** @type {Contest} */ (state().contests[id]);
  const changed = answersDraft().value;
  /** @type {Answers} */
  const answers = {};
  for (const letter of answerable(id)) {
    const side = (changed.id === id && changed.sides[letter]) || byHabit(id, contest[letter]);
    if (side) answers[letter] = replacing(contest[letter], side);
  }
  return answers;
}

/** @param {{id: string}} props */
export function AnswerSetup({ id }) {
  const answers = answersTo(id);
  const contest = /** @type {Contest} */ ({ ...state().contests[id], ...answers });
  /** @param {Letter} letter @param {Side} side */
  function change(letter, side) {
    answersDraft().value = { id, sides: { ...answers, [letter]: side } };
  }
  return html`<div class="setup">
    ${answerable(id).map(
      (letter) => html`<${SideEditor} label=${nameIn(contest, letter)} side=${contest[letter]} settled
        onChange=${(/** @type {Side} */ side) => change(letter, side)} />`,
    )}
  </div>`;
}
