/** Making a character and changing a sheet. Only the name is needed; every number comes from the player's own book. */
import { counted } from "../../../cards/codes.js";
import {
  act,
  Choice,
  Dialog,
  Form,
  Icon,
  QUEUED,
  Refusal,
  TextField,
  toast,
  useSender,
} from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useState } from "../../../lib.js";
import { Working } from "../../../results/result.js";
import { draft, isGm, newId } from "../../../sync/index.js";
import { CardSetDialog } from "../card-set.js";
import { characters, inEncounter, isMine, playersCharacters } from "../drawers.js";
import { ListEditor, NumberField } from "./sheet-lists.js";

/** @import { Fields, Json, Outcome } from "../../../types.js" */

/** A skill may name a Potential, and a maneuver a Resistance. */
const LISTS = ["potentials", "skills", "items", "resistances", "maneuvers"];
const SIDES = [
  { value: false, name: "A player's" },
  { value: true, name: "The Dealer's" },
];

/** In a fight, or where the players have phones of their own, the Dealer is hardly making one of theirs. */
function isLikelyDealers() {
  const players = playersCharacters();
  return isGm() && (inEncounter() || (players.length > 0 && !players.some(isMine)));
}

/** @param {{dealer?: boolean, onClose: () => void}} props */
export function NewCharacter({ dealer: given, onClose }) {
  const [dealer] = useState(given ?? isLikelyDealers);
  const making = draft(`new-character:${dealer}`, /** @type {Fields} */ ({}));
  const [cutting, setCutting] = useState(false);
  const [made, setMade] = useState(/** @type {Outcome | null} */ (null));
  const { balanced_start } = game().info.facts;
  const { cards = balanced_start, ...sheet } = /** @type {Fields} */ ({ name: "", dealer, ...making.value });
  const sender = useSender((entry) => {
    making.value = {};
    if (entry?.outcome.instructions.length) return setMade(entry.outcome);
    onClose();
    toast(entry?.outcome.headline ?? QUEUED);
  });

  /** @param {Fields} changes */
  function change(changes) {
    making.value = { ...making.value, ...changes };
  }

  /** @param {string[]} chosen */
  function cut(chosen) {
    change({ cards: chosen });
    setCutting(false);
  }

  if (made) {
    const footer = html`<button type="button" class="primary" onClick=${onClose}>Ready</button>`;
    return html`<${Dialog} key="made" title=${made.headline} onClose=${onClose} footer=${footer}><${Working} outcome=${made} /><//>`;
  }
  const create = () =>
    sender.send({ kind: "character", character: newId(), sheet, cards: sheet.dealer ? undefined : cards });
  const footer = html`<button class="primary" form="c22-sheet" disabled=${sender.busy}>Add to the table</button>`;
  return html`<${Dialog} title="New character" onClose=${onClose} footer=${footer} tall>
    <${Form} id="c22-sheet" onSubmit=${create}>
      <${Refusal} sender=${sender} />
      ${isGm() && html`<${Choice} label="Whose" hideLabel options=${SIDES} value=${sheet.dealer} onChange=${(/** @type {boolean} */ value) => change({ dealer: value })} />`}
      <${SheetFields} sheet=${sheet} onChange=${change} isNew />
      ${
        !sheet.dealer &&
        html`<button type="button" onClick=${() => setCutting(true)}>
          <${Icon} name="decks" />Deck: ${String(cards) === String(balanced_start) ? "the balanced start" : counted(cards.length)}
        </button>`
      }
    <//>
    ${
      cutting &&
      html`<${CardSetDialog} title="Starting deck" initial=${cards} start=${{ name: "Start over", cards: balanced_start }}
        verb=${(/** @type {string[]} */ chosen) => `Use these ${counted(chosen.length)}`} onSave=${cut} onClose=${() => setCutting(false)} />`
    }
  <//>`;
}

/** Only what was changed is sent, so that damage taken meanwhile stays. @param {{id: string, onClose: () => void}} props */
export function EditCharacter({ id, onClose }) {
  const editing = draft(`sheet:${id}`, /** @type {Fields} */ ({}));
  const sheet = { ...characters()[id], ...editing.value };
  const sender = useSender(discard);

  function discard() {
    editing.value = {};
    onClose();
  }

  /** @param {Fields} changes */
  function change(changes) {
    editing.value = { ...editing.value, ...changes };
  }

  const save = () =>
    Object.keys(editing.value).length
      ? sender.send({ kind: "character", character: id, sheet: editing.value })
      : onClose();
  const footer = html`<button type="button" onClick=${discard}>Cancel</button>
    <button class="primary" form="c22-sheet" disabled=${sender.busy}>Save</button>`;
  return html`<${Dialog} title=${characters()[id].name} onClose=${onClose} footer=${footer} tall>
    <${Form} id="c22-sheet" onSubmit=${save}>
      <${Refusal} sender=${sender} />
      <${SheetFields} sheet=${sheet} onChange=${change} />
      <${TextField} label="Notes" rows=${3} value=${sheet.notes ?? ""} onChange=${(/** @type {string} */ notes) => change({ notes })} />
      <button type="button" onClick=${() => act({ kind: "retire", character: id })}><${Icon} name="trash" />Take off the table</button>
    <//>
  <//>`;
}

/** @param {{sheet: Fields, onChange: (changes: Fields) => void, isNew?: boolean}} props */
function SheetFields({ sheet, onChange, isNew = false }) {
  /** @param {string} label @param {string} key @param {0 | null} [empty] What an empty field stands for. */
  const number = (label, key, empty = null) =>
    html`<${NumberField} label=${label} value=${sheet[key]} onChange=${(/** @type {Json} */ value) => onChange({ [key]: value ?? empty })} />`;

  return html`<${TextField} label="Name" value=${sheet.name} required maxlength="100" focus=${isNew}
      onChange=${(/** @type {string} */ name) => onChange({ name })} />
    <div class="c22-numbers">
      ${number("Full Health", "max_health")}${number("Armor", "armor")}${number("Avoidance", "avoidance")}
      ${!sheet.dealer && number("Recovery", "recovery", 0)}
      ${!isNew && !sheet.dealer && html`${number("Level", "level", 0)}${number("Skill points", "skill_points", 0)}${number("Upgrades", "upgrades", 0)}`}
    </div>
    ${LISTS.map((key) => html`<${ListEditor} kind=${key} sheet=${sheet} onChange=${(/** @type {Fields[]} */ list) => onChange({ [key]: list })} />`)}`;
}
