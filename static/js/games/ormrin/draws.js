/** Entering a draw by the table's method: its pad, and how its pieces are sent. */
import { describeCard } from "../../cards/codes.js";
import { DicePad, parseDice } from "../../cards/dice-pad.js";
import { HandEntry } from "../../cards/hand-entry.js";
import { CardPad, PACK_KEYS } from "../../cards/pad.js";
import { MAJOR_KEYS, MINOR_KEYS, TarotPad } from "../../cards/tarot-pad.js";
import { act, Choice, Icon, Suit, useWide } from "../../controls/index.js";
import { game } from "../../game.js";
import { html } from "../../lib.js";
import { draft, state } from "../../sync/index.js";
import { facts } from "./people.js";

/** @import { Held } from "../../cards/hand-entry.js" */
/** @import { Keys, PadProps } from "../../cards/pad.js" */
/** @import { Children, Component, Signal } from "../../types.js" */

export function method() {
  return String(state().table.house_rules.method);
}

/** A wide or a tight draw by the table's method, or one for a count: `few` or `many`. @param {string} width */
export function drawOf(width) {
  return facts().draws[method()][width] ?? facts().count_draws[method()][width];
}

/** This game uses no Jokers. */
export const SUITED_KEYS = PACK_KEYS.map((keys) => ({
  ...keys,
  codes: keys.codes.filter((code) => !/^[RB]J$/.test(code)),
}));

/** A suit never counts, so the pad shows one at a time and leaves room for the check. The same card may come twice,
 * but a second tap must not begin the next hand.
 * @param {PadProps & {suits: Keys[], allowed?: string[]}} props */
function SuitPad({ onPick, held = [], suits, allowed }) {
  const shown = draft(`suit:${method()}`, 0);
  const options = suits.map(({ name, codes }, value) => {
    const { suit, ink } = describeCard(codes[0]);
    const sign = html`<span class="suit-${suit}"><${Suit} suit=${suit} /></span>`;
    return { value, name: html`${sign} <span class=${ink === "tarot" ? "suit-name" : "sr-only"}>${name}</span>` };
  });
  const show = (/** @type {number} */ value) => {
    shown.value = value % suits.length;
  };
  const spare =
    suits === SUITED_KEYS &&
    html`<button type="button" class="tool next-suit" data-repeats onClick=${() => show(shown.value + 1)}><${Icon} name="again" />Suit</button>`;
  return html`<div class="suit-pad column">
    <${Choice} label="The suit that you draw from" hideLabel options=${options} value=${shown.value} onChange=${show} />
    <${CardPad} keys=${[{ ...suits[shown.value], spare }]} allowed=${allowed} repeats=${suits === SUITED_KEYS && held.length > 0} onPick=${onPick} />
  </div>`;
}

/** @param {string} width @returns {Component<PadProps>} */
function cardPadFor(width) {
  return (props) => html`<${SuitPad} suits=${SUITED_KEYS} allowed=${drawOf(width).faces} ...${props} />`;
}

/** @param {PadProps} props */
function MinorPad(props) {
  return useWide()
    ? html`<${TarotPad} keys=${MINOR_KEYS} ...${props} />`
    : html`<${SuitPad} suits=${MINOR_KEYS} ...${props} />`;
}

/** @type {Record<string, Record<string, Component<PadProps>>>} */
const PADS = {
  cards: { wide: cardPadFor("wide"), tight: cardPadFor("tight"), few: cardPadFor("few"), many: cardPadFor("many") },
  dice: { wide: DicePad, tight: DicePad, few: DicePad, many: DicePad },
  tarot: {
    wide: (props) => html`<${TarotPad} keys=${MAJOR_KEYS} ...${props} />`,
    tight: MinorPad,
    few: MinorPad,
    many: MinorPad,
  },
};

/** @type {Record<string, string>} */
const EXAMPLES = { cards: "ks 7s", dice: "6 6 6 2", tarot: "the tower, or page of cups" };

/** What to draw, for someone who does not know the game's words yet. @param {{width: string}} props */
export function Recipe({ width }) {
  const putBack = method() === "cards" ? " Put the first card back before you draw the second." : "";
  return html`<p class="muted recipe">A ${width} draw is ${drawOf(width).recipe}.${putBack}</p>`;
}

/** The GM's choice of cards, dice or tarot. */
export function MethodChoice() {
  const rule = game().info.house_rules.find(({ key }) => key === "method");
  const choose = (/** @type {string} */ value) =>
    act({ kind: "settings", house_rules: { method: value } }, { quiet: true });
  return html`<${Choice} label="This table draws with" options=${rule?.choices ?? []} value=${method()} onChange=${choose} />`;
}

/** What a keyboard's keys stand for, where that is not the key itself. Typing "10" works, since a 1 is no card.
 * @type {Record<string, string>} */
const RANKS_TYPED = { 0: "10", T: "10" };

/** A rank or a die's face, typed anywhere in the entry, presses its key on the pad. @param {KeyboardEvent} event */
function pressTyped(event) {
  const [entry, target] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.target]);
  const isInDialog = target.closest("dialog") !== entry.closest("dialog");
  if (isInDialog || target.matches("input") || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const typed = event.key.toUpperCase();
  for (const key of /** @type {NodeListOf<HTMLElement>} */ (entry.querySelectorAll("[data-key]"))) {
    if (key.dataset.key?.replace(/[SHCD]$/, "") === (RANKS_TYPED[typed] ?? typed)) key.click();
  }
}

/**
 * A HandEntry for draws, to which other props go. A card that does not belong, such as a face card in a tight draw,
 * stays in the hand so that the GM can allow it. The next card replaces it.
 * @param {object} props
 * @param {{name: string, width: string, head?: Children}[]} props.hands
 * @param {Signal<Held>} props.held
 * @param {(hands: string[][]) => void} props.onComplete
 * @param {() => void} [props.onChange]
 */
export function DrawEntry({ hands: draws, held, onComplete, onChange, ...rest }) {
  const kinds = draws.map(({ width }) => drawOf(width));
  const hands = draws.map(({ width, ...hand }, index) => ({
    ...hand,
    expected: kinds[index].size,
    pad: PADS[method()][width],
    putBack: method() === "cards",
  }));

  /** The place of a hand's first card that does not belong, or -1. @param {string[]} codes @param {number} hand */
  const strayIn = (codes, hand) => codes.findIndex((code) => !kinds[hand].faces.map(String).includes(code));

  /** @param {string[][]} cards */
  function putBack(cards) {
    const kept = cards.map((codes, hand) => {
      const stray = strayIn(codes, hand);
      return codes.length > kinds[hand].size && stray >= 0 ? codes.toSpliced(stray, 1) : codes;
    });
    held.value = { ...held.value, cards: kept };
    onChange?.();
  }

  function complete() {
    const { cards } = held.value;
    const toRedraw = cards.findIndex((codes, hand) => strayIn(codes, hand) >= 0);
    if (toRedraw >= 0) held.value = { ...held.value, active: toRedraw };
    onComplete(cards);
  }

  const dice = method() === "dice";
  return html`<div class="draw-entry column grow ${method()}-method" onKeyDown=${pressTyped}>
    <${HandEntry} hands=${hands} held=${held} ...${rest} onChange=${putBack} onComplete=${complete} camera=${!dice}
      parse=${dice ? parseDice : undefined} example=${EXAMPLES[method()]} />
  </div>`;
}
