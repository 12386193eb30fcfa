/** Making a character and changing a sheet. Only the name is needed; every number comes from the player's own book. */

import { counted } from "../../../cards/codes.js";
import { freeColour } from "../../../characters/colours.js";
import { SheetDialog } from "../../../characters/sheet-dialog.js";
import {
  Choice,
  Dialog,
  Form,
  fieldsAreRight,
  Icon,
  NumberField,
  Refusal,
  TextField,
  toastOutcome,
  useSender,
} from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useState } from "../../../lib.js";
import { Working } from "../../../results/result.js";
import { patch } from "../../../stored.js";
import { draft, isGm, newId, state } from "../../../sync/index.js";
import { CardSetDialog } from "../card-set.js";
import { allCharacters, isOwn } from "../drawers.js";
import { ListEditor } from "./sheet-lists.js";

/** @import { Fields, Json, Outcome } from "../../../types.js" */

/** A skill may name a Potential, and a maneuver a Resistance. */
const LISTS = ["potentials", "skills", "items", "resistances", "maneuvers"];
const SIDES = [
  { value: false, name: "A player’s" },
  { value: true, name: "The Dealer’s" },
];

/** In a fight, or when the players have their own phones, the Dealer's new character is most likely a foe. */
function isLikelyDealers() {
  const players = allCharacters(({ npc }) => !npc);
  return isGm() && (Boolean(state().fight) || (players.length > 0 && !players.some(isOwn)));
}

/** @param {{onClose: () => void}} props */
export function NewCharacter({ onClose }) {
  const [dealer] = useState(isLikelyDealers);
  const making = draft(`new-character:${dealer}`, /** @type {Fields} */ ({}));
  const [cutting, setCutting] = useState(false);
  const [made, setMade] = useState(/** @type {Outcome | null} */ (null));
  const { balanced_start } = game().info.facts;
  const { cards = balanced_start, ...sheet } = /** @type {Fields} */ ({
    name: "",
    dealer,
    colour: freeColour(),
    ...making.value,
  });
  const change = (/** @type {Fields} */ changes) => patch(making, changes);
  const sender = useSender((entry) => {
    making.value = {};
    if (entry?.outcome.instructions.length) return setMade(entry.outcome);
    onClose();
    toastOutcome(entry);
  });

  /** @param {string[]} chosen */
  function cut(chosen) {
    change({ cards: chosen });
    setCutting(false);
  }

  if (made) {
    return html`<${Dialog} key="made" title=${made.headline} onClose=${onClose} done="Ready"><${Working} outcome=${made} /><//>`;
  }
  const create = () =>
    fieldsAreRight() &&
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

/** @param {{id: string, onClose: () => void}} props */
export function EditCharacter(props) {
  /** @param {Fields} sheet @param {(changes: Fields) => void} change */
  const fields = (sheet, change) => html`<${SheetFields} sheet=${sheet} onChange=${change} />
    <${TextField} label="Notes" rows=${3} value=${sheet.notes ?? ""} onChange=${(/** @type {string} */ notes) => change({ notes })} />`;
  return html`<${SheetDialog} ...${props} fields=${fields} />`;
}

/** @param {{sheet: Fields, onChange: (changes: Fields) => void, isNew?: boolean}} props */
function SheetFields({ sheet, onChange, isNew = false }) {
  /** @param {string} label @param {string} key @param {0 | null} [empty] What an empty field stands for. */
  const number = (label, key, empty = null) =>
    html`<${NumberField} optional label=${label} value=${sheet[key]} onChange=${(/** @type {Json} */ value) => onChange({ [key]: value ?? empty })} />`;

  return html`<${TextField} label="Name" value=${sheet.name} required maxlength="100" focus=${isNew}
      onChange=${(/** @type {string} */ name) => onChange({ name })} />
    <div class="number-fields">
      ${number("Full Health", "max_health")}${number("Armor", "armor")}${number("Avoidance", "avoidance")}
      ${!sheet.dealer && number("Recovery", "recovery", 0)}
      ${!isNew && !sheet.dealer && html`${number("Level", "level", 0)}${number("Skill points", "skill_points", 0)}${number("Upgrades", "upgrades", 0)}`}
    </div>
    ${LISTS.map((key) => html`<${ListEditor} kind=${key} sheet=${sheet} onChange=${onChange} />`)}`;
}
