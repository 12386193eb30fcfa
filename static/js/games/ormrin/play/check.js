/** Drawing for a check: one set up here, or one that is open at the table. */

import { drawnFrom } from "../../../cards/codes.js";
import { AskToDraw } from "../../../contest/calling.js";
import { isMine, SIDES } from "../../../contest/calls.js";
import { entered } from "../../../contest/odds.js";
import { OpenContest, StandingHand } from "../../../contest/open-contest.js";
import { ContestPad, withHands } from "../../../contest/pad.js";
import { mayMeet, setByGm } from "../../../contest/seat.js";
import { SecretDraw } from "../../../contest/secrecy.js";
import { sideAtPad } from "../../../contest/stage.js";
import { figure, TextField, useWide } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { latestEntry } from "../../../results/entry.js";
import { draft, isGm, state, useAnswer } from "../../../sync/index.js";
import { DrawEntry, MethodChoice, Recipe } from "../draws.js";
import { beingOf, nameOf } from "../people.js";
import { handIn, Odds, useFactors } from "./check-parts.js";
import { checkDraft, heldDraft, keepPad, modeDraft, replacing, sendable, withUsualSkill } from "./drafts.js";
import { mayGoUnresisted, SideEditor } from "./side-editor.js";

/** @import { CallSide, Children, SideKey } from "../../../types.js" */
/** @import { Check } from "../types.js" */

/** A draft as a check of two sides. A secret one spends no actions, which the others could not follow.
 * @param {Check} draft @param {boolean} attacks @returns {Check} */
export function opposed({ a, b = {}, harm = "a", label, audience, in_turn }, attacks) {
  const other = sendable((a.character && a.character === b.character) || !mayMeet([a, b]) ? {} : b);
  const resists = attacks && mayGoUnresisted(other) ? other.resists : undefined;
  const terms = { label: label?.trim() || undefined, audience, in_turn: (in_turn && !audience) || undefined };
  return { ...terms, a: sendable(a), b: { ...other, resists }, harm: attacks ? harm : undefined };
}

/** The draft, with only what its mode uses. In a fight, an attack, a song and a check on one's own turn spend actions. @returns {Check} */
export function ownCheck() {
  const [kept, mode] = [checkDraft().value, modeDraft().value];
  const hasTurn = state().fight?.fighters.some(
    (x) => x.key === state().fight?.turn && (x.character ?? x.name) === (kept.a.character ?? kept.a.name),
  );
  const in_turn = hasTurn || (Boolean(state().fight) && (mode === "attack" || Boolean(kept.a.songs)));
  const check = opposed({ in_turn, ...kept }, mode === "attack");
  return mode === "check" ? { ...check, b: undefined, target: kept.target } : check;
}

/** The check that was set up on this device. `children` choose the mode. @param {{children?: Children}} props */
export function OwnCheck({ children }) {
  return html`<${CheckPad} draft=${checkDraft().value} check=${ownCheck()}>${children}<//>`;
}

/** The `check` is what is sent of the `draft`. A phone shows one side's choices at a time. With no `children` to choose
 * the mode, the fight's tokens say who takes part, and `options` are the turn's other buttons.
 * @param {{draft: Check, check: Check, options?: Children, children?: Children}} props */
