/** One deck's cards that are out of the pile, and where they can go. */
import { Card, Words } from "../../cards/card.js";
import { cardName, counted, PLACE_NAMES, sortCards } from "../../cards/codes.js";
import { act, Icon, toggled } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { isCorrection, latestEntry, outcomeOf } from "../../results/entry.js";
import { NoteDialog, OpenQuestions } from "../../results/result.js";
import { entries, mayPlay, state } from "../../sync/index.js";
import { Waiting, waitingFor } from "./waiting.js";

/** @import { Deck, Fields, Place } from "../../types.js" */

/** A card where it lies. `key` tells two copies apart. @typedef {{key: string, code: string, place: Place}} Lying */

/** @type {{name: string, to: Place, at?: string}[]} */
const MOVES = [
  { name: "Store", to: "stored" },
  { name: "Remove", to: "removed" },
  { name: "On top", to: "draw", at: "top" },
  { name: "Underneath", to: "draw", at: "bottom" },
  { name: "Into play", to: "table" },
];

/** The cards in play under whoever drew them, and then those that are set aside.
 * @param {Deck} deck @param {string[]} gone Cards whose move is queued, and must not be moved twice. */
function groupsOf(deck, gone) {
  /** @type {Map<string, Lying[]>} */
  const groups = new Map();
  for (const place of /** @type {Place[]} */ (["table", "stored", "removed"])) {
    sortCards(deck.places[place].filter((code) => !gone.includes(code))).forEach((code, index, cards) => {
      const drawn = entries.value.find(({ seq, kind }) => seq === deck.last_seen[code] && kind === "draw");
      const hand = place === "table" && drawn ? outcomeOf(drawn).hands[0] : null;
      const name = hand?.character ? hand.name : PLACE_NAMES[place];
      const key = `${place}:${code}:${index - cards.indexOf(code)}`;
      groups.set(name, [...(groups.get(name) ?? []), { key, code, place }]);
    });
  }
  return [...groups];
}

/** `onDraw` brings up the pad, where it is not in view. @param {{id: string, onDraw?: () => void}} props */
export function InPlay({ id, onDraw }) {
  const deck = state().decks[id];
  const [keys, setKeys] = useState(/** @type {string[]} */ ([]));
  const [noting, setNoting] = useState(false);
  const waiting = waitingFor(id);
  const gone = waiting.flatMap(({ kind, cards = [] }) => (kind === "move" ? cards : []));
  const groups = groupsOf(deck, gone);
  const lying = groups.flatMap(([, cards]) => cards);
  const chosen = keys.flatMap((key) => lying.find((card) => card.key === key) ?? []);
  const moving = chosen.length ? chosen : lying.filter(({ place }) => place === "table");
  const latest = latestEntry((entry) => !isCorrection(entry) && entry.action.deck === id);
  const { draw, discard } = deck.places;

  /** A move has one source, so a card from another place starts the choice afresh. @param {Lying} card */
  function choose(card) {
    const beside = chosen.filter(({ place }) => place === card.place).map(({ key }) => key);
    setKeys(toggled(beside, card.key));
  }

  /** @param {Fields} action */
  async function handle(action) {
    if (await act({ kind: "move", deck: id, ...action }, { quiet: true })) setKeys([]);
  }

  /** @param {Place} to @param {string} [at] */
  const move = (to, at) => handle({ cards: moving.map(({ code }) => code), source: moving[0].place, to, at });
  const shuffle = (/** @type {Place[]} */ places) => handle({ kind: "shuffle", places });

  /** @param {Lying} card */
  const button = (card) =>
    html`<button type="button" class="card-button" aria-label=${cardName(card.code)} aria-pressed=${chosen.includes(card)}
      onClick=${() => choose(card)}><${Card} code=${card.code} /></button>`;

  const choices = chosen.length
    ? html`<div class="button-grid">
        ${MOVES.filter(({ to }) => to !== chosen[0].place).map(({ name, to, at }) => html`<button type="button" onClick=${() => move(to, at)}>${name}</button>`)}
      </div>`
    : html`<div class="tools">
        <button type="button" class="tool" onClick=${() => shuffle(["discard"])}><${Icon} name="shuffle" />Shuffle</button>
        <button type="button" class="tool" onClick=${() => shuffle(["discard", "table", "stored"])}><${Icon} name="decks" />Gather all</button>
        <button type="button" class="tool" disabled=${draw.length <= deck.unseen}
          onClick=${() => handle({ source: "draw", to: "discard", unseen: 1 })}><${Icon} name="secret" />Burn one</button>
        <button type="button" class="tool" onClick=${() => setNoting(true)}><${Icon} name="note" />Note</button>
      </div>`;

  return html`<p class="muted">${counted(Math.max(0, draw.length - deck.unseen))} to draw · ${discard.length + deck.unseen} discarded</p>
    ${latest && !waiting.length && html`<p class="serif last-move" role="status"><${Words} text=${outcomeOf(latest).headline} /></p><${OpenQuestions} entry=${latest} />`}
    <${Waiting} actions=${waiting} />
    ${groups.map(
      ([name, cards]) => html`<div class="field" role="group" aria-label=${name}>
        <span class="label" aria-hidden="true"><bdi>${name}</bdi></span><div class="card-row">${cards.map(button)}</div>
      </div>`,
    )}
    ${!groups.length && !waiting.length && html`<p class="muted">No cards are in play.</p>`}
    ${
      (!deck.owner || mayPlay(deck.owner)) &&
      html`${choices}
        <div class="result-actions row fill">
          <button type="button" class="large" disabled=${!moving.length} onClick=${() => move("discard")}>
            Discard ${chosen.length || "all"}
          </button>
          ${onDraw && html`<button type="button" class="primary large" data-takes-focus onClick=${onDraw}><${Icon} name="play" />Draw</button>`}
        </div>`
    }
    ${noting && html`<${NoteDialog} onClose=${() => setNoting(false)} />`}`;
}
