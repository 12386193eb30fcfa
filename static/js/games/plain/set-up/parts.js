/** Each part's settings. */
import { Choice, Icon, NumberField, Stepper, Switch, signed, TextField } from "../../../controls/index.js";
import { CardPicker } from "../../../decks/picker.js";
import { html } from "../../../lib.js";
import { EditPrompts } from "../../../on-demand.js";
import { newId, state } from "../../../sync/index.js";
import { ExtraChoice, SuitKey } from "../play/flip-setup.js";
import { deckOf } from "../table.js";

/** @import { Fields, Json } from "../../../types.js" */
/** @typedef {{rules: Fields, onChange: (rules: Fields) => void}} Props */

/** The controls for one part's settings, each by its field's name. @param {Props} props */
function controls({ rules, onChange }) {
  /** @param {string} field */
  const bound = (field) => ({
    value: rules[field],
    onChange: (/** @type {Json} */ value) => onChange({ ...rules, [field]: value }),
  });
  const shared = Object.entries(state().decks).filter(([, { owner }]) => !owner);
  /** @param {string} field @param {string} label @param {Record<string, string>} names */
  const choice = (field, label, names) =>
    html`<${Choice} label=${label} chips options=${Object.entries(names).map(([value, name]) => ({ value, name }))} ...${bound(field)} />`;
  return {
    bound,
    choice,
    /** @param {string} field @param {string} label @param {string} [hint] */
    toggle: (field, label, hint) =>
      html`<${Switch} label=${label} hint=${hint} checked=${rules[field]} onChange=${bound(field).onChange} />`,
    deck: shared.length > 1 && choice("deck", "Deck", Object.fromEntries(shared.map(([id, { name }]) => [id, name]))),
  };
}

/** @param {Props} props */
function Hands(props) {
  const { bound, toggle, deck } = controls(props);
  return html`<${Stepper} label="Cards in a hand" min=${1} max=${20} ...${bound("size")} />
    ${toggle("gm_sees", "The GM sees every hand", "It counts for cards that are taken from now on")}${toggle("own_decks", "Each character has a deck for it")}
    ${!props.rules.own_decks && deck}`;
}

/** @param {Props} props */
function Initiative(props) {
  const { bound, choice, toggle, deck } = controls(props);
  const { value: suits, onChange } = bound("suits");
  /** @param {number} index */
  const moveUp = (index) => onChange(suits.toSpliced(index - 1, 2, suits[index], suits[index - 1]));
  return html`${deck}
    ${choice("ranks", "First to last", { ace_down: "Ace, King … 2", king_down: "King … 2, Ace", ace_up: "Ace, 2 … King", two_up: "2 … King, Ace" })}
    <div class="field" role="group" aria-label="Ties go to">
      <span class="label" aria-hidden="true">Ties go to · tap a suit to move it up</span>
      <div class="row fill">
        ${suits.map(
          (/** @type {string} */ suit, /** @type {number} */ index) => html`<button type="button" key=${suit}
            onClick=${() => index && moveUp(index)}>
            <small>${index + 1}</small><${SuitKey} suit=${suit} />
          </button>`,
        )}
      </div>
    </div>
    ${choice("jokers", "A Joker acts", { any_time: "When it likes", first: "First", last: "Last" })}
    ${choice("reshuffle", "Reshuffle", { after_joker: "After a Joker’s round", every_round: "Every round", when_empty: "When the pile runs out" })}
    ${toggle("groups", "A group shares a card")}
    <${ExtraChoice} label="Extra cards for everyone" ...${bound("extra")} />`;
}

/** @param {Props} props */
function Flips(props) {
  const { bound, choice, toggle, deck } = controls(props);
  const { source, favoured } = props.rules;
  const values = {
    ace: "Ace",
    jack: "Jack",
    queen: "Queen",
    king: "King",
    red_joker: "Red Joker",
    black_joker: "Black Joker",
  };
  return html`${choice("source", "A character’s cards are", { deck: "Flipped from the deck", hand: "Played from the hand" })}${deck}
    <div class="number-fields">
      ${Object.entries(values).map(([field, label]) => html`<${NumberField} label=${label} min=${-99} ...${bound(field)} />`)}
    </div>
    ${choice("ties", "On a tie, whoever flips", { succeed: "Succeeds", fail: "Fails" })}
    <${ExtraChoice} label="Extra cards in every flip" ...${bound("extra")} />
    ${source === "deck" && toggle("replace", "A card from the hand may replace a flip")}
    ${toggle("needs_suit", "A flip may need a suit")}
    ${choice("favoured", "A suit that counts more", { none: "None", adds: "It adds a bonus", only: "Other suits count 1" })}
    ${favoured === "adds" && html`<${Stepper} label="That suit’s bonus" format=${signed} ...${bound("suit_bonus")} />`}`;
}

/** @param {Props} props */
function Prompts(props) {
  const { bound, deck } = controls(props);
  const id = deckOf(props.rules);
  const { value, onChange } = bound("set_aside");
  if (!id) return html`<p class="muted">This table has no shared deck.</p>`;
  return html`${deck}<${EditPrompts} deck=${id} />
    <span class="label">Set aside and counted</span>
    <${CardPicker} name="Set aside" among=${Object.values(state().decks[id].places).flat()} cards=${value} onChange=${onChange} />`;
}

/** @param {Props} props */
function Counters({ rules, onChange }) {
  /** @param {[string, Fields]} counter */
  function editor([key, counter]) {
    const { bound, choice } = controls({ rules: counter, onChange: (next) => onChange({ ...rules, [key]: next }) });
    const { [key]: _, ...others } = rules;
    return html`<div class="stack counter-rule" key=${key}>
      <div class="row nowrap end">
        <${TextField} label="Name" required maxlength="100" ...${bound("name")} />
        <button type="button" class="square" aria-label="Take off ${counter.name}" onClick=${() => onChange(others)}><${Icon} name="trash" /></button>
      </div>
      <div class="number-fields">
        <${NumberField} label="Start" min=${-9999} ...${bound("value")} />
        <${NumberField} label="Least" min=${-9999} optional ...${bound("least")} />
        <${NumberField} label="Most" min=${-9999} optional ...${bound("most")} />
      </div>
      ${choice("on", "It is on", { characters: "Each player’s character", table: "The table" })}
    </div>`;
  }

  return html`${Object.entries(rules).map(editor)}
    <button type="button" onClick=${() => onChange({ ...rules, [newId()]: { name: "", value: 0, on: "characters" } })}>
      <${Icon} name="plus" />New counter
    </button>`;
}

export const PARTS = [
  { key: "hands", name: "Hands", hint: "Cards that only their player sees", Settings: Hands },
  { key: "initiative", name: "Initiative", hint: "A card each decides the order", Settings: Initiative },
  { key: "flips", name: "Flips", hint: "A card against a target, with odds", Settings: Flips },
  { key: "prompts", name: "Prompts", hint: "A text for each card, and a journal", Settings: Prompts },
  { key: "counters", name: "Counters", hint: "Tokens and clocks", Settings: Counters },
];
