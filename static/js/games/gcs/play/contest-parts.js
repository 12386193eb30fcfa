/** The hands and the odds of a contest of two sides. */
import { OddsChip } from "../../../contest/odds.js";
import { html } from "../../../lib.js";
import { deckOf, describe, LETTERS, nameIn, sendable } from "../sides.js";
import { HandHead } from "./hand-head.js";

/** @import { Json } from "../../../types.js" */
/** @import { Contest, Letter } from "../types.js" */

/** @param {Contest} contest @param {Letter} letter @param {Json} sizes @param {() => void} [onSetup] */
export function handOf(contest, letter, sizes, onSetup) {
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
export function Odds({ contest, body, letter = "a" }) {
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
