/** This device's copy of the open table: its state and the end of its log, as the server last gave them. */
import { isOnDevice } from "../device/place.js";
import { batch, effect, signal } from "../lib.js";
import { trackingTrouble, trouble, withFallback } from "./connection.js";
import { inStore } from "./database.js";
import { request } from "./request.js";
import { markUnseated, remember } from "./tables.js";

/** @import { Entry, Signal, State, StatePatch } from "../types.js" */
/** @typedef {{state: State, entries: Entry[], more: boolean}} Copy */

const PAGE = 40;
const MOST_KEPT = 200;
const MOST_FETCHED = 1000;
const TIMEOUT = 15_000;

/** @type {Signal<State | null>} */
export const mirrored = signal(null);
/** The newest entries, oldest first. @type {Signal<Entry[]>} */
export const entries = signal([]);
export const hasEarlier = signal(false);

/** The open table. Changes can be added only to a copy that is `fresh`. Opening a table makes a new object, so that
 * an answer for the old one can be recognised and dropped. */
let opened = { id: "", asDisplay: false, fresh: false };
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();
/** @type {Promise<void> | null} */
let nextCatchUp = null;
let keeping = 0;

effect(() => {
  if (!trouble.value?.unseated) return;
  clearTimeout(keeping);
  markUnseated(opened.id);
});

/** @param {string} [rest] */
export function tablePath(rest = "") {
  return pathAt(opened, rest);
}

/** @param {typeof opened} table @param {string} rest */
function pathAt({ id, asDisplay }, rest) {
  return `/api/tables/${id}${rest}${asDisplay ? `${rest.includes("?") ? "&" : "?"}as=display` : ""}`;
}

/** @param {typeof opened} table */
function keyOf({ id, asDisplay }) {
  return asDisplay ? `${id}:display` : id;
}

/** Open a table from the server, or as it was last known. @param {string} id @param {boolean} asDisplay */
export async function mirror(id, asDisplay) {
  const table = { id, asDisplay, fresh: false };
  opened = table;
  trouble.value = null;
  /** @type {Copy | null} */
  let fetched = null;
  const fetching = async () => {
    fetched = await fetchCopy(table, PAGE);
    return fetched;
  };
  const kept = inStore("known", "readonly", (store) => store.get(keyOf(table))).then(withDefaults);
  // The engine takes a moment to start, and the pad need not wait for it.
  const copy = (isOnDevice(id) && (await kept)) || (await withFallback(fetching(), kept));
  if (table !== opened) return;
  table.fresh = copy === fetched;
  show(copy);
  remember(copy.state);
}

/** A copy that release 0.1.0 kept has no `calls`, `drawers` or `you.decks`. @param {Copy | null} copy @returns {Copy | null} */
function withDefaults(copy) {
  if (!copy || copy.state.drawers) return copy;
  const { characters, decks, you } = copy.state;
  const drawers = Object.entries(characters).map(([character, { name }]) => {
    const deck = Object.keys(decks).find((id) => decks[id].owner === character) ?? null;
    return { character, name, deck, npc: false, condition: null };
  });
  return { ...copy, state: { ...copy.state, calls: {}, drawers, you: { ...you, decks: Object.keys(decks) } } };
}

/** Fetch what has happened since this device last looked. Calls that come while one waits share it. */
export function catchUp() {
  nextCatchUp ??= inTurn(async () => {
    nextCatchUp = null;
    // An action's own answer may land meanwhile, and then this one is out of date.
    while (!(await tryCatchingUp()));
  });
  return nextCatchUp;
}

/** Whether the copy is already as the server says that the table is. @param {{seq: number, seating: number}} news */
export function isUpToDate({ seq, seating }) {
  return opened.fresh && mirrored.value?.seq === seq && mirrored.value.seating === seating;
}

/** After a break in contact the server may have been restored from a backup, so everything is read again. */
export function distrustCopy() {
  opened.fresh = false;
}

/** Take the answer to an action. @param {{state: State | StatePatch, entry: Entry}} receipt */
export async function takeReceipt({ state, entry }) {
  const known = mirrored.value;
  if (known?.id !== state.id || opened.id !== state.id) return;
  const isOnlyNews = state.seq === known.seq + 1 && entry.position === state.seq && state.seating === known.seating;
  const fits = !opened.asDisplay && (opened.fresh || !("since" in state));
  if (isOnlyNews && fits) show({ state: updated(known, state), entries: merged([entry]), more: hasEarlier.value });
  // The action is stored whether or not this works, and the stream will try again.
  else await catchUp().catch(() => {});
}

/** Take other devices' entries from the stream, if they are all that the copy lacks.
 * @param {{state: StatePatch, entries: Entry[]}} news */
