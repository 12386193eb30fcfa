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
  let kept = signals.get(key);
  if (!kept) {
    const first = read(key) ?? initial;
    /** @type {unknown} */
    let last = first;
    kept = signal(first);
    kept.subscribe((value) => {
      if (value !== last) write(key, value);
      last = value;
    });
    signals.set(key, kept);
  }
  return /** @type {Signal<T>} */ (kept);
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
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch (error) {
    console.warn(`Could not keep ${key} for after a reload.`, error);
  }
}
