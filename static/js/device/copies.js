/** What stands between a table on this device and its loss: the browser's promise to keep it, and a saved copy. */
import { toast } from "../controls/index.js";
import { signal } from "../lib.js";
import { stored } from "../stored.js";

const AGES = /** @type {const} */ ([
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
]);

/** The table made for each game's demo evening, which needs no copy. */
export const demos = stored("demos", /** @type {Record<string, string>} */ ({}));

/** Whether the browser has promised not to clear this site's storage. Null until it has said. */
export const isPersistent = signal(/** @type {boolean | null} */ (null));

/** Plain http has no `navigator.storage`. @param {"persisted" | "persist"} question */
async function askBrowser(question) {
  isPersistent.value = (await navigator.storage?.[question]().catch(() => false)) ?? false;
  return isPersistent.value;
}

askBrowser("persisted");

/** Firefox asks its user first. */
export async function protectTables() {
  if (!(await askBrowser("persist"))) toast("This browser has not promised to keep tables. The menu tells what to do.");
}

/** @param {string} table */
export function lastCopy(table) {
  return stored(`copy:${table}`, /** @type {{at: number, seq: number} | null} */ (null));
}

/** @param {string} table @param {number} seq */
export function noteCopy(table, seq) {
  lastCopy(table).value = { at: Date.now(), seq };
}

/** "Last copy saved 3 days ago". @param {string} table */
export function ageOfCopy(table) {
  const copy = lastCopy(table).value;
  if (!copy) return "No copy saved yet";
  const age = Date.now() - copy.at;
  const [unit, length] = AGES.find(([, each]) => age >= each) ?? [];
  const when = unit ? new Intl.RelativeTimeFormat("en").format(-Math.floor(age / (length ?? 1)), unit) : "just now";
  return `Last copy saved ${when}`;
}