export function takeNews({ state: patch, entries: fresh }) {
  const known = mirrored.value;
  if (!opened.fresh || known?.id !== patch.id || known.seq !== patch.since) return;
  const state = updated(known, patch);
  if (sightOf(state) === sightOf(known)) show({ state, entries: merged(fresh), more: hasEarlier.value });
}

/** Add the page before the oldest loaded entry. */
export function loadEarlier() {
  return inTurn(async () => {
    const table = opened;
    const page = await request(tablePath(`/entries?before=${entries.value[0].seq}&limit=${PAGE}`), {
      timeout: TIMEOUT,
    });
    if (table !== opened) return;
    batch(() => {
      entries.value = merged(page.entries);
      hasEarlier.value = page.more;
    });
  });
}

/** One fetch at a time, so that an old answer never lands on a newer one. @param {() => Promise<void>} job */
function inTurn(job) {
  const turn = lastTurn.then(job);
  lastTurn = turn.catch(() => {});
  return turn;
}

async function tryCatchingUp() {
  const [table, known] = [opened, mirrored.value];
  if (known?.id !== table.id) return true;
  const changed = table.fresh && (await fetchChanges(table, known));
  const copy = changed || (await fetchCopy(table, Math.min(Math.max(entries.value.length, PAGE), MOST_KEPT)));
  if (table !== opened) return true;
  if (known !== mirrored.value) return false;
  table.fresh = true;
  show(copy);
  return true;
}

/** Null when everything must be read again: too much was missed, or this device may now see other secrets.
 * @param {typeof opened} table @param {State} known @returns {Promise<Copy | null>} */
async function fetchChanges(table, known) {
  const path = pathAt(table, `/changes?after=${known.seq}&patch=true`);
  const changes = await trackingTrouble(request(path, { timeout: TIMEOUT }));
  const state = updated(known, changes.state);
  if (!changes.complete || sightOf(state) !== sightOf(known)) return null;
  const oldest = entries.value[0]?.seq ?? 1;
  // Correcting an entry changes the running totals of the entries after it.
  if (changes.entries.some((/** @type {Entry} */ { seq }) => seq < known.seq)) {
    return fetchCopy(table, Math.min(state.seq - oldest + 1, MOST_FETCHED), state);
  }
  const loaded = changes.entries.filter((/** @type {Entry} */ entry) => entry.seq >= oldest);
  return { state, entries: merged(loaded), more: hasEarlier.value };
}

/** The state that was `sent`, with whatever it leaves out as it is `known`.
 * @param {State} known @param {State | StatePatch} sent @returns {State} */
function updated(known, sent) {
  if (!("since" in sent)) return { ...known, ...sent };
  const { since: _, characters, decks, ...rest } = sent;
  return {
    ...known,
    ...rest,
    characters: { ...known.characters, ...characters },
    decks: { ...known.decks, ...decks },
  };
}

/** What decides which entries this device may read. Those about a character are secret while it is offstage.
 * @param {State} state */
function sightOf({ seating, you, table, characters }) {
  const cast = Object.entries(characters).map(([id, { veiled }]) => [id, Boolean(veiled)]);
  return JSON.stringify([seating, you.role !== "gm" && [table.veil, cast]]);
}

/** @param {typeof opened} table @param {number} limit @param {State} [fetched] @returns {Promise<Copy>} */
async function fetchCopy(table, limit, fetched) {
  const get = (/** @type {string} */ rest) => trackingTrouble(request(pathAt(table, rest), { timeout: TIMEOUT }));
  const state = fetched ?? (await get(""));
  return { state, ...(await get(`/entries?before=${state.seq + 1}&limit=${limit}`)) };
}

/** @param {Entry[]} fresh */
function merged(fresh) {
  const bySeq = new Map([...entries.value, ...fresh].map((entry) => [entry.seq, entry]));
  return [...bySeq.values()].sort((a, b) => a.seq - b.seq);
}

/** @param {Copy} copy */
function show(copy) {
  const { name, archived } = copy.state.table;
  if (name !== mirrored.value?.name || archived !== mirrored.value?.table.archived) remember(copy.state);
  batch(() => {
    mirrored.value = copy.state;
    entries.value = copy.entries;
    hasEarlier.value = copy.more;
  });
  const key = keyOf(opened);
  const kept = { ...copy, entries: copy.entries.slice(-MOST_KEPT), more: copy.more || copy.entries.length > MOST_KEPT };
  // Stored after a delay, so that the result is drawn first.
  clearTimeout(keeping);
  keeping = setTimeout(() => inStore("known", "readwrite", (store) => store.put(kept, key)), 100);
}