export function CheckPad({ draft: kept, check, options, children }) {
  const wide = useWide();
  const [picked, setPicked] = useState(/** @type {SideKey | null} */ (null));
  const { audience, ...question } = check;
  const sums = useAnswer("check", question, { keep: true });
  const setUpOf = useFactors(question, check);
  const held = heldDraft();
  const present = SIDES.filter((key) => check[key]);
  const drawing = present.filter((key) => check[key]?.resists !== false && setUpOf(key)?.hand_size !== 0);
  // A player draws for the side that acts. The other is its own player's, or the GM's.
  const keys = drawing.filter((key) => isGm() || key === "a" || isMine(check[key] ?? {}));
  const elsewhere = present.filter((key) => !keys.includes(key));
  const editing = elsewhere.find((key) => key === picked) ?? keys[Math.min(held.value.active, keys.length - 1)];

  /** @param {Partial<Check>} [changes] */
  function onChange(changes) {
    checkDraft().value = { ...(kept.turn ? kept : checkDraft().value), ...changes };
    if (!changes) setPicked(null);
    keepPad();
  }

  /** @param {SideKey} key */
  function handOf(key) {
    const pick = () => {
      setPicked(key);
      if (keys.includes(key)) held.value = { ...held.value, active: keys.indexOf(key) };
    };
    return handIn(check, key, sums, present.length > 1 ? pick : undefined);
  }

  /** @param {SideKey} key */
  const editor = (
    key,
  ) => html`<${SideEditor} key=${key} check=${check} sideKey=${key} setUp=${setUpOf(key)} onChange=${onChange} aimed=${!children}>
    <${TextField} label="What is it for?" value=${kept.label ?? ""} maxlength="80"
      onChange=${(/** @type {string} */ label) => onChange({ label })} />
    <${SecretDraw} sides=${drawing.map((each) => check[each])} audience=${audience}
      onChange=${(/** @type {string[]} */ next) => onChange({ audience: next })} />
  <//>`;
  const beside = elsewhere.map(
    (key) => html`<${StandingHand} hand=${handOf(key)} active=${key === editing}>
      ${!drawing.includes(key) && html`<span class="muted">Does not resist</span>`}
    <//>`,
  );
  const action = { kind: "check", ...check };
  const sides = drawing.map((key) => ({ ...check[key], name: nameOf(check[key] ?? {}, key) }));
  const isFirst = children && !latestEntry(({ kind }) => kind === "check");
  const odds = html`<${Odds} check=${check} body=${withHands(question, ...entered(keys, held.value))} />`;
  const asking = html`<${AskToDraw} action=${action} sides=${sides} held=${held} keys=${keys} />`;

  return html`${children && html`<div class="check-top row">${children}${odds}</div>`}
    <${ContestPad} Entry=${DrawEntry} hands=${keys.map(handOf)} held=${held} beside=${beside} onChange=${() => onChange()}
      options=${children ? asking : html`<div class="fight-options row">${options}${asking}${odds}</div>`}
      actionFor=${(/** @type {string[][]} */ hands) => withHands(action, keys, hands)}>
      ${wide ? html`<div class="both-sides">${present.map((key) => html`<div class="panel">${editor(key)}</div>`)}</div>` : editor(editing)}
      ${isFirst && isGm() && !Object.keys(state().characters).length && html`<${MethodChoice} />`}
      ${isFirst && html`<${Recipe} width=${beingOf(check.a).width} />`}
    <//>`;
}

/** A check that is waiting for draws. Each player still chooses their own skill, gear and effort. @param {{id: string}} props */
export function OpenCheck({ id }) {
  const open = /** @type {Check} */ (state().contests[id]);
  const choices = draft("choices", /** @type {{id?: string, changes?: Partial<Check>}} */ ({}));
  const changes = (choices.value.id === id && choices.value.changes) || {};
  const key = /** @type {SideKey | undefined} */ (sideAtPad(id)?.key);
  const { a, b, ...terms } = changes;
  const own = key && sendable(changes[key] ?? (open.harm ? withUsualSkill(open[key] ?? {}, key) : open[key]) ?? {});
  const check = { ...open, ...terms, ...(key && { [key]: own }) };
  // The other side is left out, so that what its player has chosen meanwhile stands.
  /** @type {import("../../../types.js").Fields} */
  const answer = { ...replacing(terms, terms), ...(key && { [key]: replacing(open[key], own ?? {}) }) };
  const question = { contest: id, ...answer };
  const sums = useAnswer("check", question, { keep: true });
  const setUpOf = useFactors(question, check);

  /** @param {Partial<Check>} more */
  function onChange(more) {
    choices.value = { id, changes: { ...changes, ...more } };
  }

  /** @param {CallSide & {key: SideKey}} side @param {string[]} codes */
  const answerFor = (side, codes) => ({ ...answer, [side.key]: { ...answer[side.key], ...drawnFrom(codes) } });

  return html`<${OpenContest} id=${id} title=${titleOf(check)} Entry=${DrawEntry} answerFor=${answerFor}
    handOf=${(/** @type {{key: SideKey}} */ side) => handIn(check, side.key, sums)}
    odds=${html`<${Odds} check=${check} body=${question} side=${key} />`}>
    ${
      key &&
      html`<${SideEditor} key=${key} check=${check} sideKey=${key} setUp=${setUpOf(key)} onChange=${onChange} called
      fixed=${setByGm(id, (setup) => setup[key])} />`
    }
  <//>`;
}

/** @param {Check} check */
function titleOf({ a, b, target, harm, label }) {
  if (!b) return `${label ?? "A check"}${target === undefined ? "" : ` against ${figure(target)}`}`;
  return label ?? `${nameOf(a, "a")} ${harm ? "attacks" : "against"} ${nameOf(b)}`;
}
