/** Drawing for initiative: the fighters' draws, and second draws for a tie. */

import { drawnFrom } from "../../../cards/codes.js";
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { HandHead } from "../../../cards/hand-row.js";
import { AskToDraw } from "../../../contest/calling.js";
import { isMine } from "../../../contest/calls.js";
import { OpenContest } from "../../../contest/open-contest.js";
import { ContestPad } from "../../../contest/pad.js";
import { setByGm } from "../../../contest/seat.js";
import { sideAtPad } from "../../../contest/stage.js";
import { Icon, signed } from "../../../controls/index.js";
import { html, useLayoutEffect, useState } from "../../../lib.js";
import { patch } from "../../../stored.js";
import { draft, isGm, state } from "../../../sync/index.js";
import { NumberDialog } from "../controls.js";
import { DrawEntry, Recipe } from "../draws.js";
import { characters, nameOf, sheetOf } from "../people.js";
import { heldKey } from "./drafts.js";
import { BONUSES } from "./side-editor.js";

/** @import { Held } from "../../../cards/hand-entry.js" */
/** @import { CallSide, Signal } from "../../../types.js" */
/** @import { Fighter } from "../types.js" */

/** What each character adds besides their sheet: all of it, for a foe whose sheet has no attributes. */
function bonusDraft() {
  return draft("quickness", /** @type {Record<string, number | undefined>} */ ({}));
}

/** `fixed` is a bonus that the GM set. @param {Fighter} fighter @param {number} [fixed] */
function handOf(fighter, fixed) {
  return { name: nameOf(fighter), width: "wide", head: html`<${Head} fighter=${fighter} fixed=${fixed} />` };
}

/** Whether the GM asked for a whole new order. */
export const drawingAgain = () => draft("drawing-again", false);

/** The fighters whom the GM has yet to draw or call for: all at first, and later the latecomers. */
export function yetToDraw() {
  const { fight, calls } = state();
  if (!isGm() || Object.values(calls).some(({ kind }) => kind === "initiative")) return [];
  const able = fight?.fighters.filter(({ out, character }) => !out && !characters()[character ?? ""]?.object) ?? [];
  return drawingAgain().value ? able : able.filter(({ initiative }) => initiative === null);
}

export function NewInitiative() {
  const held = draft(heldKey("initiative"), NO_CARDS);
  const order = /** @type {Fighter[]} */ (state().table.conflict?.order ?? []);
  /** @type {Fighter[]} */
  const fighters = yetToDraw().map(({ key, character, name }) => {
    const who = character ? { character } : { name, being: order.find((each) => each.key === key)?.being };
    return { key, ...who, bonus: bonusDraft().value[key] };
  });
  const mine = fighters.filter(isMine);
  useCardsFollow(
    held,
    mine.map(({ key }) => key),
  );
  const isAgain = drawingAgain().value;
  const done = () => {
    drawingAgain().value = false;
  };
  // A call takes this pad away, as the last card does.
  useLayoutEffect(() => done, []);

  /** @param {string[][]} hands */
  function actionFor(hands) {
    const drawn = fighters.map((fighter) => {
      const hand = hands[mine.indexOf(fighter)];
      return hand ? { ...fighter, ...drawnFrom(hand) } : fighter;
    });
    return { kind: "initiative", fighters: drawn, [isAgain ? "again" : "joins"]: true };
  }

  return html`<div class="call-bar">
      ${isAgain && html`<button type="button" class="quiet" onClick=${done}><${Icon} name="back" />Keep the order</button>`}
      <strong class="serif" role="status">Initiative</strong>
    </div>
    <${AskToDraw} action=${actionFor([])} sides=${fighters} held=${held} whom="the players" />
    ${
      mine.length > 0 &&
      html`<${ContestPad} Entry=${DrawEntry} hands=${mine.map((fighter) => handOf(fighter))} held=${held} actionFor=${actionFor}
        onTaken=${done}><${Recipe} width="wide" /><//>`
    }`;
}

/** Draws that are already entered stay with their fighters when others come or go.
 * @param {Signal<Held>} held @param {string[]} keys */
function useCardsFollow(held, keys) {
  const drawnFor = draft("drawn-for", keys);
  useLayoutEffect(() => {
    const cards = keys.map((key) => held.value.cards[drawnFor.value.indexOf(key)] ?? []);
    const firstEmpty = cards.findIndex((hand) => !hand.length);
    if (String(drawnFor.value) !== String(keys)) held.value = { ...NO_CARDS, cards, active: Math.max(0, firstEmpty) };
    drawnFor.value = [...keys];
  }, [String(keys)]);
}

/** @param {{fighter: Fighter, fixed?: number}} props */
function Head({ fighter, fixed }) {
  const [open, setOpen] = useState(false);
  const bonus = fixed || (bonusDraft().value[fighter.key] ?? fighter.bonus);
  const isBlank = !Object.values(sheetOf(fighter)?.attributes ?? {}).some(Boolean);
  const added = isBlank ? `Bonus ${signed(bonus ?? 0)}` : `Dexterity + Motivation${bonus ? ` ${signed(bonus)}` : ""}`;
  const setBonus = (/** @type {number | undefined} */ value) => patch(bonusDraft(), { [fighter.key]: value });
  return html`<${HandHead} name=${nameOf(fighter)} detail=${added} onSetup=${fixed ? undefined : () => setOpen(true)} />
    ${
      open &&
      html`<${NumberDialog} label="Bonus" value=${bonus ?? 0} values=${BONUSES} format=${signed} onChange=${setBonus}
        hint="Dexterity and Motivation come from the sheet. If it has none, give their sum here." onClose=${() => setOpen(false)} />`
    }`;
}

/** An initiative that is waiting for draws, or for second draws. @param {{id: string}} props */
export function OpenInitiative({ id }) {
  const { fighters, tie } = /** @type {{fighters: Fighter[], tie: boolean}} */ (state().contests[id]);
  const isAtPad = (/** @type {Fighter} */ { key }) => key === sideAtPad(id)?.key;
  const atPad = fighters.find(isAtPad);
  const fixed = setByGm(id, (setup) => setup.fighters.find(isAtPad)).bonus;

  /** @param {CallSide} side @param {string[]} codes */
  function answerFor({ key }, codes) {
    const drawn = tie
      ? { second_draw: drawnFrom(codes) }
      : { ...drawnFrom(codes), bonus: fixed || bonusDraft().value[key] };
    return { fighters: [{ key, ...drawn }] };
  }

  return html`<${OpenContest} id=${id} title=${tie ? "A tie: draw again" : "Initiative"} Entry=${DrawEntry} answerFor=${answerFor}
    handOf=${(/** @type {CallSide} */ { key }) => (key === atPad?.key && !tie ? handOf(atPad, fixed) : { width: "wide", expected: null })}>
    <${Recipe} width="wide" />
  <//>`;
}
