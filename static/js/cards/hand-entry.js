/** Entering one or more hands by pad, keyboard or camera. */
import { Dialog, Icon } from "../controls/index.js";
import { html, useEffect, useRef, useState } from "../lib.js";
import { CameraButtons } from "../on-demand.js";
import { parseCards } from "../sync/index.js";
import { CardRow } from "./card.js";
import { HandRow, progress } from "./hand-row.js";
import { CardPad } from "./pad.js";
import { TypeCards } from "./type-cards.js";
import { useWatchedPad } from "./watched.js";

/** @import { Children, Component, Signal } from "../types.js" */

/** Takes PadProps. With `entersDice`, its hands are spoken of as dice. @typedef {Component & {entersDice?: boolean}} Pad */

/**
 * @typedef {object} Hand
 * @property {string} name
 * @property {number | null} expected How many cards end it. Null: it ends on Done, or when `isFull` says so.
 * @property {string | null} [deck] Dims the cards that are out of this deck.
 * @property {(cards: string[]) => boolean} [isFull]
 * @property {Children} [head] Drawn in place of the name, such as a button that opens the set-up.
 * @property {Children} [aside] Drawn after the cards.
 * @property {boolean} [putBack] Each card goes back before the next is drawn, so a picture may show only one.
 * @property {string[]} [holds] The cards that it may play, where it does not draw them from the pile.
 * @property {Pad} [pad] In place of the entry's pad, for this hand.
 */

/** The cards so far, the hands that were ended with Done, and the hand that the pad fills.
 * @typedef {{cards: string[][], ended: number[], active: number}} Held */

/** @type {Held} */
export const NO_CARDS = { cards: [], ended: [], active: 0 };

/** @param {Signal<Held>} held */
export function holdsCards(held) {
  return held.value.cards.flat().length > 0;
}

/**
 * Moves to the next hand when one is full, and calls `onComplete` with the last card of the last.
 * It never clears `held`: set that to NO_CARDS once the action is taken.
 * @param {object} props
 * @param {Hand[]} props.hands
 * @param {Signal<Held>} props.held Usually `draft("hands", NO_CARDS)`.
 * @param {(cards: string[][]) => void} props.onComplete
 * @param {(cards: string[][]) => void} [props.onChange]
 * @param {boolean} [props.busy] Ignore taps, while the hands are being sent.
 * @param {boolean} [props.isSecret] Nothing about its cards is said aloud.
 * @param {Pad} [props.pad]
 * @param {(text: string) => Promise<string[]>} [props.parse] Reads what was typed.
 * @param {string} [props.example] Shown in the empty typing field.
 * @param {boolean} [props.camera]
 * @param {Children} [props.beside] Rows for hands that are not entered here.
 * @param {Children} [props.children] Drawn between the hands and the pad.
 */
