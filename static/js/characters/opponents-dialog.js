/** Making one opponent or several alike, in any game. */
import { Dialog, fieldsAreRight, Refusal, Stepper, TextField, toastOutcome, useSender } from "../controls/index.js";
import { game } from "../game.js";
import { html } from "../lib.js";
import { patch } from "../stored.js";
import { draft, newId, state } from "../sync/index.js";
import { freeColour } from "./colours.js";
import { ColourField, PrepFields } from "./common-fields.js";

/** @import { Children, Fields, Json } from "../types.js" */

const MOST = 50;

/**
 * What is entered is kept until it is made or cancelled. They start offstage, unless a fight is on.
 * @param {object} props
 * @param {Fields} [props.blank] An ordinary opponent's sheet, as `fields` take it.
 * @param {(sheet: Json, change: (changes: Fields) => void) => Children} [props.fields] The game's few quick fields.
 * @param {(sheet: Json) => Fields} [props.asSent]
 * @param {(ids: string[]) => void} [props.onMade]
 * @param {() => void} props.onClose
 */
export function OpponentsDialog({ blank, fields, asSent = (same) => same, onMade, onClose }) {
  const making = draft("opponents", /** @type {Fields} */ ({}));
  const usual = {
    name: "",
    count: 1,
    colour: freeColour(true),
    offstage: !state().fight,
    [game().info.npc_field]: true,
  };
  const { count, ...sheet } = /** @type {Fields} */ ({ ...usual, ...blank, ...making.value });
  const change = (/** @type {Fields} */ changes) => patch(making, changes);
  const name = sheet.name.trim();
  const sender = useSender((entry, { batch }) => {
    finish();
    toastOutcome(entry);
    onMade?.(Object.keys(state().characters).filter((id) => id.startsWith(batch)));
  });

  function finish() {
    making.value = {};
    onClose();
  }

  function create() {
    if (!fieldsAreRight()) return;
    const characters = [{ sheet: asSent({ ...sheet, group: sheet.group ?? undefined }), count }];
    sender.send({ kind: "add_characters", batch: newId(), characters });
  }

  const footer = html`<${Refusal} sender=${sender} />
    <button type="button" onClick=${finish}>Cancel</button>
    <button type="button" class="primary" disabled=${sender.busy} onClick=${create}>Create${count > 1 && ` ${count}`}</button>`;

  return html`<${Dialog} title="New opponents" onClose=${onClose} footer=${footer} wide tall>
    <div class="opponent-head">
      <${TextField} label="Name" placeholder="Goblin" value=${sheet.name} focus=${!sheet.name} required maxlength="80"
        onChange=${(/** @type {string} */ typed) => change({ name: typed })} />
      <${Stepper} label="How many" value=${count} min=${1} max=${MOST} onChange=${(/** @type {number} */ many) => change({ count: many })} />
    </div>
    ${fields?.(sheet, change)}
    <h3 class="divider">Behind the screen</h3>
    <${PrepFields} sheet=${sheet} change=${change} usualGroup=${count > 1 ? name : ""} />
    <${ColourField} sheet=${sheet} change=${change} />
  <//>`;
}
