/** Writing or changing one piece of gear or one condition. */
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
import { state } from "../sync/index.js";
import { runsOut, traitsOf } from "./traits.js";

/** @import { Fields, Trait } from "../types.js" */

const BLANK = { name: "", kind: "gear", on: true, in_combat: false, skills: [], lasts: "good" };
const MOST_SCOPES = 20;
const DURATIONS = { good: "For good", rounds: "Rounds", scene: "The scene", rest: "Until a rest", uses: "Uses" };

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
export function TraitForm({ character, id, onClose }) {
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
