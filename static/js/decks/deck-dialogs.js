/** Making and changing a deck, and recounting one. */
import { counted, PLACE_NAMES } from "../cards/codes.js";
import { CardPad } from "../cards/pad.js";
import { SetTools } from "../cards/set-tools.js";
import { keysFor } from "../cards/tarot-pad.js";
import { knownColour } from "../characters/colours.js";
import {
  act,
  Choice,
  Dialog,
  Form,
  fieldsAreRight,
  Icon,
  Refusal,
  Switch,
  TextField,
  toast,
  useSender,
} from "../controls/index.js";
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { newId, state } from "../sync/index.js";
import { CardPicker } from "./picker.js";

/** @import { Deck, Place } from "../types.js" */

/** `name`, or with a number after it if another deck is called that. @param {string} name @param {string} [id] */
function unusedName(name, id) {
  const taken = Object.entries(state().decks).flatMap(([key, deck]) => (key === id ? [] : deck.name.toLowerCase()));
  let [free, number] = [name, 1];
  while (taken.includes(free.toLowerCase())) free = `${name} ${++number}`;
  return free;
}

/** With no `id` it makes a new deck: one of the game's `packs` or chosen cards if it has any, or else 54 cards.
 * A new deck for an `owner` starts with choosing its cards.
 * @param {{id?: string, owner?: string, onSaved?: (id: string) => void, onClose: () => void}} props */
export function DeckDialog({ id, owner: given, onSaved, onClose }) {
  const { decks, characters } = state();
  /** @type {{name: string, cards: string[]}[]} */
  const packs = (!id && game().info.facts.packs) || [];
  const [pack, setPack] = useState(packs.at(0));
  const [picked, setPicked] = useState(given ? /** @type {string[]} */ ([]) : null);
  const [name, setName] = useState(id ? decks[id].name : "");
  const [owner, setOwner] = useState(id ? decks[id].owner : given);
  const cards = picked ?? pack?.cards;
  const unnamed = owner && picked ? `${characters[owner]?.name}’s deck` : `Deck ${Object.keys(decks).length + 1}`;
  const usualName = unusedName((!picked && pack?.name) || unnamed);
  const sender = useSender((_, action) => {
    onSaved?.(action.deck);
    onClose();
  });
  const owners = Object.entries(characters).map(([value, character]) => ({
    value,
    name: character.name,
    colour: knownColour(value),
  }));

  function save() {
    if (cards?.length === 0 || !fieldsAreRight()) return;
    sender.send({
      kind: "deck",
      deck: id ?? newId(),
      name: unusedName(name.trim() || usualName, id),
      owner: owner ?? null,
      cards,
    });
  }

  async function putAway() {
    if (await act({ kind: "drop_deck", deck: id })) onClose();
  }

  const verb = picked ? `Add a deck of ${picked.length}` : pack ? "Add the deck" : "Add a 54-card deck";
  const footer = html`<${Refusal} sender=${sender} />
    ${id && html`<button type="button" onClick=${putAway}><${Icon} name="trash" />Put it away</button>`}
    <button type="button" class="primary" disabled=${sender.busy || cards?.length === 0} onClick=${save}>${id ? "Save" : verb}</button>`;

  return html`<${Dialog} title=${id ? "Name and owner" : "New deck"} onClose=${onClose} footer=${footer} wide=${packs.length > 0} tall=${packs.length > 0}>
    ${
      pack &&
      html`<${Choice} label=${picked ? "Chosen from" : "Made of"} chips scrolls=${Boolean(picked)} value=${pack} onChange=${setPack}
          options=${packs.map((value) => ({ value, name: value.name, hint: value.cards.length }))} />
        ${
          !given &&
          html`<${Switch} label="Choose its cards" hint="By suit, by rank, on the pad or from a photo" checked=${Boolean(picked)}
          onChange=${(/** @type {boolean} */ on) => setPicked(on ? [] : null)} />`
        }
        ${picked && html`<${CardPicker} name="New deck" among=${pack.cards} cards=${picked} onChange=${setPicked} />`}`
    }
    <${Form} onSubmit=${save}>
      <${TextField} label="Name" value=${name} onChange=${setName} required=${Boolean(id)} placeholder=${usualName} maxlength="80" />
    <//>
    ${
      owners.length > 0 &&
      !given &&
      html`<${Choice} label="Whose is it?" chips value=${owner ?? null} onChange=${setOwner}
        options=${[{ value: null, name: "Everyone's" }, ...owners]} />`
    }
  <//>`;
}

/** Says exactly which cards are in a place. Each place keeps its marks, and the dialog stays until all are saved.
 * @param {{id: string, deck: Deck, onClose: () => void}} props */
export function RecountDialog({ id, deck, onClose }) {
  const [place, setPlace] = useState(/** @type {Place} */ ("discard"));
  const [marked, setMarked] = useState(/** @type {Partial<Record<Place, string[]>>} */ ({}));
  const cards = marked[place] ?? deck.places[place];
  const setCards = (/** @type {string[]} */ next) => setMarked({ ...marked, [place]: next });
  const sender = useSender(() => {
    const { [place]: _, ...unsaved } = marked;
    const [next] = /** @type {Place[]} */ (Object.keys(unsaved));
    if (!next) return onClose();
    setMarked(unsaved);
    setPlace(next);
    toast(`Saved: ${PLACE_NAMES[place]}. These marks are not saved yet.`);
  });
  const options = Object.entries(PLACE_NAMES)
    .filter(
      ([value]) => ["draw", "discard", "removed"].includes(value) || deck.places[/** @type {Place} */ (value)].length,
    )
    // The record counts the cards in private hands as a part of the pile.
    .filter(([value]) => value !== "draw" || !deck.held)
    .map(([value, name]) => ({ value, name }));

  /** Each tap adds a copy, until the deck has no more of that card: then none. @param {string} code */
  function tap(code) {
    const copies = (/** @type {string[]} */ list) => list.filter((other) => other === code).length;
    const most = Math.max(1, copies(Object.values(deck.places).flat()));
    setMarked((all) => {
      const now = all[place] ?? deck.places[place];
      return { ...all, [place]: copies(now) < most ? [...now, code] : now.filter((other) => other !== code) };
    });
  }

  const footer = html`<${Refusal} sender=${sender} /><button type="button" class="primary" disabled=${sender.busy}
    onClick=${() => sender.send({ kind: "recount", deck: id, place, cards })}>
    ${PLACE_NAMES[place]}: exactly ${counted(cards.length)}
  </button>`;

  return html`<${Dialog} title="Recount" onClose=${onClose} footer=${footer} wide>
    <${Choice} label="Place" hideLabel options=${options} value=${place} onChange=${setPlace} />
    <p class="muted">Mark the cards that are really there.</p>
    <${CardPad} toggles keys=${keysFor(Object.values(deck.places).flat())} held=${cards} onPick=${tap} />
    <${SetTools} name=${PLACE_NAMES[place]} onCards=${setCards}>
      <button type="button" class="tool" onClick=${() => setCards([])}><${Icon} name="close" />Clear</button>
    <//>
  <//>`;
}
