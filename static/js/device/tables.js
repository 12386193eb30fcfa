/** What the home page does with tables on this device: the demo, imports, and the list. */
import { forget, remembered, request } from "../sync/index.js";
import { demos, noteCopy } from "./copies.js";
import { isOnDevice } from "./place.js";
import { readHeadings } from "./records.js";

/** Resolves to the id of a game's played evening, which is played only once. @param {string} game */
export async function demoTable(game) {
  if (!remembered.value.some(({ id }) => id === demos.value[game])) {
    const { id } = await request("/api/demo", { body: { game }, onDevice: true });
    demos.value = { ...demos.value, [game]: id };
  }
  return demos.value[game];
}

/** The file that a table was imported from is its first saved copy. @param {string} id @param {File} file */
export function noteImport(id, file) {
  // The import has succeeded whether or not this does.
  return request(`/api/tables/${id}`).then(({ seq }) => noteCopy(id, seq, file.lastModified, true), console.warn);
}

/** The list of tables is in localStorage, which a browser may lose while it keeps the tables, or the other way round. */
export async function listStoredTables() {
  // Listed before the read, so that a table made during it is not forgotten.
  const listed = remembered.value.map(({ id }) => id).filter(isOnDevice);
  const headings = await readHeadings();
  const lost = listed.filter((id) => !headings.some((heading) => heading.id === id));
  const unlisted = headings.filter(({ id }) => !remembered.value.some((table) => table.id === id));
  lost.forEach(forget);
  const found = unlisted.map(({ id, name, game, archived, at }) => ({ id, name, game, archived, opened: at }));
  if (found.length) remembered.value = [...remembered.value, ...found];
}
