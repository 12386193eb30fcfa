/** Pinning a note, and showing it to a player, to all or on the shared screen. */
import { knownColour } from "../characters/colours.js";
import { listed } from "../contest/calls.js";
import { act, Choice, Dialog, Icon, toast, toggled } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { isGm, state } from "../sync/index.js";
import { isOnScreen, isPinned } from "./at-hand.js";

/** @import { Fields } from "../types.js" */
/** @import { Note } from "./at-hand.js" */

/** @param {Note} note @param {Fields} placing */
const place = (note, placing) => act({ kind: "pin", note: note.id, ...placing });

/** What can be done with a note. `onShow` opens a `ShowDialog`. @param {Note} note @param {() => void} onShow */
export function offersFor(note, onShow) {
  const [pinned, up] = [isPinned(note), isOnScreen(note)];
  const screen = {
    icon: "screen",
    name: up ? "Take down" : "On the screen",
    run: () => place(note, { on_screen: !up }),
  };
  return [
    { icon: "pin", name: pinned ? "Unpin" : "Pin", run: () => place(note, { pinned: !pinned }) },
    ...(isGm() ? [note.audience ? { icon: "eye", name: "Show…", run: onShow } : screen] : []),
  ];
}

/** The players' characters, as an audience's labels. @param {{label: string, value: string[], onChange: (labels: string[]) => void}} props */
export function Readers({ label, value, onChange }) {
  const { drawers, characters } = state();
  const options = drawers
    .filter(({ character, npc }) => character && !npc && !characters[character].offstage)
    .map(({ character, name }) => ({ value: `character:${character}`, name, colour: knownColour(character) }));
  if (!options.length) return null;
  return html`<${Choice} label=${label} chips options=${options} value=${value}
    onChange=${(/** @type {string} */ reader) => onChange(toggled(value, reader))} />`;
}

/** A secret note is shown as a copy, so that it reaches its readers now, and the log says when.
 * @param {{note: Note, onClose: () => void}} props */
export function ShowDialog({ note, onClose }) {
  const [readers, setReaders] = useState(/** @type {string[]} */ ([]));

  /** @param {Fields} fields @param {string} news */
  async function show(fields, news) {
    const words = { title: note.title ?? undefined, text: note.text, copy_of: note.copy_of ?? note.id };
    if (!(await act({ kind: "note", ...words, pinned: isPinned(note) || undefined, ...fields }, { quiet: true })))
      return;
    onClose();
    toast(news);
  }

  const names = listed(readers.map(nameOfReader));
  return html`<${Dialog} title="Show ${note.title ?? "this note"}" onClose=${onClose}>
    <${Readers} label="Only to" value=${readers} onChange=${setReaders} />
    ${
      readers.length
        ? html`<button type="button" class="primary" onClick=${() => show({ audience: ["gm", ...readers] }, `Shown to ${names}`)}>
          Show to <bdi>${names}</bdi>
        </button>`
        : html`<button type="button" onClick=${() => show({}, "Shown to all")}><${Icon} name="characters" />To all</button>
          <button type="button" onClick=${() => show({ on_screen: true }, "It is on the shared screen")}>
            <${Icon} name="screen" />To all, large on the shared screen
          </button>`
    }
  <//>`;
}

/** Who was shown a secret note's copy, to tell it from the original. @param {Note} note */
export function shownTo({ copy_of, audience }) {
  if (!copy_of) return "";
  return audience ? listed(audience.map(nameOfReader).filter(Boolean)) : "all";
}

/** Empty for a label that is no character's. @param {string} label */
export function nameOfReader(label) {
  return /** @type {string} */ (state().characters[label.replace("character:", "")]?.name ?? "");
}
