/**
 * The device's tables in IndexedDB. docs/data.md has the format, which every later release must go on reading.
 * Only the worker writes. The home page reads the headings.
 */
import { Failure } from "./failure.js";

/**
 * @typedef {[table: string, collection: string, key: string]} Address
 * @typedef {{table: string, collection: string, key: string, json: string | null}} StoredRecord Null once deleted.
 * @typedef {object} Heading
 * @property {string} id
 * @property {number} revision Goes up by one with each commit.
 * @property {(Address[] | null)[]} changed What the latest commits wrote, oldest first. Null where that was a lot.
 * @property {string} name @property {string} game @property {boolean} archived
 * @property {string} at The time of the latest commit.
 * @typedef {object} Index What Python needs to find a table's first `count` entries, so that they need not all be read.
 * @property {number} count @property {string} columns @property {string} rows
 */

const FORMAT = 1;
const COMMITS_LISTED = 20;
const MOST_LISTED = 100;
// Opening a table reads about this many of its latest entries.
const LATEST = 60;

/** Another tab has written to the table since this one last read it. */
export class Conflict extends Error {}

/** @type {Promise<IDBDatabase> | null} */
let opening = null;
let hasOpened = false;

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const asked = indexedDB.open("deckhand-tables", FORMAT);
  asked.onupgradeneeded = () => {
    asked.result.createObjectStore("tables", { keyPath: "id" });
    asked.result.createObjectStore("records", { keyPath: ["table", "collection", "key"] });
    asked.result.createObjectStore("scratch");
  };
  const database = await result(asked);
  // Or a later release could never upgrade it.
  database.onversionchange = () => database.close();
  hasOpened = true;
  return database;
}

/** @template T @param {IDBRequest<T>} asked @returns {Promise<T>} */
function result(asked) {
  return new Promise((resolve, reject) => {
    asked.onsuccess = () => resolve(asked.result);
    asked.onerror = () => reject(asked.error);
  });
}

/**
 * Resolves to what `use` does, once its transaction is complete. Throws a Conflict or a Failure.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Record<"tables" | "records" | "scratch", IDBObjectStore>) => Promise<T>} use
 * @returns {Promise<T>}
 */
async function transact(mode, use, triesLeft = 1) {
  /** @type {IDBTransaction | undefined} */
  let begun;
  try {
    opening ??= open();
    const transaction = (await opening).transaction(["tables", "records", "scratch"], mode, { durability: "strict" });
    begun = transaction;
    const complete = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [tables, records, scratch] = ["tables", "records", "scratch"].map((name) => transaction.objectStore(name));
    return (await Promise.all([use({ tables, records, scratch }), complete]))[0];
  } catch (error) {
    try {
      begun?.abort();
    } catch {
      // It has ended already.
    }
    if (error instanceof Conflict) throw error;
    const name = error instanceof Error ? error.name : "";
    if (name === "QuotaExceededError") throw new Failure("full", error);
    // A phone may close the connection while the page sleeps. A commit that did land is a Conflict the second time.
    opening = null;
    if (triesLeft) return transact(mode, use, triesLeft - 1);
    throw new Failure(name === "VersionError" ? "newer" : hasOpened ? "lost" : "blocked", error);
  }
}

/** @returns {Promise<Heading[]>} */
export function readHeadings() {
  return transact("readonly", ({ tables }) => result(tables.getAll()));
}

/**
 * A table's records: only those changed since `revision` where that is known, and else `whole`.
 * With an `index`, the whole lacks the older entries.
 * @param {string} id
 * @param {number} [revision]
 * @returns {Promise<{revision: number, whole: boolean, found: StoredRecord[], index?: Index}>}
 */
