/** The button in the table's header that opens the notes at hand, and a note as a sheet of paper. */
import { NoteText } from "../cards/card.js";
import { Dialog, Icon, openOverlay, toast } from "../controls/index.js";
import { html, useEffect, useState } from "../lib.js";
import { draft } from "../sync/index.js";
import { isOnScreen, onceEach, shownSince, useNotesAtHand } from "./at-hand.js";
import { nameOfReader, offersFor, ShowDialog } from "./showing.js";

/** @import { Note } from "./at-hand.js" */

const seenDraft = () => draft("notes-seen", 0);

/** The notes to list, with the `fresh` ones first. */
function useBoard() {
  const atHand = useNotesAtHand();
  const fresh = shownSince(seenDraft().value);
  return { fresh, notes: [...fresh, ...onceEach(atHand).filter(({ id }) => !fresh.some((note) => note.id === id))] };
}

export function Pinboard() {
  const [isOpen, setOpen] = useState(false);
  const { notes, fresh } = useBoard();
  useEffect(() => (isOpen ? openOverlay(html`<${Board} onClose=${() => setOpen(false)} />`) : undefined), [isOpen]);
  useEffect(() => {
    if (fresh.length) toast(`A note for you${fresh[0].title ? `: ${fresh[0].title}` : ""}. Tap the pin to read it.`);
  }, [fresh[0]?.id]);
  if (!notes.length) return null;
  return html`<button type="button" class="${fresh.length ? "primary" : "quiet"} square" onClick=${() => setOpen(true)}
    aria-label="Notes at hand${fresh.length ? `: ${fresh.length} new` : ""}"><${Icon} name="pin" /></button>`;
}

/** @param {{onClose: () => void}} props */
function Board({ onClose }) {
  const { notes, fresh } = useBoard();

  function close() {
    seenDraft().value = Math.max(seenDraft().value, ...fresh.map(({ seq }) => seq));
    onClose();
  }

  return html`<${Dialog} title="Notes at hand" onClose=${close} wide>
    ${notes.map((note) => html`<${Paper} key=${note.id} note=${note} isNew=${fresh.includes(note)} />`)}
    ${!notes.length && html`<p class="muted">Nothing is pinned. Every note is in the log.</p>`}
  <//>`;
}

/** @param {{note: Note, isNew: boolean}} props */
function Paper({ note, isNew }) {
  const [showing, setShowing] = useState(false);
  const readers = (note.audience ?? []).map(nameOfReader).filter(Boolean).join(", ");
  const tags = [
    isNew && "New",
    note.audience && (readers ? `Secret: ${readers}` : "Secret"),
    isOnScreen(note) && "On the screen",
  ];
  return html`<article class="handout result-paper column" aria-label=${note.title ?? "A note"}>
    ${note.title && html`<h3 dir="auto">${note.title}</h3>`}
    <${NoteText} text=${note.text} />
    <footer class="row">
      <span class="row grow"><small class="muted"><bdi>${note.author}</bdi></small>${tags.map((tag) => tag && html`<bdi class="tag">${tag}</bdi>`)}</span>
      ${offersFor(note, () => setShowing(true)).map(
        ({ icon, name, run }) =>
          html`<button type="button" class="tool" onClick=${run}><${Icon} name=${icon} />${name}</button>`,
      )}
    </footer>
    ${showing && html`<${ShowDialog} note=${note} onClose=${() => setShowing(false)} />`}
  </article>`;
}
