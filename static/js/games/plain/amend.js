/** Correcting cards on the pad of the table's own packs, and a flip's set-up. */
import { findHands } from "../../cards/action-hands.js";
import { CardPad } from "../../cards/pad.js";
import { keysFor } from "../../cards/tarot-pad.js";
import { SIDES } from "../../contest/calls.js";
import { Choice, Stepper, signed } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { AmendCards } from "../../results/amend-cards.js";
import { mayAmendHand, outcomeOf } from "../../results/entry.js";
import { mayPlay, state } from "../../sync/index.js";
import { flipRules, suitLines } from "./play/flip-setup.js";
import { everyone } from "./table.js";

/** @import { PadProps } from "../../cards/pad.js" */
/** @import { Action, AmendProps, Entry, Fields } from "../../types.js" */

/** An entry names the cards that it discards, so it does not follow a correction of the deal. @param {Entry} entry */
const clearsDeal = (entry) =>
  ["end_turn", "end_round", "end_fight"].includes(entry.kind) && outcomeOf(entry).effects.some(({ cards }) => cards);

/** @param {AmendProps} props */
export function Amend(props) {
  const { entry, action } = props;
  const [pad] = useState(() => {
    const deck = state().decks[action.deck ?? outcomeOf(entry).effects.find((effect) => effect.deck)?.deck];
    const keys = keysFor([
      ...findHands(action).flatMap(({ cards }) => cards),
      ...Object.values(deck?.places ?? {}).flat(),
    ]);
    return (/** @type {PadProps} */ each) => html`<${CardPad} keys=${keys} ...${each} />`;
  });
  if (entry.kind === "set_up") return html`<p>To take a set-up back, undo it from the log.</p>`;
  if (clearsDeal(entry)) {
    return html`<p>This discarded the round’s cards. If you have corrected one of them since, discard them as corrected.</p>
      <button type="button" onClick=${() => props.onSave(action)}>Discard as corrected</button>`;
  }
  if (entry.kind !== "flip") return html`<${AmendCards} ...${props} pad=${pad} />`;
  return html`<${AmendCards} ...${props} pad=${pad} action=${asShown(action)}
      onChange=${(/** @type {Action} */ shown) => props.onChange(asSent(shown, action))}
      onSave=${(/** @type {Action} */ shown) => props.onSave(asSent(shown, action))} />
    <${AmendFlip} ...${props} />`;
}

/** A replacement comes after its side's cards, as in the result. @param {Action} action @returns {Action} */
function asShown(action) {
  const sides = SIDES.filter((key) => action[key]?.replacement).map((key) => {
    const { cards, replacement } = action[key];
    return [key, { ...action[key], cards: [...cards, replacement.card] }];
  });
  return { ...action, ...Object.fromEntries(sides) };
}

/** The reverse, after one card was changed, added or taken away. @param {Action} shown @param {Action} before */
function asSent(shown, before) {
  const sides = SIDES.filter((key) => before[key]?.replacement).map((key) => {
    const [side, cards] = [before[key], [...shown[key].cards]];
    if (String(cards) === String(side.cards)) return [key, { ...side, replacement: null }];
    const [card] = cards.splice(Math.min(side.cards.length, cards.length - 1), 1);
    return [key, { ...side, cards, replacement: { ...side.replacement, card } }];
  });
  return { ...shown, ...Object.fromEntries(sides) };
}

/** @param {AmendProps} props */
function AmendFlip({ entry, action, onChange }) {
  const drawn = SIDES.filter((key) => action[key]?.cards);
  const people = everyone().filter(({ value }) => mayPlay(value));
  /** A null takes a suit away. @param {Fields} suits */
  const changeSuits = (suits) =>
    onChange({ ...action, ...Object.fromEntries(Object.entries(suits).map(([term, suit]) => [term, suit ?? null])) });
  return html`${outcomeOf(entry).hands.map((hand, index) => {
    const [key, side] = [drawn[index], action[drawn[index]]];
    if (!side || !mayAmendHand(entry, hand)) return null;
    const change = (/** @type {Fields} */ changes) => onChange({ ...action, [key]: { ...side, ...changes } });
    // A card from a hand is that character's.
    const mayBeAnothers = people.length > 1 && !side.replacement && flipRules().source === "deck";
    return html`${
      mayBeAnothers &&
      html`<${Choice} label=${key === "a" ? "Who flipped" : "Against"} chips scrolls options=${people} value=${side.character}
        onChange=${(/** @type {string} */ character) => change({ character })} />`
    }
      <${Stepper} label="${hand.name}’s bonus" value=${side.bonus ?? 0} format=${signed}
        onChange=${(/** @type {number} */ bonus) => change({ bonus })} />
      ${
        side.replacement &&
        html`<button type="button" onClick=${() => change({ replacement: null })}>
          <span>Take back <bdi>${hand.name}</bdi>’s replacement</span>
        </button>`
      }`;
  })}
    ${
      !action.b &&
      html`<${Stepper} label="Target" value=${action.target ?? 0} max=${999}
        onChange=${(/** @type {number} */ target) => onChange({ ...action, target })} />`
    }
    ${suitLines(action, changeSuits)}`;
}
