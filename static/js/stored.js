/** Signals that outlive a reload. */
import { signal } from "./lib.js";

/** @import { Signal } from "./types.js" */

const PREFIX = "deckhand:";

/** @type {Map<string, Signal<unknown>>} */
const signals = new Map();

/**
 * The one signal for `key`, kept in localStorage. Where storage is blocked or full it lasts until the page closes.
 * @template T
 * @param {string} key
 * @param {T} initial
 * @returns {Signal<T>}
 */
export function stored(key, initial) {
  if (!signals.has(key)) signals.set(key, keptSignal(key, initial));
  return /** @type {Signal<T>} */ (signals.get(key));
}

/** A handler that gives a signal its new value. @template T @param {Signal<T>} kept */
export function setter(kept) {
  return (/** @type {T} */ value) => {
    kept.value = value;
  };
}

/** Replace some fields of a signal's object. @template T @param {Signal<T>} kept @param {Partial<T>} changes */
export function patch(kept, changes) {
  kept.value = { ...kept.value, ...changes };
}

/** Forget everything whose key starts with `start`. Reload afterwards. @param {string} start */
export function dropStored(start) {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX + start)) localStorage.removeItem(key);
  }
}

/** Going back to `initial` frees the key. @param {string} key @param {unknown} initial */
function keptSignal(key, initial) {
  let saved = read(key) ?? initial;
  const kept = signal(saved);
  kept.subscribe((value) => {
    if (value !== saved) write(key, value === initial ? null : value);
    saved = value;
  });
  // Without this a second tab would write its stale copy over the first one's.
  addEventListener("storage", (event) => {
    if (event.key !== PREFIX + key) return;
    saved = read(key) ?? initial;
    kept.value = saved;
  });
  return kept;
}

/** @param {string} key @returns {unknown} */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch (error) {
    console.warn(`Could not keep ${key} for after a reload.`, error);
  }
}
