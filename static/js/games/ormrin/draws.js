/** Entering a draw by the table's method: its pad, and how its pieces are sent. */
import { game } from "../../game.js";
import { html } from "../../lib.js";
import { CardRow } from "../../parts/card.js";
import { describeCard, isDie } from "../../parts/codes.js";
import { Choice } from "../../parts/controls.js";
import { DicePad, parseDice } from "../../parts/dice-pad.js";
import { HandEntry } from "../../parts/hand-entry.js";
import { draft, useWide } from "../../parts/hooks.js";
import { Icon, Suit } from "../../parts/icons.js";
import { CardPad, PACK_KEYS } from "../../parts/pad.js";
import { act } from "../../parts/sending.js";
import { MAJOR_KEYS, MINOR_KEYS, TarotPad } from "../../parts/tarot-pad.js";
import { state } from "../../sync/index.js";
import { facts } from "./people.js";

/** @import { Component, Fields } from "../../types.js" */
/** @import { Keys, PadProps } from "../../parts/pad.js" */
/** @import { Drawn } from "./shapes.js" */

export function method() {
  return String(state().table.house_rules.method);
}

/** @param {string[]} codes @returns {Drawn} */
export function drawnFrom(codes) {
  return codes.length && codes.every(isDie) ? { dice: codes.map(Number) } : { cards: codes };
}

/** @param {Drawn | undefined} drawn */
export function codesOf(drawn) {
  return drawn?.cards ?? drawn?.dice?.map(String);
}

/** @param {{drawn: Drawn}} props */
export function DrawnRow({ drawn }) {
  return html`<${CardRow} cards=${codesOf(drawn) ?? []} small />`;
}

const SUITED_KEYS = PACK_KEYS.map((keys) => ({ ...keys, codes: keys.codes.filter((code) => !/^[RB]J$/.test(code)) }));

/** A suit never counts, so the pad shows one at a time and leaves room for the check. The same card may come twice.
 * @param {PadProps & {suits: Keys[], allowed?: string[]}} props */
function SuitPad({ onPick, suits, allowed }) {
  const shown = draft(`suit:${method()}`, 0);
  const options = suits.map(({ name, codes }, value) => {
    const { suit, ink } = describeCard(codes[0]);
    const sign = html`<span class="suit-${suit}"><${Suit} suit=${suit} /></span>`;
    return { value, name: html`${sign} <span class=${ink === "tarot" ? "suit-name" : "unseen"}>${name}</span>` };
  });
  const show = (/** @type {number} */ value) => {
    shown.value = value % suits.length;
  };
  const spare =
    suits === SUITED_KEYS &&
    html`<button type="button" class="tool next-suit" onClick=${() => show(shown.value + 1)}><${Icon} name="again" />Suit</button>`;
  return html`<div class="suit-pad">
    <${Choice} label="The suit that you draw from" hideLabel options=${options} value=${shown.value} onChange=${show} />
    <${CardPad} keys=${[{ ...suits[shown.value], spare }]} allowed=${allowed} onPick=${onPick} />
  </div>`;
}

/** @param {string} width @returns {Component<PadProps>} */
function cardPadFor(width) {
  return (props) => html`<${SuitPad} suits=${SUITED_KEYS} allowed=${facts().draws.cards[width].faces} ...${props} />`;
}

/** @param {PadProps} props */
function MinorPad(props) {
  return useWide()
    ? html`<${TarotPad} keys=${MINOR_KEYS} ...${props} />`
    : html`<${SuitPad} suits=${MINOR_KEYS} ...${props} />`;
}

/** @type {Record<string, Record<string, Component<PadProps>>>} */
const PADS = {
  cards: { wide: cardPadFor("wide"), tight: cardPadFor("tight") },
  dice: { wide: DicePad, tight: DicePad },
  tarot: { wide: (props) => html`<${TarotPad} keys=${MAJOR_KEYS} ...${props} />`, tight: MinorPad },
};

/** @type {Record<string, string>} */
const EXAMPLES = { cards: "ks 7s", dice: "6 6 6 2", tarot: "the tower, or page of cups" };

/** What to draw, for someone who does not know the game's words yet. @param {{width: string}} props */
export function Recipe({ width }) {
  const putBack = method() === "cards" ? " Put the first card back before you draw the second." : "";
  return html`<p class="muted recipe">A ${width} draw is ${facts().draws[method()][width].recipe}.${putBack}</p>`;
}

/** The GM's choice of cards, dice or tarot. */
export function MethodChoice() {
  const rule = game().info.house_rules.find(({ key }) => key === "method");
  const choose = (/** @type {string} */ value) =>
    act({ kind: "settings", house_rules: { method: value } }, { quiet: true });
  return html`<${Choice} label="This table draws with" options=${rule?.choices ?? []} value=${method()} onChange=${choose} />`;
}

/** A HandEntry whose `draws` each have a `name`, a `width` and maybe a `head`. @param {Fields} props */
export function DrawEntry({ draws, ...props }) {
  const hands = draws.map((/** @type {Fields} */ { width, ...hand }) => ({
    ...hand,
    expected: facts().draws[method()][width].size,
    pad: PADS[method()][width],
    putBack: method() === "cards",
  }));
  const dice = method() === "dice";
  return html`<div class="draw-entry ${method()}-method">
    <${HandEntry} hands=${hands} camera=${!dice} parse=${dice ? parseDice : undefined} example=${EXAMPLES[method()]}
      ...${props} />
  </div>`;
}
