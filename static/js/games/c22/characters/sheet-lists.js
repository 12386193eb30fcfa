/** A sheet's lists: skills, items, maneuvers, Potentials and Resistances. Each line is edited in a dialog of its own. */
import { describeCard } from "../../../cards/codes.js";
import {
  Choice,
  Dialog,
  Form,
  fieldsAreRight,
  Icon,
  NumberField,
  Stepper,
  signed,
  TextField,
  toast,
  wrongFields,
} from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { SuitChoice, Symbols } from "../fields.js";
import { colourOptions } from "../marks.js";

/** @import { Children, Fields, Json } from "../../../types.js" */
/** @typedef {(key: string) => (value: Json) => void} Setter */

/** @type {Record<string, {title: string, one: string, blank: Fields, most?: number,
 *   fields: (line: Fields, set: Setter, sheet: Fields) => Children}>} */
const KINDS = {
  skills: {
    title: "Skills",
    one: "skill",
    blank: { color: "black", bonus: 0, symbols: "" },
    fields: (line, set, sheet) => {
      const potentials = (sheet.potentials ?? []).filter((/** @type {Fields} */ { suit }) => suit);
      const names = potentials.map((/** @type {Fields} */ { name }) => ({ value: name, name }));
      return html`
        ${names.length > 0 && html`<${Choice} label="Its Potential gives its colour" chips options=${[...names, { value: undefined, name: "None" }]} value=${line.potential} onChange=${set("potential")} />`}
        ${!(line.potential && names.length) && html`<${Choice} label="Colour" options=${colourOptions()} value=${line.color} onChange=${set("color")} />`}
        <${Stepper} label="Bonus" value=${line.bonus} format=${signed} onChange=${set("bonus")} />
        <${Symbols} symbols=${line.symbols} onChange=${set("symbols")} />`;
    },
  },
  items: {
    title: "Weapons and items",
    one: "item",
    blank: {},
    fields: (line, set) => html`
      <${NumberField} optional label="Attack value, for a weapon" value=${line.value} onChange=${set("value")} />
      <${Stepper} label="Accuracy" value=${line.accuracy ?? 0} format=${signed} onChange=${set("accuracy")} />
      <${TextField} label="Note" maxlength="200" value=${line.note ?? ""} onChange=${set("note")} />`,
  },
  maneuvers: {
    title: "Maneuvers",
    one: "maneuver",
    blank: {},
    fields: (line, set, sheet) => {
      const resistances = ["First", "Second"].map((name, value) => ({
        value,
        name,
        hint: sheet.resistances?.[value]?.name,
      }));
      return html`
        <${TextField} label="Effect" maxlength="200" value=${line.effect ?? ""} onChange=${set("effect")} />
        <${TextField} label="Better effect" maxlength="200" value=${line.better_effect ?? ""} onChange=${set("better_effect")} />
        <${SuitChoice} label="The better effect needs" suit=${line.suit} onChange=${set("suit")} />
        <${NumberField} optional label="And a number of at least" value=${line.least} onChange=${set("least")} />
        <${Choice} label="The Resistance it must beat" options=${[{ value: undefined, name: "None" }, ...resistances]}
          value=${line.resisted_by} onChange=${set("resisted_by")} />`;
    },
  },
  potentials: {
    title: "Potentials",
    one: "Potential",
    blank: {},
    fields: (line, set) => html`<${SuitChoice} label="Suit" suit=${line.suit} onChange=${set("suit")} />
      <${NumberField} optional label="Rank" value=${line.rank} onChange=${set("rank")} />`,
  },
  resistances: {
    title: "Resistances",
    one: "Resistance",
    blank: {},
    most: 2,
    fields: (line, set) => html`<${NumberField} label="Value" required value=${line.value} onChange=${set("value")} />
      <p class="muted">Give the two in the same order on every sheet: a maneuver goes against the first or the second.</p>`,
  },
};

/** A Potential's skills follow it to its new name. If it is removed, they keep the colour that it gave them.
 * @param {Fields[]} skills @param {Fields} was @param {Fields} [now] */
function following(skills, was, now) {
  const colour = was.suit && describeCard(`A${was.suit}`).ink;
  return skills.map((skill) =>
    skill.potential?.toLowerCase() === was.name.toLowerCase()
      ? { ...skill, potential: now?.name, color: colour ?? skill.color }
      : skill,
  );
}

/** @param {{kind: string, sheet: Fields, onChange: (changes: Fields) => void}} props */
export function ListEditor({ kind, sheet, onChange }) {
  const [editing, setEditing] = useState(/** @type {{index: number, line: Fields} | null} */ (null));
  const { title, one, blank, most = Number.POSITIVE_INFINITY, fields } = KINDS[kind];
  /** @type {Fields[]} */
  const list = sheet[kind] ?? [];
  /** @type {Setter} */
  const set = (key) => (value) => setEditing((now) => now && { ...now, line: { ...now.line, [key]: value } });

  /** Put `lines` in the place of the one being edited. @param {Fields[]} lines */
  function finish(lines) {
    if (!editing) return;
    const was = list[editing.index];
    const skills = kind === "potentials" && was && { skills: following(sheet.skills ?? [], was, lines[0]) };
    onChange({ [kind]: list.toSpliced(editing.index, 1, ...lines), ...skills });
    setEditing(null);
  }

  /** Only Cancel drops a change without a word: a tap outside may be a slip. */
  function close() {
    const line = editing?.line ?? {};
    const isChanged = JSON.stringify(line) !== JSON.stringify(list[editing?.index ?? -1] ?? { name: "", ...blank });
    const [wrong] = wrongFields(document.getElementById("c22-line"));
    if (isChanged && !wrong) return finish([line]);
    if (isChanged) toast(`The ${one} was not kept. ${wrong.dataset.problem}`, { bad: true });
    setEditing(null);
  }

  const isNew = editing?.index === list.length;
  const footer = html`<button type="button" onClick=${() => setEditing(null)}>Cancel</button>
    ${!isNew && html`<button type="button" onClick=${() => finish([])}><${Icon} name="trash" />Remove</button>`}
    <button class="primary" form="c22-line">${isNew ? "Add" : "Done"}</button>`;
  return html`<div class="field" role="group" aria-label=${title}>
    <span class="label" aria-hidden="true">${title}</span>
    <div class="chips">
      ${list.map((line, index) => html`<button type="button" onClick=${() => setEditing({ index, line })}><bdi>${line.name}</bdi><${Icon} name="edit" /></button>`)}
      ${
        list.length < most &&
        html`<button type="button" class="c22-add" onClick=${() => setEditing({ index: list.length, line: { name: "", ...blank } })}>
          <${Icon} name="plus" />Add ${one}
        </button>`
      }
    </div>
    ${
      editing &&
      html`<${Dialog} title="${isNew ? "New" : "Edit"} ${one}" onClose=${close} footer=${footer}>
        <${Form} id="c22-line" onSubmit=${() => fieldsAreRight() && finish([editing.line])}>
          <${TextField} label="Name" required maxlength="100" focus=${isNew} value=${editing.line.name} onChange=${set("name")} />
          ${fields(editing.line, set, sheet)}
        <//>
      <//>`
    }
  </div>`;
}
