/** Drawing for a check: one set up here, or one that is open at the table. */
import { useHandSender } from "../../../contest/stage.js";
import { act, figure, SecretSwitch, TextField } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { latestEntry } from "../../../results/result.js";
import { draft, isGm, newId, state } from "../../../sync/index.js";
import { codesOf, drawnFrom, MethodChoice, Recipe } from "../draws.js";
import { beingOf, isMine, LETTERS, nameOf } from "../people.js";
import { CheckEntry } from "./check-entry.js";
import { drawersOf, EnterHere, OpenBar } from "./contests.js";
import { checkDraft, heldDraft, identity, modeDraft, rememberHabits, replacing, sendable } from "./drafts.js";

/** @import { Children, Fields } from "../../../types.js" */
/** @import { Check, Letter } from "../types.js" */

/** The draft, with only what its mode uses. @returns {Check} */
function ownCheck() {
  const { a, b = {}, target, harm = "a", label, audience } = checkDraft().value;
  const shared = { a: sendable(a), label: label?.trim() || undefined, audience };
  if (modeDraft().value === "check") return { ...shared, target };
  const other = sendable(a.character && a.character === b.character ? {} : b);
  return modeDraft().value === "attack"
    ? { ...shared, b: other, harm }
    : { ...shared, b: { ...other, resists: undefined } };
}

/** Open the draft with no draws, so that each side draws on its own device. */
export function callForCheck() {
  const check = ownCheck();
  const called = LETTERS.flatMap((letter) => (check[letter]?.character ? `character:${check[letter].character}` : []));
  const audience = check.audience && [...new Set([...check.audience, ...called])];
  rememberHabits(check);
  return act({ kind: "check", contest: newId(), ...check, audience }, { quiet: true });
}

/** @param {Check} check @param {Letter[]} letters @param {string[][]} hands */
function withDraws(check, letters, hands) {
  return Object.fromEntries(letters.map((letter, index) => [letter, { ...check[letter], ...drawnFrom(hands[index]) }]));
}

/** The check that was set up on this device. `children` choose the mode. @param {{children?: Children}} props */
export function OwnCheck({ children }) {
  const check = ownCheck();
  const held = heldDraft();
  const sender = useHandSender(held);
  const drawers = drawersOf(check);
  // A player draws for the side that acts; the other is its own player's, or the GM's.
  const letters = drawers.filter((letter) => isGm() || letter === "a" || isMine(check[letter] ?? {}));
  const others = drawers.filter((letter) => !isMine(check[letter] ?? {}));

  /** @param {Partial<Check>} changes */
  function onChange(changes) {
    checkDraft().value = { ...checkDraft().value, ...changes };
    sender.clear();
  }

  /** @param {string[][]} hands */
  function submit(hands) {
    rememberHabits(check);
    sender.send({ kind: "check", contest: newId(), ...check, ...withDraws(check, letters, hands) });
  }

  const whom = others.map((letter) => nameOf(check[letter] ?? {}, letter)).join(" and ");
  const call =
    isGm() && whom && !held.value.cards.flat().length
      ? html`<button type="button" class="call" onClick=${callForCheck}><span>Ask <bdi>${whom}</bdi> to draw</span></button>`
      : null;
  const isFirst = !latestEntry(({ kind }) => kind === "check");
  const isUndecided = isFirst && isGm() && !Object.keys(state().characters).length;
  const more = html`<${TextField} label="What is it for?" value=${checkDraft().value.label ?? ""} maxlength="80"
      onChange=${(/** @type {string} */ label) => onChange({ label })} />
    <${SecretSwitch} audience=${check.audience} onChange=${(/** @type {string[]} */ audience) => onChange({ audience })} />`;

  return html`<${CheckEntry} check=${check} letters=${letters} held=${held} sender=${sender} onChange=${onChange}
    onComplete=${submit} top=${children} more=${more} options=${call}>
    ${isUndecided && html`<${MethodChoice} />`}
    ${isFirst && html`<${Recipe} width=${beingOf(check.a).width} />`}
  <//>`;
}

/** A check that is waiting for draws. Each player still chooses their own skill, gear and effort. @param {{id: string}} props */
export function OpenCheck({ id }) {
  const open = /** @type {Check} */ (state().contests[id]);
  const choices = draft("choices", /** @type {{id?: string, changes?: Partial<Check>}} */ ({}));
  const changes = choices.value.id === id ? choices.value.changes : {};
  const [taken, setTaken] = useState(/** @type {Letter[]} */ ([]));
  const held = heldDraft(id);
  const sender = useHandSender(held);
  const waiting = drawersOf(open).filter((letter) => !codesOf(open[letter]));
  const letters = waiting.filter((letter) => isMine(open[letter] ?? {}) || taken.includes(letter));
  const own = Object.fromEntries(letters.map((letter) => [letter, sendable(changes?.[letter] ?? open[letter] ?? {})]));
  const { a, b, ...terms } = changes ?? {};
  const { target, harm, label } = { ...open, ...terms };
  const check = { a: open.a, b: open.b, ...own, target, harm, label };

  /** @param {Partial<Check>} more */
  function onChange(more) {
    choices.value = { id, changes: { ...changes, ...more } };
    sender.clear();
  }

  /** The other side is only named, so that what its player has chosen meanwhile stands. @param {Fields} sides */
  function asAction(sides) {
    const named = LETTERS.flatMap((letter) => {
      const side = open[letter];
      return side ? [[letter, sides[letter] ? replacing(side, sides[letter]) : identity(side)]] : [];
    });
    return { contest: id, ...Object.fromEntries(named), ...replacing(terms, terms) };
  }

  /** @param {string[][]} hands */
  function submit(hands) {
    rememberHabits(check);
    sender.send({ kind: "check", ...asAction(withDraws(check, letters, hands)) });
  }

  /** @param {Letter} letter */
  const takeOver = (letter) =>
    isGm() &&
    waiting.includes(letter) &&
    html`<${EnterHere} name=${nameOf(open[letter] ?? {}, letter)} onClick=${() => setTaken([...taken, letter])} />`;

  return html`<${CheckEntry} check=${check} question=${asAction(own)} letters=${letters} held=${held} sender=${sender}
    onChange=${onChange} onComplete=${submit} takeOver=${takeOver} top=${html`<${OpenBar} id=${id} title=${titleOf(check)} />`} />`;
}

/** @param {Check} check */
function titleOf({ a, b, target, harm, label }) {
  if (!b) return `${label ?? "A check"}${target === undefined ? "" : ` against ${figure(target)}`}`;
  if (label) return label;
  return `${nameOf(a, "a")} ${harm ? "attacks" : "against"} ${nameOf(b)}`;
}