export function readSince(id, revision) {
  return transact("readonly", async ({ tables, records, scratch }) => {
    /** @type {Heading | undefined} */
    const heading = await result(tables.get(id));
    if (!heading) return { revision: 0, whole: true, found: [] };
    const behind = heading.revision - (revision ?? -Infinity);
    const missed = behind > 0 ? heading.changed.slice(-behind) : [];
    if (missed.length !== behind || missed.includes(null)) {
      /** @type {Index | undefined} */
      const index = await result(scratch.get(indexKey(id)));
      const found = await (index ? allButOlder(records, id, index.count) : result(records.getAll(allOf(id))));
      return { revision: heading.revision, whole: true, found, index };
    }
    const reading = /** @type {Address[]} */ (missed.flat()).map(async (address) => {
      const [table, collection, key] = address;
      return (await result(records.get(address))) ?? { table, collection, key, json: null };
    });
    return { revision: heading.revision, whole: false, found: await Promise.all(reading) };
  });
}

/** @param {IDBObjectStore} records @param {string} id @param {number} indexed @returns {Promise<StoredRecord[]>} */
async function allButOlder(records, id, indexed) {
  const around = [IDBKeyRange.bound([id], [id, "entries"]), IDBKeyRange.bound([id, "entries", []], [id, []])];
  const others = (await Promise.all(around.map((range) => result(records.getAll(range))))).flat();
  const end = JSON.parse(others.find(({ collection }) => collection === "tables").json).last_seq + 1;
  const first = Math.max(Math.min(indexed, end - LATEST), 0);
  const keys = Array.from({ length: end - first }, (_, offset) => String(first + offset));
  return [...others, ...(await entriesAt(records, id, keys))];
}

/** @param {IDBObjectStore} records @param {string} id @param {string[]} keys @returns {Promise<StoredRecord[]>} */
async function entriesAt(records, id, keys) {
  return (await Promise.all(keys.map((key) => result(records.get([id, "entries", key]))))).filter(Boolean);
}

/** These entries, or with no `keys`, all. @param {string} id @param {string[]} [keys] @returns {Promise<StoredRecord[]>} */
export function readEntries(id, keys) {
  const all = IDBKeyRange.bound([id, "entries"], [id, "entries", []]);
  return transact("readonly", ({ records }) => (keys ? entriesAt(records, id, keys) : result(records.getAll(all))));
}

/** Where a table's Index is kept among the scratch. @param {string} id */
export function indexKey(id) {
  return `index ${id}`;
}

/**
 * Store one request's changes to a table, all or none, unless another tab has written since `revision`.
 * @param {string} id
 * @param {number} revision
 * @param {StoredRecord[]} changes
 * @param {Pick<Heading, "name" | "game" | "archived"> | null} label Null if the table is deleted.
 */
export function commit(id, revision, changes, label) {
  return transact("readwrite", async ({ tables, records, scratch }) => {
    /** @type {Heading | undefined} */
    const before = await result(tables.get(id));
    if ((before?.revision ?? 0) !== revision) throw new Conflict();
    if (!label) {
      tables.delete(id);
      scratch.delete(indexKey(id));
      records.delete(allOf(id));
      return;
    }
    for (const record of changes) {
      if (record.json === null) records.delete([id, record.collection, record.key]);
      else records.put(record);
    }
    const listed = changes.length > MOST_LISTED ? null : changes.map(({ collection, key }) => [id, collection, key]);
    const changed = [...(before?.changed ?? []), listed].slice(-COMMITS_LISTED);
    tables.put({ ...label, id, revision: revision + 1, changed, at: new Date().toISOString() });
  });
}

/** Scratch values can always be made again, so a failure to read or write one is ignored. @param {string} key */
export function readScratch(key) {
  return transact("readonly", ({ scratch }) => result(scratch.get(key))).catch(() => undefined);
}

/** @param {string} key @param {unknown} value */
export function writeScratch(key, value) {
  return transact("readwrite", ({ scratch }) => result(scratch.put(value, key))).catch(() => undefined);
}

/** The keys of all a table's records. An array sorts after every string. @param {string} id */
function allOf(id) {
  return IDBKeyRange.bound([id], [id, []]);
}
