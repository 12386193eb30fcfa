/** Named counters, on a character or on the table. */
import {
  act,
  Dialog,
  fieldsAreRight,
  figure,
  Icon,
  NumberField,
  Refusal,
  stillQueued,
  TextField,
  useSender,
} from "../controls/index.js";
import { html, useState } from "../lib.js";
import { isGm, mayPlay, newId, state } from "../sync/index.js";

/** @import { Api, Fields } from "../types.js" */

const LARGEST = 9999;
const MOST_SEGMENTS = 12;

/** A number as the queued changes to it will leave it. Otherwise a player would tap again, and it would count twice.
 * @param {number} recorded @param {{kind: "count" | "adjust", character?: string, counter: string}} change @param {number} [full] */
export function afterQueued(recorded, { kind, character, counter }, full = recorded) {
  return stillQueued()
    .filter((action) => action.kind === kind && action.character === character && action.counter === counter)
    .reduce((sum, action) => (action.to_full ? full : sum + action.amount), recorded);
}

/** With no `character`, the table's. `inPlay` leaves out the button for a new one.
 * @param {{character?: string, inPlay?: boolean}} props */
export function Counters({ character, inPlay = false }) {
  const [editing, setEditing] = useState("");
  /** @type {Record<string, Api["NamedCounter"]>} */
  const counters = (character ? state().characters[character] : state().table)?.counters ?? {};
  const mayChange = character ? mayPlay(character) : isGm();
  const mayAdd = mayChange && !inPlay;
  if (!mayAdd && !Object.keys(counters).length) return null;

  /** @param {[string, Api["NamedCounter"]]} entry */
  function row([counter, { name, value: recorded = 0, least, most }]) {
    const value = afterQueued(recorded, { kind: "count", character, counter });
    const step = (/** @type {number} */ amount) =>
      html`<button type="button" class="square" aria-label="${name}: ${amount < 0 ? "less" : "more"}" data-repeats
        disabled=${amount < 0 ? value <= (least ?? -LARGEST) : value >= (most ?? LARGEST)}
        onClick=${() => act({ kind: "count", character, counter, amount }, { quiet: true })}>
        <${Icon} name=${amount < 0 ? "minus" : "plus"} />
      </button>`;
    const reading = html`${typeof most === "number" && html`<${Clock} filled=${value - (least ?? 0)} of=${most - (least ?? 0)} />`}
      <bdi class="grow two-lines">${name}</bdi> <b>${figure(value)}</b> ${typeof most === "number" && html`<small>of ${figure(most)}</small>`}`;
    if (!mayChange)
      return html`<div class="counter" key=${counter}><span class="counter-reading">${reading}</span></div>`;
    return html`<div class="counter" key=${counter}>
      <button type="button" class="quiet counter-reading" onClick=${() => setEditing(counter)}>${reading}</button>${step(-1)}${step(1)}
    </div>`;
  }

  return html`<div class="counters" role="group" aria-label=${character ? "Counters" : "The table’s counters"}>
    ${Object.entries(counters).map(row)}
    ${
      mayAdd &&
      html`<button type="button" class="quiet" onClick=${() => setEditing(newId())}>
        <${Icon} name="plus" />${character ? "Counter" : "Counter for the table"}
      </button>`
    }
    ${editing && html`<${CounterEditor} on=${{ character, counter: editing }} saved=${counters[editing]} onClose=${() => setEditing("")} />`}
  </div>`;
}

/** @param {{filled: number, of: number}} props */
function Clock({ filled, of }) {
  if (of <= 0) return null;
  const style = { "--share": filled / of, "--segments": of <= MOST_SEGMENTS ? of : 1 };
  return html`<span class="clock" style=${style} aria-hidden="true"></span>`;
}

/** @param {{on: Fields, saved?: Fields, onClose: () => void}} props */
function CounterEditor({ on, saved, onClose }) {
  const [changes, setChanges] = useState(/** @type {Fields} */ ({}));
  const counter = { name: "", value: 0, least: undefined, most: undefined, ...saved, ...changes };
  const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) =>
    setChanges({ ...changes, [field]: value ?? null });
  const sender = useSender(onClose);
  const save = () => fieldsAreRight() && sender.send({ kind: "counter", ...on, changes });
  const drop = async () => (await act({ kind: "drop_counter", ...on })) && onClose();
  const footer = html`<${Refusal} sender=${sender} />
    <button type="button" onClick=${onClose}>Cancel</button>
    <button type="button" class="primary" disabled=${sender.busy} onClick=${save}>Save</button>`;

  return html`<${Dialog} title=${saved?.name ?? "New counter"} onClose=${onClose} footer=${footer}>
    <${TextField} label="Name" value=${counter.name} onChange=${set("name")} maxlength="100" required focus=${!saved} />
    <div class="number-fields">
      <${NumberField} label="Now" value=${counter.value} min=${-9999} onChange=${set("value")} />
      <${NumberField} label="Least" value=${counter.least} min=${-9999} optional onChange=${set("least")} />
      <${NumberField} label="Most" value=${counter.most} min=${-9999} optional onChange=${set("most")} />
    </div>
    ${saved && html`<button type="button" onClick=${drop}><${Icon} name="trash" />Stop counting it</button>`}
  <//>`;
}
