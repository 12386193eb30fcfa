/** Making, changing and recounting a deck. */
import { counted, PLACE_NAMES } from "../cards/codes.js";
import { CardPad } from "../cards/pad.js";
import { SetTools } from "../cards/set-tools.js";
import { keysFor } from "../cards/tarot-pad.js";
import { act, Choice, Dialog, Form, Icon, Refusal, TextField, useSender } from "../controls/index.js";
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { newId, state } from "../sync/index.js";

/** @import { Deck, Place } from "../types.js" */

/** With no `id` it makes a new deck: one of the game's `packs` if it has any, or else 54 cards.
 * @param {{id?: string, onSaved?: (id: string) => void, onClose: () => void}} props */
export function DeckDialog({ id, onSaved, onClose }) {
  const { decks, characters } = state();
  /** @type {{name: string, cards: string[]}[]} */
  const packs = (!id && game().info.facts.packs) || [];
  const [pack, setPack] = useState(packs.at(0));
  const [name, setName] = useState(id ? decks[id].name : "");
  const usualName = pack?.name ?? `Deck ${Object.keys(decks).length + 1}`;
  const [owner, setOwner] = useState(id ? decks[id].owner : null);
  const sender = useSender((_, action) => {
    onSaved?.(action.deck);
    onClose();
  });
  const owners = Object.entries(characters).map(([value, character]) => ({ value, name: character.name }));

  async function putAway() {
    if (await act({ kind: "drop_deck", deck: id })) onClose();
  }

  return html`<${Dialog} title=${id ? "Name and owner" : "New deck"} onClose=${onClose}>
    <${Form} onSubmit=${() => sender.send({ kind: "deck", deck: id ?? newId(), name: name.trim() || usualName, owner, cards: pack?.cards })}>
      ${pack && html`<${Choice} label="Made of" chips value=${pack} onChange=${setPack} options=${packs.map((value) => ({ value, name: value.name, hint: value.cards.length }))} />`}
      <${TextField} label="Name" value=${name} onChange=${setName} required=${Boolean(id)} placeholder=${usualName} maxlength="80" />
      ${
        owners.length > 0 &&
        html`<${Choice} label="Whose is it?" chips value=${owner} onChange=${setOwner}
          options=${[{ value: null, name: "Everyone's" }, ...owners]} />`
      }
      <${Refusal} sender=${sender} />
      <div class="row fill">
        ${id && html`<button type="button" onClick=${putAway}><${Icon} name="trash" />Put it away</button>`}
        <button class="primary" disabled=${sender.busy}>${id ? "Save" : pack ? "Add the deck" : "Add a 54-card deck"}</button>
      </div>
    <//>
  <//>`;
}

/** "These are exactly the cards in this place." @param {{id: string, deck: Deck, onClose: () => void}} props */
export function RecountDialog({ id, deck, onClose }) {
  const [place, setPlace] = useState(/** @type {Place} */ ("discard"));
  const [cards, setCards] = useState(deck.places.discard);
  const sender = useSender(onClose);
  const options = Object.entries(PLACE_NAMES)
    .filter(
      ([value]) => ["draw", "discard", "removed"].includes(value) || deck.places[/** @type {Place} */ (value)].length,
    )
    .map(([value, name]) => ({ value, name }));

  /** @param {Place} next */
  function choose(next) {
    setPlace(next);
    setCards(deck.places[next]);
  }

  /** Each tap adds a copy, until the deck has no more of that card: then none. @param {string} code */
  function tap(code) {
    const copies = (/** @type {string[]} */ list) => list.filter((other) => other === code).length;
    const most = Math.max(1, copies(Object.values(deck.places).flat()));
    setCards((now) => (copies(now) < most ? [...now, code] : now.filter((other) => other !== code)));
  }

  const footer = html`<${Refusal} sender=${sender} /><button type="button" class="primary" disabled=${sender.busy}
    onClick=${() => sender.send({ kind: "recount", deck: id, place, cards })}>
    ${PLACE_NAMES[place]}: exactly ${counted(cards.length)}
  </button>`;

  return html`<${Dialog} title="Recount" onClose=${onClose} footer=${footer} wide>
    <${Choice} label="Place" hideLabel options=${options} value=${place} onChange=${choose} />
    <p class="muted">Mark the cards that are really there.</p>
    <${CardPad} toggles keys=${keysFor(Object.values(deck.places).flat())} held=${cards} onPick=${tap} />
    <${SetTools} name=${PLACE_NAMES[place]} onCards=${setCards}>
      <button type="button" class="tool" onClick=${() => setCards([])}><${Icon} name="close" />Clear</button>
    <//>
  <//>`;
}
