/** The usual way to correct an entry: tap the wrong card, then the right one. */
import { findHands, withHand } from "../cards/action-hands.js";
import { CardRow } from "../cards/card.js";
import { piecesOf, theCard } from "../cards/codes.js";
import { CardPad } from "../cards/pad.js";
import { Icon } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { mayAmendHand, outcomeOf } from "./entry.js";

/** @import { FoundHand } from "../cards/action-hands.js" */
/** @import { AmendProps, Component, PlayedHand } from "../types.js" */

/**
 * Works on any action that holds `cards` or `dice` lists. Replacing a card saves at once, if it is the only change.
 * Adding or taking away waits for Save, since that often takes more than one change.
 * @param {AmendProps & {pad?: Component}} props
 */
export function AmendCards({ entry, action, isChanged, tapped, onChange, onSave, pad: Pad = CardPad }) {
  // The entry that answered a contest has its own side first.
  const hands = findHands(action).sort((one, other) => Number(one.path[0] === "b") - Number(other.path[0] === "b"));
  const [scored] = useState(() => scoredAs(hands, action, outcomeOf(entry).hands ?? []));
  const names = scored.map((hand) => hand?.name ?? "Cards");
  const isOwn = scored.map((hand) => !hand || mayAmendHand(entry, hand));
  const [at, setAt] = useState(() => {
    const alike = [...hands.keys()].filter(
      (hand) => isOwn[hand] && String(hands[hand].cards) === String(tapped?.cards),
    );
    const hand = alike.find((each) => names[each] === tapped?.name) ?? alike[0];
    return tapped && alike.length ? { hand, index: tapped.index } : null;
  });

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

/** The played hand for each of an action's. Two with the same cards are told apart by character, or else by order.
 * @param {FoundHand[]} hands @param {AmendProps["action"]} action @param {PlayedHand[]} played */
function scoredAs(hands, action, played) {
  const left = [...played];
  return hands.map(({ path, cards }) => {
    const { character = null } = path.slice(0, -1).reduce((inner, key) => inner[key], action);
    const alike = left.filter((hand) => String(piecesOf(hand)) === String(cards));
    const found = alike.find((hand) => hand.character === character) ?? alike[0];
    if (found) left.splice(left.indexOf(found), 1);
    return /** @type {PlayedHand | undefined} */ (found);
  });
}
