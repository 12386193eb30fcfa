/** Every deck: what is in each place, with shuffle and recount. */

import { Card, CardRow } from "../cards/card.js";
import { counted, describeCard, PLACE_NAMES, sortCards } from "../cards/codes.js";
import { act, Choice, Icon } from "../controls/index.js";
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { DeckAudit, TaughtCards } from "../on-demand.js";
import { setter } from "../stored.js";
import { draft, isGm, mayPlay, mayUseDeck, state } from "../sync/index.js";
import { pileCounts } from "./counts.js";
import { DeckDialog, RecountDialog } from "./deck-dialogs.js";

/** @import { Deck, Place } from "../types.js" */

export function Decks() {
  const [adding, setAdding] = useState(false);
  const picked = draft("shown-deck", "");
  const { decks } = state();
  const ids = Object.keys(decks);
  // Settled once, so that another player's draw does not change the deck that is being looked at.
  const [likeliest] = useState(likeliestDeck);
  const id = [picked.value, likeliest].find((each) => ids.includes(each)) ?? ids[0];
  const show = setter(picked);

  return html`<div class="page stack">
    <div class="row">
      <h2 class="grow">Decks</h2>
      ${isGm() && html`<button type="button" onClick=${() => setAdding(true)}><${Icon} name="plus" />New deck</button>`}
    </div>
    ${
      ids.length > 1 &&
      html`<${Choice} label="Deck" hideLabel chips value=${id} onChange=${show}
        options=${ids.map((value) => ({ value, name: decks[value].name, hint: pileCounts(decks[value]).toDraw }))} />`
    }
    ${id ? html`<${DeckView} key=${id} id=${id} deck=${decks[id]} />` : html`<${game().screen.NoDecks ?? NoDecks} />`}
    <${TaughtCards} />
    ${adding && html`<${DeckDialog} onSaved=${show} onClose=${() => setAdding(false)} />`}
  </div>`;
}

/** A player's own deck, or else the one whose cards were last handled. */
function likeliestDeck() {
  const decks = Object.entries(state().decks);
  const own = isGm() ? [] : decks.filter(([, deck]) => mayPlay(deck.owner));
  const lastUsed = (/** @type {Deck} */ deck) => Math.max(0, ...Object.values(deck.last_seen));
  return (own.length ? own : decks).sort(([, a], [, b]) => lastUsed(b) - lastUsed(a))[0]?.[0];
}

function NoDecks() {
  return html`<p class="empty">This table keeps no decks.</p>`;
}

/** @param {{id: string, deck: Deck}} props */
function DeckView({ id, deck }) {
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  const { DeckExtras } = game().screen;
  const { discard } = deck.places;
  const lastDiscarded = [...discard].sort((a, b) => (deck.last_seen[b] ?? 0) - (deck.last_seen[a] ?? 0))[0];
  const owner = deck.owner && state().characters[deck.owner]?.name;
  const places = /** @type {Place[]} */ (Object.keys(PLACE_NAMES)).filter(
    (place) => deck.places[place].length || place === "draw" || place === "discard",
  );

  return html`<section class="panel deck-summary row" aria-label=${deck.name}>
      <div class="piles" aria-hidden="true">
        <span class="card ${pileCounts(deck).toDraw ? "back" : "slot"}"></span>
        ${discard.length ? html`<${Card} code=${lastDiscarded} />` : html`<span class="card slot"></span>`}
      </div>
      <div class="grow">
        <h3><bdi>${deck.name}</bdi></h3>
        <p class="muted">
          ${owner && !deck.name.includes(owner) && html`<bdi>${owner}</bdi>’s · `}${pileCounts(deck).words}
        </p>
      </div>
      ${
        mayUseDeck(id) &&
        html`<div class="row fill">
          <button type="button" class="primary" onClick=${() => act({ kind: "shuffle", deck: id })}>
            <${Icon} name="shuffle" />Shuffle
          </button>
          <button type="button" onClick=${() => setDialog("recount")}>Recount</button>
          <${DeckAudit} deck=${id} />
          ${isGm() && html`<button type="button" onClick=${() => setDialog("edit")}>Rename</button>`}
        </div>`
      }
    </section>
    ${DeckExtras && html`<${DeckExtras} id=${id} deck=${deck} />`}
    <div class="columns even">${places.map((place) => html`<${Pile} deck=${deck} place=${place} />`)}</div>
    ${dialog === "recount" && html`<${RecountDialog} id=${id} deck=${deck} onClose=${close} />`}
    ${dialog === "edit" && html`<${DeckDialog} id=${id} onClose=${close} />`}`;
}

/** One place, a line for each suit. @param {{deck: Deck, place: Place}} props */
function Pile({ deck, place }) {
  const cards = sortCards(deck.places[place]);
  const { toDraw, discarded } = pileCounts(deck);
  const total = place === "draw" ? toDraw : place === "discard" ? discarded : cards.length;
  const lineOf = (/** @type {string} */ code) => describeCard(code).suit.replace(/^[RB]J$/, "Jokers");
  const lines = [...new Set(cards.map(lineOf))].map((line) => cards.filter((code) => lineOf(code) === line));
  const known = (/** @type {string} */ name, /** @type {string[]} */ run) =>
    place === "draw" &&
    run.length > 0 &&
    html`<div class="row"><span class="label">${name}</span><${CardRow} cards=${run} small /></div>`;

  return html`<section class="panel stack" aria-label=${PLACE_NAMES[place]}>
    <div class="row"><h3 class="grow">${PLACE_NAMES[place]}</h3><span class="muted">${counted(total)}</span></div>
    ${place === "draw" && total < cards.length && html`<p class="muted">Of these ${cards.length}, ${cards.length - total} left the pile face down.</p>`}
    ${place === "discard" && deck.unseen > 0 && html`<p class="muted">${counted(deck.unseen)} face down.</p>`}
    ${known("On top", deck.top)}
    ${known("At the bottom", deck.bottom)}
    ${
      cards.length > 0 &&
      html`<div class="spread">
        ${(cards.length > 13 ? lines : [cards]).map(
          (line) => html`<div>${line.map((code) => html`<span class="fanned"><${Card} code=${code} /></span>`)}</div>`,
        )}
      </div>`
    }
  </section>`;
}
