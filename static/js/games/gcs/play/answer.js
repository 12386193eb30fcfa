/** Drawing in a contest that is open. Whoever draws for a character may first change how they draw. */

import { awaitedIn, isMine, SIDES } from "../../../contest/calls.js";
import { useSetUp } from "../../../contest/factors.js";
import { OpenContest } from "../../../contest/open-contest.js";
import { setByGm } from "../../../contest/seat.js";
import { heldFor, sideAtPad } from "../../../contest/stage.js";
import { lazy } from "../../../lazy.js";
import { html } from "../../../lib.js";
import { isOwn, sameContest } from "../../../results/entry.js";
import { draft, isGm, state } from "../../../sync/index.js";
import { doingIn, nameIn, replacing, sheetOf, sideFor } from "../sides.js";
import { Counting, handIn, Odds, RunOut } from "./hands.js";

/** @import { CallSide, Fields, SideKey } from "../../../types.js" */
/** @import { Contest, Fighter, Side } from "../types.js" */

const SideEditor = lazy(() => import("./side-editor.js"), "SideEditor");
const Declaration = lazy(() => import("./contest-setup.js"), "Declaration");
const OpenSpell = lazy(() => import("../several/spell.js"), "OpenSpell");

/** The sides that were changed here, for one contest at a time. */
function answersDraft() {
  return draft("answers", { id: "", sides: /** @type {Record<string, Side>} */ ({}) });
}

/** What the target of a missile has declared here, under the id of one contest. */
const declaredDraft = () => draft("declared", /** @type {Record<string, string | undefined>} */ ({}));

/** @param {Fields} setup That of either kind of contest. @param {string} key @returns {Side} */
export function sideIn(setup, key) {
  return setup.fighters?.find((/** @type {Fighter} */ each) => each.key === key) ?? setup[key];
}

/** The sides of an open contest that this device can still change. @param {string} id */
export function answerable(id) {
  const open = state().contests[id];
  const own = awaitedIn(id).filter((side) => side.character && isMine(side) && !sideIn(open, side.key).cards);
  return open.spell ? [] : own.map(({ key }) => key);
}

/** A player may not see what a GM's character is good at, so the GM's device offers that from the sheet.
 * @param {string} id @param {string} key @returns {Side | undefined} */
function fromSheet(id, key) {
  const open = state().contests[id];
  const side = sideIn(open, key);
  const [call] = sameContest({ contest: id });
  if (!side.character || side.ability || side.draws || !sheetOf(side)?.npc || !call || isOwn(call)) return undefined;
  const doing = open.fighters ? "fighting" : doingIn(/** @type {Contest} */ (open), key);
  return { ...side, ...sideFor(side.character, doing) };
}

/** The sides of an open contest as this device has changed them. @param {string} id */
export function answersTo(id) {
  const changed = answersDraft().value;
  /** @type {Record<string, Side>} */
  const answers = {};
  for (const key of answerable(id)) {
    const side = (changed.id === id && changed.sides[key]) || fromSheet(id, key);
    if (side) answers[key] = replacing(sideIn(state().contests[id], key), side);
  }
  return answers;
}

/** @param {{id: string, onSetup?: () => void}} props */
export function Answer({ id, onSetup }) {
  const answers = answersTo(id);
  const contest = /** @type {Contest} */ ({ ...state().contests[id], ...answers });
  const declared = contest.declared ?? declaredDraft().value[id];
  const question = { contest: id, ...answers };
  const setUps = useSetUp(question);
  const atPad = /** @type {(CallSide & {key: SideKey}) | undefined} */ (sideAtPad(id));
  const own = isGm() ? "a" : SIDES.find((key) => isMine(contest[key]));
  if (contest.a.cards && contest.b.cards) return html`<${OpenSpell} id=${id} />`;

  const setUpOf = (/** @type {string} */ key) => setUps?.find((each) => each.key === key);
  /** @param {CallSide & {key: SideKey}} side */
  const handOf = ({ key, hand_size }) =>
    handIn(
      contest,
      key,
      answers[key] ? setUpOf(key)?.hand_size : hand_size,
      answerable(id).includes(key) ? onSetup : undefined,
    );
  /** @param {CallSide & {key: SideKey}} side @param {string[]} cards */
  const answerFor = ({ key }, cards) => ({ [key]: { ...answers[key], cards }, declared });
  const notice =
    declared && html`<p class="note-text"><bdi>${nameIn(contest, "b")}</bdi> declares: <bdi>${declared}</bdi></p>`;
  // Somebody may fall while their contest waits.
  const fallen = state().drawers.find(
    ({ character, condition }) => condition && SIDES.some((key) => contest[key].character === character),
  );
  const title = fallen ? `${fallen.name} is down` : SIDES.map((key) => nameIn(contest, key)).join(" against ");

  return html`<${OpenContest} id=${id} title=${title} notice=${notice}
    handOf=${handOf} answerFor=${answerFor} odds=${html`<${Odds} contest=${contest} body=${question} side=${own} />`}>
    ${
      atPad &&
      html`<${RunOut} hands=${[handOf(atPad)]} held=${heldFor(id)}>
        <${Counting} sides=${[contest[atPad.key]]} setUps=${[setUpOf(atPad.key)]} />
      <//>`
    }
  <//>`;
}

/** @param {{id: string}} props */
export function AnswerSetup({ id }) {
  const answers = answersTo(id);
  /** @param {string} key @param {Side} side */
  function change(key, side) {
    answersDraft().value = { id, sides: { ...answers, [key]: side } };
  }
  const all = answerable(id);
  const keys = all.length > 2 ? all.filter((key) => key === sideAtPad(id)?.key) : all;
  const open = /** @type {Contest} */ (state().contests[id]);
  /** @param {Partial<Contest>} changes */
  function declare({ declared }) {
    declaredDraft().value = { [id]: declared };
  }
  const mayDeclare = open.shooting === "a" && !open.declared && keys.includes("b");
  return html`<div class="stack">
    ${keys.map((key) => {
      const side = answers[key] ?? sideIn(open, key);
      return html`<${SideEditor} label=${sheetOf(side)?.name} side=${side} settled fixed=${setByGm(id, (setup) => sideIn(setup, key))}
        onChange=${(/** @type {Side} */ changed) => change(key, changed)} />`;
    })}
    ${mayDeclare && html`<${Declaration} contest=${{ ...open, declared: declaredDraft().value[id] }} onChange=${declare} />`}
  </div>`;
}
