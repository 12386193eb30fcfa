/** Adding, changing and switching a character's gear and conditions. */
import {
  act,
  Choice,
  Dialog,
  Form,
  fieldsAreRight,
  Icon,
  notAdded,
  Refusal,
  Stepper,
  Switch,
  signed,
  TextField,
  toggled,
  useSender,
} from "../controls/index.js";
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { mayPlay, newId, state } from "../sync/index.js";
import { isActive, queuedSwitch, runsOut, TraitButton, TraitSwitch, traitsOf } from "./traits.js";

/** @import { Fields, Trait } from "../types.js" */

const BLANK = { name: "", kind: "gear", on: true, in_combat: false, skills: [], lasts: "good" };
const KINDS = { condition: "Conditions", gear: "Gear" };
const MOST_SCOPES = 20;
const DURATIONS = { good: "For good", rounds: "Rounds", scene: "The scene", rest: "Until a rest", uses: "Uses" };

/** On a character's tile. @param {{id: string}} props */
export function TileTraits({ id }) {
  const [open, setOpen] = useState(false);
  const shown = traitsOf(id).filter(([, trait]) => trait.kind === "gear" || isActive(trait));
  if (!shown.length && !mayPlay(id)) return null;
  return html`<div class="traits" role="group" aria-label="Gear and conditions">
    ${shown.map(([key, trait]) => html`<${TraitSwitch} key=${key} character=${id} id=${key} trait=${trait} />`)}
    ${
      mayPlay(id) &&
      html`<button type="button" class="quiet" onClick=${() => setOpen(true)}><${Icon} name="plus" />Gear or condition</button>`
    }
    ${open && html`<${TraitsDialog} id=${id} onClose=${() => setOpen(false)} />`}
  </div>`;
}

/** The game's ready-made traits, and the conditions that others have, that this character lacks. Each id comes from
 * its name, so that adding one twice, offline or from two devices, adds it once.
 * @param {string} id @returns {[string, Trait][]} */
function offeredTo(id) {
  const others = Object.keys(state().characters).flatMap((other) => traitsOf(other).map(([, trait]) => trait));
  const usual = /** @type {Trait[]} */ (game().info.usual_traits);
  const byName = new Map(
    [...usual, ...others.filter(({ kind }) => kind === "condition")].map((each) => [each.name, each]),
  );
  for (const [, { name }] of traitsOf(id)) byName.delete(name);
  const taken = new Set(["", ...traitsOf(id).map(([key]) => key)]);
  return [...byName.values()].map(({ left: _, ...trait }) => {
    const named = encodeURIComponent(trait.name).replace(/\W/g, "").slice(0, 64);
    const key = taken.has(named) ? newId() : named;
    taken.add(key);
    return [key, { ...trait, on: queuedSwitch(id, key) ?? false }];
  });
}

/** @param {{id: string, onClose: () => void, children?: import("../types.js").Children}} props */
export function TraitsDialog({ id, onClose, children }) {
  const [editing, setEditing] = useState("");
  // Their order is fixed while the dialog is open, so that what was just added stays under the finger.
  const rows = [...traitsOf(id), ...offeredTo(id)];
  const [names] = useState(rows.map(([, { name }]) => name));
  const sheet = state().characters[id];
  if (!sheet) return null;
  const place = (/** @type {Trait} */ { name }) => (names.includes(name) ? names.indexOf(name) : names.length);
  rows.sort((a, b) => place(a[1]) - place(b[1]));

  /** @param {string} key @param {Trait} trait */
  const add = (key, trait) =>
    act({ kind: "trait", character: id, trait: key, changes: { ...trait, on: true } }, { quiet: true });

  /** @param {[string, Trait]} row */
  const row = ([key, trait]) =>
    html`<li key=${key}>
      ${
        traitsOf(id).some(([own]) => own === key)
          ? html`<${TraitSwitch} character=${id} id=${key} trait=${trait} />
            <button type="button" class="quiet square" aria-label="Edit ${trait.name}" onClick=${() => setEditing(key)}>
              <${Icon} name="edit" />
            </button>`
          : html`<${TraitButton} trait=${trait} onClick=${() => add(key, trait)} />`
      }
    </li>`;

  /** @param {[string, string]} kind */
  function section([kind, title]) {
    const own = rows.filter(([, trait]) => trait.kind === kind);
    return (
      own.length > 0 &&
      html`<h3 class="divider">${title}</h3><ul class="trait-list bare-list" aria-label=${title}>${own.map(row)}</ul>`
    );
  }

  return html`<${Dialog} title=${sheet.name} onClose=${onClose} done="Done" tall>
    ${children}${Object.entries(KINDS).map(section)}
    <button type="button" onClick=${() => setEditing(newId())}><${Icon} name="plus" />Something else</button>
    ${editing && html`<${TraitEditor} character=${id} id=${editing} onClose=${() => setEditing("")} />`}
  <//>`;
}

