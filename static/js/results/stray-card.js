/** A card that the record says could not be there, and the ways to explain it. */
import { findHands } from "../cards/action-hands.js";
import { Card } from "../cards/card.js";
import { theCard } from "../cards/codes.js";
import { act, Dialog, toast, toastError } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { entryAt, isGm, newId, preview, state } from "../sync/index.js";
import { amendable, mayAmend } from "./entry.js";

/** @import { Action, Entry, Json, Stray } from "../types.js" */
/** @import { Amending } from "./open-questions.js" */

const FOUND_IN = {
  draw: "still in the draw pile",
  table: "already on the table",
  discard: "already in the discards",
  removed: "already removed from the deck",
  stored: "already stored",
};

/**
 * A copy of `value` in which the hand that holds the stray card comes from `deck`.
 * @param {Json} value @param {Stray} stray @param {string} deck
 * @returns {Json}
 */
function fromDeck(value, stray, deck) {
  if (!value || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((inner) => fromDeck(inner, stray, deck));
  const holdsIt = Object.entries(value).some(([key, inner]) => key.endsWith("cards") && inner?.includes?.(stray.card));
  if (holdsIt && (value.deck ?? stray.deck) === stray.deck) return { ...value, deck };
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fromDeck(inner, stray, deck)]));
}

/** @param {{entry: Entry, stray: Stray, onAmend: (amending: Amending) => void, onAccept: () => void}} props */
export function StrayCard({ entry, stray, onAmend, onAccept }) {
  const [choosingDeck, setChoosingDeck] = useState(false);
  const action = amendable(entry);
  const { decks } = state();
  const others = Object.entries(decks).filter(([id]) => id !== stray.deck);
  const where = stray.found_in ? `was ${FOUND_IN[stray.found_in]}` : "is not part of this deck";
  const seenEarlier = stray.last_seen !== null && stray.last_seen !== entry.seq;

  async function mendEarlier() {
    const earlier = seenEarlier ? await entryAt(stray.last_seen ?? entry.seq) : entry;
    if (earlier.kind === "secret" || !mayAmend(earlier)) {
      toast(`Ask the GM to correct entry ${earlier.seq}.`);
      return;
    }
    const cards = findHands(amendable(earlier)).find((hand) => hand.cards.includes(stray.card))?.cards;
    onAmend({ entry: earlier, tapped: cards && { cards, index: cards.indexOf(stray.card) } });
  }

  function shuffledFirst() {
    onAmend({ entry, replacement: { ...action, shuffled_first: [...(action.shuffled_first ?? []), stray.deck] } });
  }

  /** A correction is scored as of its entry, so a hand from a newer deck is played again instead.
   * @param {Action} replacement */
  async function playAgain(replacement) {
    // Under its own id the server would take it for a late hand, since the undo has yet to be sent.
    await preview({ ...replacement, contest: replacement.contest && newId() });
    if (await act({ kind: "undo", target: entry.id }, { quiet: true })) await act(replacement, { quiet: true });
  }

  /** @param {string} deck */
  async function takeFrom(deck) {
    setChoosingDeck(false);
    const replacement = fromDeck(action, stray, deck);
    try {
      await preview({ kind: "amend", target: entry.id, action: replacement });
      onAmend({ entry, replacement });
    } catch {
      await playAgain(replacement);
    }
  }

  async function takeFromNewDeck() {
    setChoosingDeck(false);
    const deck = newId();
    const name = `Deck ${Object.keys(decks).length + 1}`;
    if (await act({ kind: "deck", deck, name }, { quiet: true })) await playAgain(fromDeck(action, stray, deck));
  }

  return html`<div class="notice stack" role="group" aria-label="A stray card">
    <div class="row nowrap">
      <${Card} code=${stray.card} small />
      <p>
        By the record, ${theCard(stray.card)} ${where}${seenEarlier && `, last seen in entry ${stray.last_seen}`}. The result stands.
      </p>
    </div>
    <div class="button-grid">
      <button type="button" onClick=${() => mendEarlier().catch(toastError)}>
        ${seenEarlier ? "Earlier mistake" : "Wrong card"}
      </button>
      ${stray.found_in !== "draw" && html`<button type="button" onClick=${shuffledFirst}>We shuffled</button>`}
      ${(isGm() || others.length > 0) && html`<button type="button" onClick=${() => setChoosingDeck(true)}>Another deck</button>`}
      <button type="button" onClick=${onAccept}>Accept it</button>
    </div>
    ${
      choosingDeck &&
      html`<${Dialog} title="Which deck was it from?" onClose=${() => setChoosingDeck(false)}>
        ${others.map(([id, { name }]) => html`<button type="button" onClick=${() => takeFrom(id).catch(toastError)}>${name}</button>`)}
        ${isGm() && html`<button type="button" onClick=${() => takeFromNewDeck().catch(toastError)}>A new deck</button>`}
      <//>`
    }
  </div>`;
}
