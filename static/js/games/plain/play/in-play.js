/** One deck's cards that are out of the pile, and where they can go. */
import { Card, Words } from "../../../cards/card.js";
import { cardName, PLACE_NAMES } from "../../../cards/codes.js";
import { act, Icon, toggled } from "../../../controls/index.js";
import { pileCounts } from "../../../decks/counts.js";
import { html, useState } from "../../../lib.js";
import { isCorrection, latestEntry, outcomeOf } from "../../../results/entry.js";
import { NoteDialog, OpenQuestions } from "../../../results/result.js";
import { isGm, mayPlay, state } from "../../../sync/index.js";
import { cardsInPlay } from "./owners.js";
import { Prompts } from "./prompts.js";
import { Waiting, waitingFor } from "./waiting.js";

/** @import { Fields, Place } from "../../../types.js" */

/** A card where it lies. `key` tells two copies apart. @typedef {{key: string, code: string, place: Place, character?: string}} Lying */

/** @type {{name: string, to: Place, at?: string}[]} */
const MOVES = [
  { name: "Store", to: "stored" },
  { name: "Remove", to: "removed" },
  { name: "On top", to: "draw", at: "top" },
  { name: "Underneath", to: "draw", at: "bottom" },
  { name: "Into play", to: "table" },
];

/** The cards in play under whoever laid them, and then those that are set aside.
 * @param {string} id @param {string[]} gone Cards whose move is queued, and must not be moved twice. */
function groupsOf(id, gone) {
  const { decks, characters } = state();
  /** @type {Map<string, Lying[]>} */
  const groups = new Map();
  for (const place of /** @type {Place[]} */ (["table", "stored", "removed"])) {
    /** @type {{code: string, character?: string}[]} */
    const cards = place === "table" ? cardsInPlay(id) : decks[id].places[place].map((code) => ({ code }));
    for (const { code, character: who = "" } of cards.filter(({ code }) => !gone.includes(code))) {
      const character = who in characters ? who : undefined;
      const group = groups.get(`${place}:${character}`) ?? [];
      const key = `${place}:${character}:${code}:${group.filter((each) => each.code === code).length}`;
      groups.set(`${place}:${character}`, [...group, { key, code, place, character }]);
    }
  }
  return [...groups.values()];
}

/** `onDraw` brings up the pad, where it is not in view. @param {{id: string, onDraw?: () => void}} props */
export function InPlay({ id, onDraw }) {
  const deck = state().decks[id];
  const [keys, setKeys] = useState(/** @type {string[]} */ ([]));
  const [noting, setNoting] = useState(false);
  const waiting = waitingFor(id);
  const gone = waiting.flatMap(({ kind, cards = [] }) => (kind === "move" ? cards : []));
  const groups = groupsOf(id, gone);
  const lying = groups.flat();
  const chosen = keys.flatMap((key) => lying.find((card) => card.key === key) ?? []);
  const inPlay = lying.filter(({ place }) => place === "table");
  const [own] = state().you.characters;
  // A player with a character clears away only what they laid, and one with none only what nobody did.
  const mine = inPlay.filter(({ character }) => isGm() || (character ? mayPlay(character) : !own));
  const moving = chosen.length ? chosen : mine;
  const latest = latestEntry((entry) => !isCorrection(entry) && entry.action.deck === id);
  const { toDraw, words } = pileCounts(deck);
  const prompts = latest && outcomeOf(latest).result.prompts;

  /** A move has one source and one owner, so a card of another group starts the choice afresh. @param {Lying} card */
  function choose(card) {
    const beside = chosen
      .filter(({ place, character }) => place === card.place && character === card.character)
      .map(({ key }) => key);
    setKeys(toggled(beside, card.key));
  }

  /** @param {Fields} action */
  async function handle(action) {
    if (await act({ kind: "move", deck: id, ...action }, { quiet: true })) setKeys([]);
  }

  /** @param {Place} to @param {string} [at] */
  const move = (to, at) =>
    handle({ cards: moving.map(({ code }) => code), source: moving[0].place, to, at, character: moving[0].character });
  const shuffle = (/** @type {Place[]} */ places) => handle({ kind: "shuffle", places });

  /** @param {Lying} card */
  const button = (card) =>
    html`<button type="button" class="card-button" aria-label=${cardName(card.code)} aria-pressed=${chosen.includes(card)}
      disabled=${card.character && !mayPlay(card.character)} onClick=${() => choose(card)}><${Card} code=${card.code} /></button>`;

  const choices = chosen.length
    ? html`<div class="button-grid">
        ${MOVES.filter(({ to }) => to !== chosen[0].place).map(({ name, to, at }) => html`<button type="button" onClick=${() => move(to, at)}>${name}</button>`)}
      </div>`
    : html`<div class="tools">
        <button type="button" class="tool" onClick=${() => shuffle(["discard"])}><${Icon} name="shuffle" />Shuffle</button>
        <button type="button" class="tool" onClick=${() => shuffle(["discard", "table", "stored"])}><${Icon} name="decks" />Gather all</button>
        <button type="button" class="tool" disabled=${!toDraw}
          onClick=${() => handle({ source: "draw", to: "discard", unseen: 1 })}><${Icon} name="secret" />Burn one</button>
        <button type="button" class="tool" onClick=${() => setNoting(true)}><${Icon} name="note" />Note</button>
      </div>`;

  return html`<p class="muted">${words}</p>
    ${latest && !waiting.length && html`<p class="serif last-move" role="status"><${Words} text=${outcomeOf(latest).headline} /></p><${OpenQuestions} entry=${latest} />`}
    <${Waiting} actions=${waiting} />
    ${prompts && !waiting.length && html`<${Prompts} prompts=${prompts} />`}
    <div class="laid">
      ${groups.map((cards) => {
        const [{ place, character = "" }] = cards;
        const name = state().characters[character]?.name ?? PLACE_NAMES[place];
        return html`<div class="field" role="group" aria-label=${name}>
          <span class="label" aria-hidden="true"><bdi>${name}</bdi></span><div class="card-row">${cards.map(button)}</div>
        </div>`;
      })}
    </div>
    ${!groups.length && !waiting.length && html`<p class="muted">No cards are in play.</p>`}
    ${
      (!deck.owner || mayPlay(deck.owner)) &&
      html`${choices}
        <div class="result-actions row fill">
          <button type="button" class="large" disabled=${!moving.length} onClick=${() => move("discard")}>
            Discard ${chosen.length || (mine.length < inPlay.length ? "mine" : "all")}
          </button>
          ${onDraw && html`<button type="button" class="primary large" data-takes-focus onClick=${onDraw}><${Icon} name="play" />Draw</button>`}
        </div>`
    }
    ${noting && html`<${NoteDialog} onClose=${() => setNoting(false)} />`}`;
}
