/** Making, changing and recounting a deck. */
import { counted, PLACE_NAMES } from "../cards/codes.js";
import { CardPad } from "../cards/pad.js";
import { keysFor } from "../cards/tarot-pad.js";
import { TypeCards } from "../cards/type-cards.js";
import { act, Choice, Dialog, Form, Icon, Refusal, TextField, useSender } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { CameraButtons } from "../on-demand.js";
import { newId, parseCards, state } from "../sync/index.js";

/** @import { Deck, Place } from "../types.js" */

/** With no `id` it makes a new 54-card deck.
 * @param {{id?: string, onSaved?: (id: string) => void, onClose: () => void}} props */
export function DeckDialog({ id, onSaved, onClose }) {
  const { decks, characters } = state();
  const [name, setName] = useState(id ? decks[id].name : `Deck ${Object.keys(decks).length + 1}`);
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
    <${Form} onSubmit=${() => sender.send({ kind: "deck", deck: id ?? newId(), name: name.trim(), owner })}>
      <${TextField} label="Name" value=${name} onChange=${setName} required maxlength="80" />
      ${
        owners.length > 0 &&
        html`<${Choice} label="Whose is it?" chips value=${owner} onChange=${setOwner}
          options=${[{ value: null, name: "Everyone's" }, ...owners]} />`
      }
      <${Refusal} sender=${sender} />
      <div class="row fill">
        ${id && html`<button type="button" onClick=${putAway}><${Icon} name="trash" />Put it away</button>`}
        <button class="primary" disabled=${sender.busy}>${id ? "Save" : "Add a 54-card deck"}</button>
      </div>
    <//>
  <//>`;
}

/** "These are exactly the cards in this place." @param {{id: string, deck: Deck, onClose: () => void}} props */
export function RecountDialog({ id, deck, onClose }) {
  const [place, setPlace] = useState(/** @type {Place} */ ("discard"));
  const [cards, setCards] = useState(deck.places.discard);
  const [typing, setTyping] = useState(false);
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

  /** @param {string[]} typed */
  function takeTyped(typed) {
    setCards(typed);
    setTyping(false);
  }

  const footer = html`<button type="button" class="primary" disabled=${sender.busy}
    onClick=${() => sender.send({ kind: "recount", deck: id, place, cards })}>
    ${PLACE_NAMES[place]}: exactly ${counted(cards.length)}
  </button>`;

  return html`<${Dialog} title="Recount" onClose=${onClose} footer=${footer} wide>
    <${Choice} label="Place" hideLabel options=${options} value=${place} onChange=${choose} />
    <p class="muted">Mark the cards that are really there.</p>
    <${CardPad} toggles keys=${keysFor(Object.values(deck.places).flat())} held=${cards} onPick=${tap} />
    <div class="tools">
      <${CameraButtons} hands=${[{ name: PLACE_NAMES[place], expected: null }]} active=${0} deck=${null}
        onCards=${(/** @type {(string[] | null)[]} */ [seen]) => seen && setCards(seen)} />
      <button type="button" class="tool" onClick=${() => setTyping(true)}><${Icon} name="keyboard" />Type</button>
      <button type="button" class="tool" onClick=${() => setCards([])}><${Icon} name="close" />Clear</button>
    </div>
    <${Refusal} sender=${sender} />
    ${
      typing &&
      html`<${TypeCards} title=${PLACE_NAMES[place]} parse=${parseCards} onCards=${takeTyped}
        onClose=${() => setTyping(false)} />`
    }
  <//>`;
}
