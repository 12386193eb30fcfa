/** Picking up after a long gap: last time's story, what is owed, and how to rebuild each real deck. */
import { Words } from "../cards/card.js";
import { counted, PACK, PLACE_NAMES } from "../cards/codes.js";
import { act, Dialog, Icon } from "../controls/index.js";
import { dayOf } from "../controls/times.js";
import { html, useEffect, useState } from "../lib.js";
import { latestEntry } from "../results/entry.js";
import { isGm, mayPlay, state } from "../sync/index.js";
import { reviewUrl, titleOf } from "./links.js";
import { ownedFirst, Spread } from "./piles.js";
import { Story } from "./recap.js";

/** @import { Deck, Place } from "../types.js" */
/** @import { Recap, Session } from "./types.js" */

const POINTS_TOLD = 4;
/** @type {Place[]} */
const OUT_OF_THE_PILE = ["discard", "table", "removed", "stored"];

/** A player with a deck of their own leaves the table's decks to the GM, unless they hold some of their cards. */
function decksToRebuild() {
  const decks = ownedFirst(state().decks);
  const takesShared = isGm() || !decks.some(([, { owner }]) => owner && mayPlay(owner));
  return decks.filter(
    ([id, { owner }]) => (owner ? mayPlay(owner) : takesShared) || handsOf(id).some(({ cards }) => cards.length),
  );
}

/** Who holds cards of a deck, and which they are where this device plays the holder. @param {string} deck */
function handsOf(deck) {
  const { characters, you } = state();
  return Object.entries(characters).flatMap(([id, { name, holds, hand }]) => {
    const known = Object.entries((you.characters.includes(id) && hand) || {}).filter(([key]) =>
      key.startsWith(`${deck}:`),
    );
    const cards = known.flatMap(([key, copies]) => Array(copies).fill(key.slice(deck.length + 1)));
    return holds?.[deck] ? [{ name, count: holds[deck], cards }] : [];
  });
}

/** @param {{session: Session, recap: Recap, owed: string[], onDone: () => void}} props */
export function LastTime({ session, recap, owed, onDone }) {
  const [open, setOpen] = useState(false);
  const isPlaying =
    (latestEntry((entry) => entry.outcome.hands.length > 0 && entry.position === entry.seq)?.seq ?? 0) > session.last;
  useEffect(() => {
    if (isPlaying && !open) onDone();
  }, [isPlaying, open]);
  const decks = decksToRebuild();
  const footer = html`<a class="button" href=${reviewUrl(session.number)}>Whole review</a>
    <button type="button" class="primary" onClick=${onDone}>Play on</button>`;

  return html`<section class="notice last-time" aria-label="Last time">
    <button type="button" class="quiet grow" onClick=${() => setOpen(true)}>
      <${Icon} name="review" />
      <span><b>Last time</b> <small>The story${owed.length ? ", what is owed" : ""}${decks.length ? ", the decks" : ""}</small></span>
    </button>
    <button type="button" class="quiet square" aria-label="Dismiss" onClick=${onDone}><${Icon} name="close" /></button>
    ${
      open &&
      html`<${Dialog} title="Last time" footer=${footer} onClose=${() => setOpen(false)}>
        <p><strong class="serif"><bdi>${titleOf(session)}</bdi></strong><small class="byline">${dayOf(recap.began ?? session.at)}</small></p>
        <${Story} points=${recap.turning_points.slice(-POINTS_TOLD)} session=${session} />
        ${
          owed.length > 0 &&
          html`<h3>Still owed</h3>
            <ul class="list">${owed.map((line) => html`<li><${Words} text=${line} /></li>`)}</ul>`
        }
        ${decks.length > 0 && html`<h3>If the cards went back in their boxes</h3>`}
        <div>${decks.map(([id, deck]) => html`<${Rebuilding} key=${id} id=${id} deck=${deck} open=${decks.length === 1} />`)}</div>
      <//>`
    }
  </section>`;
}

/** @param {{id: string, deck: Deck, open: boolean}} props */
function Rebuilding({ id, deck, open }) {
  const all = Object.values(deck.places).flat();
  const isPack = all.length === PACK.length && PACK.every((code) => all.includes(code));
  const isDisturbed = deck.places.discard.length + deck.top.length + deck.bottom.length + deck.unseen > 0;
  const setAside = OUT_OF_THE_PILE.filter((place) => deck.places[place].length);
  const hands = handsOf(id);

  return html`<details class="rebuilding" open=${open}>
    <summary><bdi>${deck.name}</bdi></summary>
    <div class="stack">
      ${
        isDisturbed &&
        html`<button type="button" onClick=${() => act({ kind: "shuffle", deck: id })}>
          <${Icon} name="shuffle" />Start with the discards shuffled in
        </button>`
      }
      <ol class="list">
        <li>${isPack ? "Take a whole pack, with both Jokers." : html`<${Spread} name="Pull from a pack" cards=${all} />`}</li>
        ${setAside.map(
          (place) =>
            html`<li><${Spread} name="Set aside: ${PLACE_NAMES[place].toLowerCase()}" cards=${deck.places[place]} /></li>`,
        )}
        ${hands.map(({ name, count, cards }) =>
          cards.length
            ? html`<li><${Spread} name="Take ${name}’s hand, in secret" cards=${cards} /></li>`
            : html`<li>Let <bdi>${name}</bdi> take back ${counted(count)}, which their own device names.</li>`,
        )}
        <li>${setAside.length || hands.length ? "Shuffle the rest: that is the draw pile." : "Shuffle."}</li>
        ${deck.top.length > 0 && html`<li><${Spread} name="Put on top, first card uppermost" cards=${deck.top} inOrder /></li>`}
        ${deck.bottom.length > 0 && html`<li><${Spread} name="Put underneath, in this order" cards=${deck.bottom} inOrder /></li>`}
        ${deck.unseen > 0 && html`<li>Discard ${counted(deck.unseen)} from the middle of the pile, face down.</li>`}
      </ol>
    </div>
  </details>`;
}
