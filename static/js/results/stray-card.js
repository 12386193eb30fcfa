/** A card that the record says could not be there, and the ways to explain it. */
import { findHands } from "../cards/action-hands.js";
import { Card } from "../cards/card.js";
import { theCard } from "../cards/codes.js";
import { act, Dialog, messageOf, Problem, toast, toastError } from "../controls/index.js";
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { entryAt, isGm, mayUseDeck, newId, send, state, useFetched } from "../sync/index.js";
import { amendable, lastInContest, mayAmend, mayAmendHand, mayUndo, outcomeOf } from "./entry.js";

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

/** @param {Entry} entry @param {string} card */
function mayChange(entry, card) {
  if (entry.kind === "secret" || !mayAmend(entry)) return false;
  return outcomeOf(entry).hands.every((hand) => !hand.cards.includes(card) || mayAmendHand(entry, hand));
}

/** @typedef {{entry: Entry, stray: Stray, onAmend: (amending: Amending) => void}} Props */

/** @param {Props} props */
export function StrayCard({ entry, stray, onAmend }) {
  const [choosingDeck, setChoosingDeck] = useState(false);
  const action = amendable(entry);
  const isOwnHand = mayChange(entry, stray.card);
  const hasOtherDeck = isGm() || state().you.decks.some((id) => id !== stray.deck);
  const where = stray.found_in ? `was ${FOUND_IN[stray.found_in]}` : "is not part of this deck";
  const seenEarlier = stray.last_seen !== null && stray.last_seen !== entry.seq;

  async function mendEarlier() {
    const earlier = seenEarlier ? await entryAt(stray.last_seen ?? entry.seq) : entry;
    if (!mayChange(earlier, stray.card)) {
      toast(`Ask the GM to correct entry ${earlier.seq}.`);
      return;
    }
    const cards = findHands(amendable(earlier)).find((hand) => hand.cards.includes(stray.card))?.cards;
    onAmend({ entry: earlier, tapped: cards && { cards, index: cards.indexOf(stray.card) } });
  }

  function shuffledFirst() {
    onAmend({ entry, replacement: { ...action, shuffled_first: [...(action.shuffled_first ?? []), stray.deck] } });
  }

  const accept = () => act({ kind: "accept", seq: stray.seq, deck: stray.deck, card: stray.card }, { quiet: true });

  return html`<div class="notice stack" role="group" aria-label="A stray card">
    <div class="row nowrap">
      <${Card} code=${stray.card} small />
      <p>
        By the record, ${theCard(stray.card)} ${where}${seenEarlier && `, last seen in entry ${stray.last_seen}`}. The result stands.
      </p>
    </div>
    <div class="button-grid">
      ${
        (seenEarlier || isOwnHand) &&
        html`<button type="button" onClick=${() => mendEarlier().catch(toastError)}>
          ${seenEarlier ? "Earlier mistake" : "Wrong card"}
        </button>`
      }
      ${stray.found_in === "discard" && html`<button type="button" onClick=${shuffledFirst}>We shuffled</button>`}
      ${isOwnHand && hasOtherDeck && html`<button type="button" onClick=${() => setChoosingDeck(true)}>Another deck</button>`}
      <button type="button" onClick=${accept}>Accept it</button>
    </div>
    ${choosingDeck && html`<${OtherDecks} entry=${lastInContest(entry)} stray=${stray} onAmend=${onAmend} onClose=${() => setChoosingDeck(false)} />`}
  </div>`;
}

/** A correction is scored as of its entry, so a hand from a newer deck is undone and played again instead.
 * @param {Entry} entry @param {Action} action */
async function playAgain(entry, action) {
  const undo = { id: newId(), kind: "undo", target: entry.id };
  await send(undo);
  try {
    await send((await game().screen.replayed?.(action)) ?? action);
  } catch (error) {
    await send({ kind: "undo", target: undo.id });
    throw error;
  }
}

/** @param {Props & {onClose: () => void}} props */
function OtherDecks({ entry, stray, onAmend, onClose }) {
  const { answer: past, error } = useFetched(`?amending=${entry.seq}`);
  const { decks, characters } = state();
  const { hands } = outcomeOf(entry);
  const isRepeatable = (/** @type {(typeof hands)[0]} */ hand) =>
    mayAmendHand(entry, hand) && (!hand.character || characters[hand.character]);
  const mayReplay = past && mayUndo(entry) && hands.every(isRepeatable);
  const others = Object.keys(decks).filter(
    (id) => id !== stray.deck && mayUseDeck(id) && (past?.decks[id] || mayReplay),
  );

  /** @param {string} deck */
  async function takeFrom(deck) {
    onClose();
    const replacement = fromDeck(amendable(entry), stray, deck);
    if (past.decks[deck]) onAmend({ entry, replacement });
    else await playAgain(entry, replacement).catch(toastError);
  }

  async function takeFromNewDeck() {
    onClose();
    const deck = newId();
    if (await act({ kind: "deck", deck, name: `Deck ${Object.keys(decks).length + 1}` }, { quiet: true }))
      takeFrom(deck);
  }

  return html`<${Dialog} title="Which deck was it from?" onClose=${onClose}>
    <${Problem} text=${error && messageOf(error)} />
    ${others.map((id) => html`<button type="button" onClick=${() => takeFrom(id)}><bdi>${decks[id].name}</bdi></button>`)}
    ${isGm() && mayReplay && html`<button type="button" onClick=${takeFromNewDeck}>A new deck</button>`}
    ${past && !mayReplay && html`<p class="muted">This entry cannot be played again from here, so only decks older than it can be chosen.</p>`}
  <//>`;
}
