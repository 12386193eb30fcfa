/** What an entry leaves to be settled: a stray card, or a hand that arrived after a shuffle. */
import { html, useState } from "../lib.js";
import { draft, mayUseDeck, queued, state } from "../sync/index.js";
import { AmendDialog } from "./amend.js";
import { amendable, outcomeOf } from "./entry.js";
import { StrayCard } from "./stray-card.js";

/** @import { Action, Entry, Stray, TappedCard } from "../types.js" */
/** @typedef {{entry: Entry, tapped?: TappedCard, replacement?: Action}} Amending */

/** @param {{entry: Entry, strays: Stray[]}} props */
export function Questions({ entry, strays }) {
  const [amending, setAmending] = useState(/** @type {Amending | null} */ (null));
  // Release 0.1.0 kept its acceptances in the browser.
  const acceptedHere = draft("accepted-strays", /** @type {string[]} */ ([])).value;
  const accepting = queued.value.filter(({ kind }) => kind === "accept").map(({ seq, card }) => `${seq}:${card}`);
  const accepted = [...acceptedHere, ...accepting];
  const stray = strays.find(({ seq, deck, card }) => mayUseDeck(deck) && !accepted.includes(`${seq}:${card}`));
  const action = amendable(entry);
  const late = action.before_shuffle === undefined ? outcomeOf(entry).late?.[0] : undefined;
  const replace = (/** @type {Action} */ replacement) => setAmending({ entry, replacement });

  return html`
    ${
      late &&
      html`<div class="notice stack" role="group" aria-label="Which came first?">
        <p><bdi>${state().decks[late.deck]?.name}</bdi> was shuffled (entry ${late.shuffle}) before this hand arrived. Which came first?</p>
        <div class="button-grid">
          <button type="button" onClick=${() => replace({ ...action, before_shuffle: true })}>This hand</button>
          <button type="button" onClick=${() => replace({ ...action, before_shuffle: false })}>The shuffle</button>
        </div>
      </div>`
    }
    ${stray && html`<${StrayCard} entry=${entry} stray=${stray} onAmend=${setAmending} />`}
    ${amending && html`<${AmendDialog} ...${amending} onClose=${() => setAmending(null)} />`}
  `;
}
