/** A character's gear and conditions as lists, to switch them and to add more. */
import { act, Dialog, Icon } from "../controls/index.js";
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { mayPlay, newId, state } from "../sync/index.js";
import { TraitForm } from "./trait-form.js";
import { isActive, queuedSwitch, TraitButton, TraitSwitch, traitsOf } from "./traits.js";

/** @import { Trait } from "../types.js" */

const KINDS = { condition: "Conditions", gear: "Gear" };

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
    ${editing && html`<${TraitForm} character=${id} id=${editing} onClose=${() => setEditing("")} />`}
  <//>`;
}
