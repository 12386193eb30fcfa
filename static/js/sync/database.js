/** This browser's IndexedDB: the outbox, and the last that was known of each table. */

/** @import { Json } from "../types.js" */

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    // A new version of this layout must carry the outbox over.
    const asked = indexedDB.open("deckhand", 1);
    asked.onupgradeneeded = () => {
      asked.result.createObjectStore("outbox", { keyPath: "place", autoIncrement: true });
      asked.result.createObjectStore("known");
    };
    asked.onsuccess = () => resolve(asked.result);
    asked.onerror = () => reject(asked.error);
  });
}

/**
 * Make one request of a store. Resolves to its result once that is committed, or to null if storage is blocked or full.
 * @param {"outbox" | "known"} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<Json>}
 */
export async function inStore(name, mode, use, triesLeft = 1) {
  try {
    opening ??= open();
    const transaction = (await opening).transaction(name, mode);
    const asked = use(transaction.objectStore(name));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    // A phone may close the connection while the page sleeps.
    opening = null;
    if (triesLeft) return inStore(name, mode, use, triesLeft - 1);
    console.warn(`Could not use this browser's ${name} store.`, error);
    return null;
  }
}