export function HandEntry(props) {
  const {
    held,
    onComplete,
    onChange,
    busy,
    pad = /** @type {Pad} */ (CardPad),
    parse = parseCards,
    camera = true,
  } = props;
  const hands = props.hands.map((hand) => ({ ...hand, pad: hand.pad ?? pad }));
  const [dialog, setDialog] = useState(/** @type {"type" | "hand" | null} */ (null));
  const closeDialog = () => setDialog(null);

  const rows = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    // A long result may have left the page scrolled past where the hands now are.
    const isScrolledPast = scrollY > 0 && (rows.current?.getBoundingClientRect().top ?? 0) < innerHeight / 2;
    if (isScrolledPast) rows.current?.scrollIntoView({ block: "nearest" });
  }, []);

  /** Read afresh for each tap: two can come between redraws. */
  function now() {
    const cards = hands.map((_, index) => held.value.cards[index] ?? []);
    let active = Math.min(held.value.active, hands.length - 1);
    if (hands[active].expected === 0 && !cards[active].length) {
      const drawing = hands.findIndex((hand) => hand.expected !== 0);
      if (drawing >= 0) active = drawing;
    }
    return { cards, ended: held.value.ended, active };
  }

  /** The next hand that still wants cards, from `active` round, or -1. @param {Held} next */
  function nextOpen({ cards, ended, active }) {
    const order = hands.map((_, step) => (active + step) % hands.length);
    const isOpen = (/** @type {number} */ index) => {
      const { expected, isFull } = hands[index];
      const full = isFull ? isFull(cards[index]) : expected !== null && cards[index].length >= expected;
      return !full && !ended.includes(index);
    };
    return order.find(isOpen) ?? -1;
  }

  /** @param {Held} next */
  function advance(next) {
    if (busy) return;
    const open = nextOpen(next);
    held.value = open < 0 ? reopened(next) : { ...next, active: open };
    onChange?.(next.cards);
    if (open < 0) onComplete(next.cards);
  }

  /** A hand that was ended short may be refused: then the next tap belongs to it. @param {Held} next */
  function reopened({ cards, ended, active }) {
    const short = ended.filter((index) => cards[index]?.length < (hands[index]?.expected ?? 0));
    return { cards, ended: ended.filter((index) => !short.includes(index)), active: short[0] ?? active };
  }

  /** @param {string[]} codes @param {{end?: boolean}} [options] */
  function add(codes, { end = false } = {}) {
    const { cards, ended, active } = now();
    cards[active] = [...cards[active], ...codes];
    const others = ended.filter((index) => index !== active);
    advance({ cards, active, ended: end ? [...others, active] : others });
  }

  /** @param {string[]} codes */
  function addTyped(codes) {
    closeDialog();
    const { expected, isFull } = hands[now().active];
    add(codes, { end: expected === null && !isFull });
  }

  /** A picture is of whole hands, so it replaces them, and ends those of unknown size.
   * @param {(string[] | null)[]} seen */
  function fill(seen) {
    const { cards, ended, active } = now();
    const whole = hands.flatMap((hand, index) =>
      seen[index] && hand.expected === null && !hand.isFull ? [index] : [],
    );
    const filled = cards.map((hand, index) => {
      const { putBack, expected } = hands[index];
      const together = [...hand, ...(seen[index] ?? [])];
      return putBack && together.length <= (expected ?? 0) ? together : (seen[index] ?? hand);
    });
    advance({ cards: filled, ended: [...ended, ...whole], active });
  }

  /** @param {number} hand @param {number} position */
  function remove(hand, position) {
    if (busy) return;
    const { cards, ended } = now();
    cards[hand] = cards[hand].filter((_, index) => index !== position);
    held.value = { cards, ended: ended.filter((index) => index !== hand), active: hand };
    onChange?.(cards);
  }

  function removeLast() {
    const { cards, active } = now();
    const before = cards.findLastIndex((hand, index) => index <= active && hand.length);
    const hand = before >= 0 ? before : cards.findLastIndex((other) => other.length);
    if (hand >= 0) remove(hand, cards[hand].length - 1);
  }

  /** @param {number} index */
  function choose(index) {
    if (index === active && cards[index].length) setDialog("hand");
    else held.value = { ...now(), active: index };
  }

  useWatchedPad(camera ? { hands, busy, isSecret: props.isSecret, now, advance } : null);

  const { cards, active } = now();
  const hand = hands[active];
  const piece = hand.pad.entersDice ? "die" : "card";
  const pictured = hands.map((each) => ({ ...each, expected: each.putBack ? null : each.expected }));
  const fromSameDeck = cards.filter((_, index) => hand.deck && hands[index].deck === hand.deck).flat();

  return html`<div class="hand-entry column">
    <div class="hands" ref=${rows}>
      ${props.beside}
      ${hands.map(
        (each, index) => html`<${HandRow} hand=${each} cards=${cards[index]} active=${index === active}
          onTap=${() => choose(index)} />`,
      )}
    </div>
    <p class="sr-only" role="status">${hand.name}: ${progress(hand, cards[active])}</p>
    ${props.children}
    <div class="pad-area column">
      <${hand.pad} deck=${hand.deck ?? null} held=${hand.deck ? fromSameDeck : cards[active]}
        onPick=${(/** @type {string} */ code) => add([code])} />
      <div class="tools">
        ${
          camera &&
          html`<${CameraButtons} hands=${pictured} active=${active}
            deck=${hand.deck ?? null} onCards=${fill} />`
        }
        <button type="button" class="tool" onClick=${() => setDialog("type")}><${Icon} name="keyboard" />Type</button>
        <button type="button" class="tool" aria-label="Take back the last ${piece}" disabled=${!cards.flat().length}
          onClick=${removeLast}><${Icon} name="backspace" />Back</button>
        <button type="button" class="done ${hand.expected === null && !hand.isFull ? "primary" : ""}"
          onClick=${() => add([], { end: true })}>Done</button>
      </div>
    </div>
    ${
      dialog === "type" &&
      html`<${TypeCards} title=${hand.name} parse=${parse} example=${props.example} onCards=${addTyped}
        onClose=${closeDialog} />`
    }
    ${
      dialog === "hand" &&
      html`<${Dialog} title=${hand.name} onClose=${closeDialog}>
        <p class="muted">Tap a ${piece} to take it back.</p>
        <${CardRow} cards=${cards[active]} verb="Take back" onTap=${(/** @type {number} */ position) => {
          remove(active, position);
          closeDialog();
        }} />
      <//>`
    }
  </div>`;
}
