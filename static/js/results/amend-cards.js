/** The usual way to correct an entry: tap the wrong card, then the right one. */
import { findHands, withHand } from "../cards/action-hands.js";
import { CardRow } from "../cards/card.js";
import { piecesOf, theCard } from "../cards/codes.js";
import { CardPad } from "../cards/pad.js";
import { Icon } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { mayAmendHand, outcomeOf } from "./entry.js";

/** @import { FoundHand } from "../cards/action-hands.js" */
/** @import { AmendProps, Component } from "../types.js" */

/**
 * Works on any action that holds `cards` or `dice` lists. Replacing a card saves at once, if it is the only change.
 * Adding or taking away waits for Save, since that often takes more than one change.
 * @param {AmendProps & {pad?: Component}} props
 */
export function AmendCards({ entry, action, isChanged, tapped, onChange, onSave, pad: Pad = CardPad }) {
  const hands = findHands(action);
  const [scored] = useState(() => hands.map(scoredAs));
  const names = scored.map((hand) => hand?.name ?? "Cards");
  const isOwn = scored.map((hand) => !hand || mayAmendHand(entry, hand));
  const [at, setAt] = useState(() => {
    const hand = hands.findIndex(({ cards }, index) => isOwn[index] && String(cards) === String(tapped?.cards));
    return tapped && hand >= 0 ? { hand, index: tapped.index } : null;
  });

  /** @param {FoundHand} hand @param {number} index */
  function scoredAs({ cards }, index) {
    const played = outcomeOf(entry).hands ?? [];
    const matches = (/** @type {typeof played[0]} */ other) => other && String(piecesOf(other)) === String(cards);
    return matches(played[index]) ? played[index] : played.find(matches);
  }

  /** Put `codes` where the chosen card is. @param {string[]} codes */
  function change(codes) {
    if (!at) return;
    const { path, cards } = hands[at.hand];
    const changed = [...cards.slice(0, at.index), ...codes, ...cards.slice(at.index + 1)];
    const next = withHand(action, path, changed);
    if (changed.length === cards.length && !isChanged) onSave(next);
    else onChange(next);
    setAt(changed.length > cards.length ? { hand: at.hand, index: changed.length } : null);
  }

  if (!hands.length) return html`<p>This entry holds no cards. To take it back, undo it from the log.</p>`;
  const chosen = at && hands[at.hand].cards[at.index];
  const piece = hands.every(({ path }) => path.at(-1) === "dice") ? "die" : "card";
  const prompt = chosen ? `What was ${theCard(chosen)} really?` : `Tap the ${piece} to add.`;

  return html`<div class="stack">
    ${hands.map(
      ({ cards }, hand) =>
        isOwn[hand] &&
        html`<div class="played-hand row">
        <strong class="played-name column"><bdi>${names[hand]}</bdi></strong>
        <span class="row">
          <${CardRow} cards=${cards} small selected=${at?.hand === hand ? at.index : -1}
            onTap=${(/** @type {number} */ index) => setAt({ hand, index })} />
          <button type="button" class="square" aria-label="Add a ${piece} to ${names[hand]}"
            aria-pressed=${at?.hand === hand && !chosen} onClick=${() => setAt({ hand, index: cards.length })}>
            <${Icon} name="plus" />
          </button>
        </span>
      </div>`,
    )}
    <div class="row">
      <p class="grow" role="status">${at ? prompt : `Tap the ${piece} that is wrong.`}</p>
      ${chosen && html`<button type="button" onClick=${() => change([])}>Not drawn</button>`}
    </div>
    ${at && html`<${Pad} held=${chosen ? [chosen] : []} onPick=${(/** @type {string} */ code) => change([code])} />`}
  </div>`;
}
