/** The tables that this browser knows, and making new ones. */
import { stored } from "../stored.js";
import { withFallback } from "./connection.js";
import { inStore } from "./database.js";
import { request } from "./request.js";

/** @import { Api, GameInfo, State } from "../types.js" */
/** @typedef {{id: string, name: string, game: string, opened: string, archived?: boolean, unseated?: boolean}} Remembered */

/** Most recently opened first. */
export const remembered = stored("tables", /** @type {Remembered[]} */ ([]));

/** @param {State} state */
export function remember({ id, name, game, table: { archived } }) {
  const others = remembered.value.filter((table) => table.id !== id);
  remembered.value = [{ id, name, game, archived, opened: new Date().toISOString() }, ...others];
}

/** Add the tables that only this browser's cookies know of, since Safari clears all else after a week without a visit. */
export async function recallTables() {
  /** @type {Api["SeatedTables"]} */
  const { tables } = await request("/api/join/tables");
  const lost = tables.filter((table) => !remembered.value.some(({ id }) => id === table.id));
  if (lost.length)
    remembered.value = [...remembered.value, ...lost.map(({ at, ...table }) => ({ ...table, opened: at }))];
}

/** @param {string} id */
export function forget(id) {
  remembered.value = remembered.value.filter((table) => table.id !== id);
  dropCopy(id);
}

/** So that offline too, the table says that this browser has no seat. Opening it again clears the mark.
 * @param {string} id */
export function markUnseated(id) {
  remembered.value = remembered.peek().map((table) => (table.id === id ? { ...table, unseated: true } : table));
  dropCopy(id);
}

/** @param {string} id */
function dropCopy(id) {
  inStore("known", "readwrite", (store) => store.delete(IDBKeyRange.bound(id, `${id}:display`)));
}

/** From a file of the release, so that it is there with no network. @returns {Promise<GameInfo[]>} */
export async function loadGames() {
  const kept = stored("games", /** @type {GameInfo[] | null} */ (null));
  const fetching = request("/games.json").then(({ games }) => {
    kept.value = games;
    return games;
  });
  return withFallback(fetching, kept.value);
}

/**
 * Trade a token for the table's cookie, so that the page need not keep it. Resolves to the table's id.
 * @param {{id: string, token: string}} key
 */
export async function adoptTable({ id, token }) {
  await request(`/api/tables/${id}/cookie`, { method: "POST", headers: { Authorization: `Bearer ${token}` } });
  return id;
}

/** Resolves to its id. @param {string} name @param {string} game @param {boolean} onDevice */
export function createTable(name, game, onDevice) {
  return makeTable("/api/tables", { name, game, veil: true }, onDevice);
}

/** Resolves to the new table's id. @param {Blob} file @param {boolean} onDevice */
export function importTable(file, onDevice) {
  return makeTable("/api/import", file, onDevice);
}

/** @param {string} path @param {unknown} body @param {boolean} onDevice @returns {Promise<string>} */
async function makeTable(path, body, onDevice) {
  const made = await request(path, { body, onDevice });
  if (!onDevice) return adoptTable(made);
  import("../device/persistence.js").then(({ protectTables }) => protectTables());
  return made.id;
}
