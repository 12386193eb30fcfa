/** The notes that are pinned or on the shared screen, however old, and those that the GM has just shown. */
import { useEffect, useState } from "../lib.js";
import { actionOf, isCorrection, standingEntries } from "../results/entry.js";
import { inStore } from "../sync/database.js";
import { entries, isGm, state, trouble, useFetched } from "../sync/index.js";

/** @import { Api, Entry } from "../types.js" */
/** @typedef {Api["StandingNote"]} Note */

/** @param {Entry} entry @returns {Note} */
export function noteOf(entry) {
  const { id, seq, author, audience, text = "", action } = entry;
  return { id, seq, author: author.name, title: actionOf(entry).title, text, audience, copy_of: action.copy_of };
}

/** @param {{id: string}} note */
export const isPinned = ({ id }) => id in (state().table.pinned ?? {});

/** @param {{id: string}} note */
export const isOnScreen = ({ id }) => id === state().table.on_screen;

/** The loaded log is read first, since it also has what waits to be sent. A copy of the rest is kept for offline. */
export function useNotesAtHand() {
  const { id, table, you, seating } = state();
  const ids = [...new Set([...Object.keys(table.pinned ?? {}), table.on_screen].filter(Boolean))];
  const loaded = new Map(entries.value.map((entry) => [entry.id, entry]));
  const corrected = entries.value.findLast((entry) => entry.kind === "secret" || isCorrection(entry))?.seq;
  const { answer } = useFetched(ids.length ? "/notes" : null, [...ids, corrected, seating, !trouble.value].join());
  const [kept, setKept] = useState(/** @type {Note[]} */ ([]));
  // The key lies in the range that is dropped when the table is forgotten.
  const key = `${id}:at-hand:${you.role}`;
  /** @type {Note[]} */
  const older = answer ? [...answer.pinned, answer.on_screen].filter(Boolean) : kept;

  useEffect(() => {
    if (answer || !ids.length) inStore("known", "readwrite", (store) => store.put(ids.length ? older : [], key));
    else inStore("known", "readonly", (store) => store.get(key)).then((notes) => setKept(notes ?? []));
  }, [answer, key, ids.length > 0]);

  const notes = ids.flatMap((wanted) => {
    const entry = loaded.get(wanted);
    if (!entry) return older.find((note) => note.id === wanted) ?? [];
    return entry.text && !entry.undone ? noteOf(entry) : [];
  });
  return notes.sort((a, b) => b.seq - a.seq);
}

/** Of a note and the copies that were shown, the one on the shared screen, or else the first that was written.
 * @param {Note[]} notes Newest first. */
export function onceEach(notes) {
  const originOf = (/** @type {Note} */ { id, copy_of }) => copy_of ?? id;
  return notes.filter((note) => {
    const alike = notes.filter((each) => originOf(each) === originOf(note));
    return note === (alike.find(isOnScreen) ?? alike.at(-1));
  });
}

/** The notes after entry `seen` that the GM has meant for this device, newest first. @param {number} seen */
export function shownSince(seen) {
  const fresh = isGm()
    ? []
    : standingEntries().filter(({ seq, text, author }) => seq > seen && text && author.role === "gm");
  return fresh
    .map(noteOf)
    .filter(({ title, copy_of, audience }) => title || copy_of || audience)
    .reverse();
}
