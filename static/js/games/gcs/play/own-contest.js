/** Drawing for a contest of two sides that was set up on this device. */

import { AskToDraw } from "../../../contest/calling.js";
import { mayDraw, otherSide, SIDES } from "../../../contest/calls.js";
import { useSetUp } from "../../../contest/factors.js";
import { entered } from "../../../contest/odds.js";
import { ContestPad, withHands } from "../../../contest/pad.js";
import { Icon, useWide } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { isGm } from "../../../sync/index.js";
import { nameIn, sendable, sheetOf, sideFor } from "../sides.js";
import { contestDraft, heldDraft } from "./drafts.js";
import { Counting, handIn, Odds, RunOut } from "./hands.js";

/** The set-up on this device as an action, with no hands. */
export function ownAction() {
  const { a, b, ...terms } = contestDraft().value;
  const spell = terms.spell && { ...terms.spell, targets: terms.spell.targets?.filter(sheetOf) };
  return { kind: "contest", ...terms, spell, a: sendable(a), b: sendable(b) };
}

/** `children` open the set-up. @param {{onSetup?: () => void, children?: import("../../../types.js").Children}} props */
export function OwnContest({ onSetup, children }) {
  const action = ownAction();
  const { kind, audience, ...contest } = action;
  const held = heldDraft();
  const ready = contest.spell?.skills.length !== 0;
  const setUps = useSetUp(ready ? contest : null);
  const setUpOf = (/** @type {string} */ key) => setUps?.find((each) => each.key === key);
  const mine = SIDES.filter((key) => mayDraw(contest[key]));
  const keys = mine.length ? mine : SIDES;

  function swap() {
    const a = contest.b.character ? sideFor(contest.b.character, "shooting") : contest.b;
    const b = contest.a.character ? sideFor(contest.a.character, "dodging") : contest.a;
    contestDraft().value = { ...contestDraft().value, a, b };
    const { cards, ended, active } = held.value;
    held.value = { cards: [cards[1] ?? [], cards[0] ?? []], ended: ended.map((index) => 1 - index), active };
  }

  const canSwap = isGm() && contest.shooting === "a" && contest.b.difficulty === undefined;
  const sides = SIDES.map((key) => ({ ...contest[key], name: nameIn(contest, key) }));
  const options = html`<div class="draw-options row">
    ${children}
    ${keys.length === 1 && html`<span class="muted one-line">against <bdi>${nameIn(contest, otherSide(keys[0]))}</bdi></span>`}
    ${canSwap && html`<button type="button" class="quiet square" aria-label="Swap sides" onClick=${swap}><${Icon} name="swap" /></button>`}
    ${ready && html`<${AskToDraw} action=${action} sides=${sides} held=${held} keys=${keys} />`}
    <${Odds} contest=${contest} body=${ready ? withHands(contest, ...entered(keys, held.value)) : null} side=${keys[0]} />
  </div>`;

  const hands = keys.map((key) => handIn(contest, key, setUpOf(key)?.hand_size, onSetup));
  const told = useWide() ? keys : [keys[Math.min(held.value.active, keys.length - 1)]];
  return html`<${ContestPad} hands=${hands} held=${held}
    options=${html`<${RunOut} hands=${hands} held=${held}>${options}<//>`}
    actionFor=${(/** @type {string[][]} */ cards) => withHands(action, keys, cards)}>
    <${Counting} sides=${keys.map((key) => contest[key])} setUps=${told.map(setUpOf)} />
  <//>`;
}
