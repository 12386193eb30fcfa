/** Replacing a flip with a card from the hand, as a choice under its result. */
import { CardRow } from "../../../cards/card.js";
import { HandEntry, NO_CARDS } from "../../../cards/hand-entry.js";
import { drawerOf, isMine, SIDES } from "../../../contest/calls.js";
import { act, Dialog } from "../../../controls/index.js";
import { html, useSignal, useState } from "../../../lib.js";
import { amendable, latestEntry, leftOpen, mayAmend, outcomeOf } from "../../../results/entry.js";
import { isGm, queued } from "../../../sync/index.js";
import { DeckPad, holds, parts, uncovered } from "../table.js";

/** @import { Entry, SideKey } from "../../../types.js" */

/** @param {{entry: Entry}} props */
export function Replace({ entry }) {
  const { flips, hands } = parts();
  if (entry.kind !== "flip" || !flips?.replace || flips.source === "hand" || !hands) return null;
  if (leftOpen(entry) || !mayAmend(entry)) return null;
  const { setup } = outcomeOf(entry).result;

  /** The card is played as of the flip, so it must not be one that was taken since. @param {SideKey} key */
  function mayReplace(key) {
    const { character, replacement } = setup[key] ?? {};
    const gained = latestEntry(({ kind, action }) =>
      kind === "take" ? action.character === character : kind === "pass" && action.to === character,
    );
    return (
      character &&
      !replacement &&
      (isGm() || isMine({ character })) &&
      drawerOf({ character })?.deck &&
      (gained?.seq ?? 0) < entry.seq
    );
  }

  return html`${SIDES.filter(mayReplace).map((key) => html`<${Offer} key=${key} entry=${entry} side=${key} character=${setup[key].character} />`)}`;
}

/** @param {{entry: Entry, side: SideKey, character: string}} props */
function Offer({ entry, side, character }) {
  const [isOnPad, setOnPad] = useState(false);
  const held = useSignal(NO_CARDS);
  const { name, deck } = drawerOf({ character }) ?? {};
  const hand = uncovered(character);
  const isWaiting = queued.value.some(({ target, action }) => target === entry.id && action?.[side]?.replacement);

  /** @param {{deck?: string | null, card: string}} replacement */
  async function replace(replacement) {
    const action = amendable(entry);
    const amendment = { kind: "amend", target: entry.id, follow_up: true };
    await act({ ...amendment, action: { ...action, [side]: { ...action[side], replacement } } }, { quiet: true });
    held.value = NO_CARDS;
    setOnPad(false);
    // On a phone the offer is below the new result.
    scrollTo(0, 0);
  }

  if (isWaiting) return html`<p class="notice">The replacement is kept, and counts once Deckhand can be reached.</p>`;
  return html`<section class="replacing row" aria-label="Replace ${name}’s flip">
    <span class="label">Replace from <bdi>${name}</bdi>’s hand</span>
    ${hand.length > 0 && html`<${CardRow} cards=${hand.map(({ card }) => card)} verb="Replace with" onTap=${(/** @type {number} */ index) => replace(hand[index])} />`}
    <button type="button" class=${hand.length >= holds(character) ? "quiet" : ""} onClick=${() => setOnPad(true)}>
      ${hand.length ? "Another card" : "Enter the card"}
    </button>
    ${
      isOnPad &&
      html`<${Dialog} title="Replace the flip" onClose=${() => setOnPad(false)} wide>
        <${HandEntry} hands=${[{ name, deck, expected: 1 }]} held=${held} pad=${DeckPad}
          onComplete=${(/** @type {string[][]} */ [[card]]) => card && replace({ deck, card })} />
      <//>`
    }
  </section>`;
}
