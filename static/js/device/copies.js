/** When a copy of each table on this device was last saved. */
import { stored } from "../stored.js";

const AGES = /** @type {const} */ ([
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
]);

/** The table made for each game's demo evening, which needs no copy. */
export const demos = stored("demos", /** @type {Record<string, string>} */ ({}));

/** @param {string} table */
export function lastCopy(table) {
  return stored(`copy:${table}`, /** @type {{at: number, seq: number, imported?: boolean} | null} */ (null));
}

/** @param {string} table @param {number} seq */
export function noteCopy(table, seq, at = Date.now(), imported = false) {
  lastCopy(table).value = { at, seq, imported };
}

/** "Last copy saved 3 days ago". @param {string} table */
export function ageOfCopy(table) {
  const copy = lastCopy(table).value;
  if (!copy) return "No copy saved yet";
  const age = Date.now() - copy.at;
  const [unit, length] = AGES.find(([, each]) => age >= each) ?? [];
  const when = unit ? new Intl.RelativeTimeFormat("en").format(-Math.floor(age / (length ?? 1)), unit) : "just now";
  return `${copy.imported ? "Imported from a copy" : "Last copy"} saved ${when}`;
}