/** Where a trait counts. A skill that the sheet lacks is typed.
 * @param {{trait: Trait, known: string[], change: (changes: Fields) => void}} props */
function Scope({ trait: { in_combat, skills }, known, change }) {
  const [typed, setTyped] = useState("");
  const isFull = skills.length >= MOST_SCOPES;
  const names = isFull ? skills : [...new Set([...known, ...skills])];

  function add() {
    if (typed.trim()) change({ skills: [...new Set([...skills, typed.trim()])] });
    setTyped("");
  }

  return html`<${Switch} label="Counts in combat" checked=${in_combat} onChange=${(/** @type {boolean} */ on) => change({ in_combat: on })}
      hint=${in_combat || skills.length ? "" : "With nothing chosen, it always counts"} />
    ${
      names.length > 0 &&
      html`<${Choice} label=${isFull ? `Counts with, at most ${MOST_SCOPES}` : "Counts with"} chips value=${skills}
        options=${names.map((name) => ({ value: name, name }))} onChange=${(/** @type {string} */ name) => change({ skills: toggled(skills, name) })} />`
    }
    ${
      !isFull &&
      html`<${Form} class="row end nowrap" onSubmit=${add}>
        <${TextField} label="Or with another skill" value=${typed} onChange=${setTyped} maxlength="100" problem=${notAdded(typed)} />
        <button disabled=${!typed.trim()}>Add</button>
      <//>`
    }`;
}

/** @param {{character: string, id: string, onClose: () => void}} props */
function TraitEditor({ character, id, onClose }) {
  const sheet = state().characters[character];
  const saved = new Map(traitsOf(character)).get(id);
  const [changes, setChanges] = useState(/** @type {Fields} */ ({}));
  const trait = /** @type {Trait} */ ({ ...(saved ?? BLANK), ...changes });
  const [terms, setTerms] = useState(/** @type {Fields} */ ({}));
  /** @param {Fields} more @param {Fields} [moreTerms] A game's own fields of the action. */
  function change(more, moreTerms) {
    setChanges({ ...changes, ...more });
    setTerms({ ...terms, ...moreTerms });
  }

  const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) => change({ [field]: value });
  const sender = useSender(onClose);
  const { TraitFields, scopesOf = () => [] } = game().screen;

  function save() {
    if (fieldsAreRight())
      sender.send({ kind: "trait", character, trait: id, changes: saved ? changes : trait, ...terms });
  }

  const drop = async () => (await act({ kind: "drop_trait", character, trait: id })) && onClose();
  const footer = html`<${Refusal} sender=${sender} />
    <button type="button" onClick=${onClose}>Cancel</button>
    <button type="button" class="primary" disabled=${sender.busy} onClick=${save}>Save</button>`;

  return html`<${Dialog} title=${saved?.name ?? "Gear or condition"} onClose=${onClose} footer=${footer} tall>
    <${TextField} label="Name" value=${trait.name} onChange=${set("name")} maxlength="100" required focus=${!saved} />
    <${Choice} label="Kind" hideLabel value=${trait.kind} onChange=${set("kind")}
      options=${[{ value: "gear", name: "Gear" }, { value: "condition", name: "Condition" }]} />
    ${Object.entries(game().info.modifiers).map(
      ([key, name]) =>
        html`<${Stepper} label=${name[0].toUpperCase() + name.slice(1)} value=${trait[key] ?? 0} format=${signed} onChange=${set(key)} />`,
    )}
    ${TraitFields && html`<${TraitFields} character=${character} trait=${trait} change=${change} />`}
    ${Object.keys(game().info.modifiers).length > 0 && html`<${Scope} trait=${trait} known=${scopesOf(sheet)} change=${change} />`}
    <${Choice} label="Lasts" chips value=${trait.lasts} onChange=${set("lasts")}
      options=${Object.entries(DURATIONS).map(([value, name]) => ({ value, name }))} />
    ${
      runsOut(trait) &&
      html`<${Stepper} label="Number of ${trait.lasts}" value=${trait.length ?? 1} min=${1} max=${999} onChange=${set("length")} />`
    }
    ${
      saved?.lasts === trait.lasts &&
      runsOut(trait) &&
      html`<${Stepper} label="Left now" value=${changes.left ?? changes.length ?? trait.left ?? trait.length ?? 1} min=${0} max=${999}
        onChange=${set("left")} />`
    }
    <${TextField} label="Note" value=${trait.note ?? ""} onChange=${set("note")} maxlength="500" />
    ${saved && html`<button type="button" onClick=${drop}><${Icon} name="trash" />Take off the sheet</button>`}
  <//>`;
}
