/** What was drawn or moved while Deckhand was out of reach. */
import { CardRow } from "../../../cards/card.js";
import { PLACE_NAMES } from "../../../cards/codes.js";
import { QUEUED, stillQueued } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { state } from "../../../sync/index.js";

/** @import { Action, Place } from "../../../types.js" */

/** A deck's queued actions. @param {string} deck */
export function waitingFor(deck) {
  return stillQueued().filter((action) => action.deck === deck);
}

/** @param {Action} action */
function captionOf({ kind, character, to, unseen }) {
  if (kind === "draw") return state().characters[character]?.name ?? "The table";
  if (kind !== "move") return kind === "shuffle" ? "Shuffle" : "A change to the deck";
  return unseen ? "Burn one" : (PLACE_NAMES[/** @type {Place} */ (to)] ?? "Taken out");
}

/** @param {{actions: Action[]}} props */
export function Waiting({ actions }) {
  if (!actions.length) return null;
  return html`<div class="notice stack" role="status">
    <p class="serif">${QUEUED}</p>
    ${actions.map(
      (action) => html`<div class="played-hand row">
        <strong class="played-name column"><bdi>${captionOf(action)}</bdi></strong>
        ${action.cards?.length > 0 && html`<${CardRow} cards=${action.cards} small />`}
      </div>`,
    )}
  </div>`;
}
