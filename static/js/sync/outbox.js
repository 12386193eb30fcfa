/**
 * Every action is kept here before it is sent, and until the server has answered for it. They go one at a time, in
 * order. Sending one twice does no harm, from this tab or another, since the server knows it by its id.
 */
import { hasEngine } from "../device/engine.js";
import { isOnDevice } from "../device/place.js";
import { signal } from "../lib.js";
import { route } from "../router.js";
import { backOff, trackingTrouble, trouble } from "./connection.js";
import { inStore } from "./database.js";
import { entries, mirrored, takeReceipt } from "./mirror.js";
import { ApiError, request } from "./request.js";
import { remembered } from "./tables.js";

/** @import { Action, Entry, LateHand, Signal } from "../types.js" */
/**
 * @typedef {object} OutboxItem An action on its way.
 * @property {string} table
 * @property {Action & {id: string}} action
 * @property {string} at When it was entered.
 * @property {number} [place] Its key in the store. It has none where the browser would not keep it.
 * @property {boolean} [confirmed] Its player has said to send it, however old it is.
 * @property {{message: string, overrulable: boolean, lateHands?: LateHand[]}} [refusal] A refused item is not sent
 *   again, but stays until it is discarded.
 */

// How long a screen waits for the answer before it moves on, in milliseconds.
const PATIENCE = 5000;
const PATIENCE_IN_TROUBLE = 500;
const PATIENCE_WITH_ENGINE = 1500;
const TIMEOUT = 15_000;
// After as long a gap, the table begins a new session.
const TOO_OLD = 6 * 60 * 60 * 1000;

/** Every table's, oldest first. @type {Signal<OutboxItem[]>} */
export const outbox = signal([]);

/** The screens that still wait for an answer, by action id.
 * @type {Map<string, {resolve: (entry: Entry | null) => void, reject: (error: unknown) => void}>} */
export const senders = new Map();

/** Why the first item could not be sent. @type {Signal<ApiError | null>} */
export const holdUp = signal(null);

/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
/** @typedef {{onDevice: boolean, emptying?: Promise<void>, failures: number, retry: number}} Line */
/** The server and the engine each have a queue, so that neither waits for the other. @type {Line[]} */
const lines = [false, true].map((onDevice) => ({ onDevice, failures: 0, retry: 0 }));

/**
 * Resolves to the action's entry, or to null once it is clear that it must wait. Throws if it is refused before then.
 * @param {string} table
 * @param {OutboxItem["action"]} action
 * @returns {Promise<Entry | null>}
 */
export function post(table, action) {
  return new Promise((resolve, reject) => {
    senders.set(action.id, { resolve, reject });
    add({ table, action, at: new Date().toISOString() }).then(() => {
      setTimeout(() => leaveQueued(action.id), patienceAt(table));
      return flush();
    });
  });
}

/** A screen waits less for a server where the engine can give a provisional result. @param {string} table */
function patienceAt(table) {
  if (hasEngine.value && !isOnDevice(table)) return trouble.value ? 0 : PATIENCE_WITH_ENGINE;
  return trouble.value ? PATIENCE_IN_TROUBLE : PATIENCE;
}

/** Put a refused or stale action at the end of the line again. @param {OutboxItem} item @param {Partial<Action>} [changes] */
export async function resend(item, changes) {
  await add({ table: item.table, action: { ...item.action, ...changes }, at: item.at, confirmed: true });
  await discard(item);
  await flush();
}

/** @param {OutboxItem} item */
export function discard(item) {
  return change(async () => {
    const { place } = item;
    if (place) await inStore("outbox", "readwrite", (store) => store.delete(place));
    return outbox.value.filter((other) => !isSame(other, item));
  });
}

/** Send what waits. Resolves when nothing does, or when the server cannot take more for now. */
export function flush() {
  for (const line of lines) {
    clearTimeout(line.retry);
    line.emptying ??= empty(line).finally(() => {
      line.emptying = undefined;
    });
  }
  return Promise.all(lines.map((line) => line.emptying));
}

/** Pick up what was left before a reload, or by another tab, and send it. */
export async function resume() {
  await reread();
  flush();
}

/** @param {Line} line */
async function empty(line) {
  // A table where this browser has lost its seat must not hold up the others.
  const barred = new Set();
  /** @param {OutboxItem} item */
  const isDue = ({ table, refusal }) => !refusal && !barred.has(table) && isKnown(table);
  const next = () => itemsIn(line).find(isDue);
  await lastChange;
  for (let item = next(); item; item = next()) {
    try {
      await deliver(item);
      line.failures = 0;
      holdUp.value = null;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.passing) return waitAndRetry(line, error);
      if (error.unseated && !senders.has(item.action.id)) barred.add(item.table);
      else await refuse(item, error);
    }
  }
}

/** What waits for a table that was forgotten is kept, in case it is joined again. @param {string} table */
function isKnown(table) {
  return mirrored.value?.id === table || remembered.value.some(({ id }) => id === table);
}

/** @param {OutboxItem} item */
async function deliver(item) {
  // A table on the device cannot have moved on meanwhile.
  if (!isOnDevice(item.table)) await checkNotStale(item);
  const sending = request(`/api/tables/${item.table}/entries?patch=true`, { body: item.action, timeout: TIMEOUT });
  const receipt = await (route.value[1] === item.table ? trackingTrouble(sending) : sending);
  await takeReceipt(receipt);
  answer(item.action.id)?.resolve(receipt.entry);
  await discard(item);
}

/** What was left waiting on another evening is refused here, so that its player decides. @param {OutboxItem} item */
async function checkNotStale({ table, action, at, confirmed }) {
  if (confirmed || Date.now() - Date.parse(at) < TOO_OLD || entries.value.some(({ id }) => id === action.id)) return;
  // While the server is away, it goes on waiting like any other.
  await request(`/api/tables/${table}/entries/0`, { timeout: TIMEOUT });
  const day = new Date(at).toLocaleDateString(undefined, { weekday: "long", day: "numeric", month: "long" });
  throw new ApiError(`This has waited on this device since ${day}. Send it now only if it should still count.`, 409);
}

/** A screen that still waits keeps the action and shows why. The outbox keeps any other, and every late hand, since its
 * pad is gone. @param {OutboxItem} item @param {ApiError} error */
async function refuse(item, error) {
  const { message, overrulable, lateHands } = error;
  const screen = answer(item.action.id);
  const refused = { ...item, refusal: { message, overrulable, lateHands } };
  if (screen && !lateHands.length) await discard(item);
  else {
    await change(async () => {
      if (refused.place) await inStore("outbox", "readwrite", (store) => store.put(refused));
      return outbox.value.map((other) => (isSame(other, item) ? refused : other));
    });
  }
  screen?.reject(error);
}

/** @param {Line} line @param {ApiError} error */
async function waitAndRetry(line, error) {
  if (line.onDevice === isOnDevice(route.value[1] ?? "")) holdUp.value = error;
  line.retry = setTimeout(resume, backOff(line.failures++));
  for (const item of itemsIn(line)) {
    if (isStoredNowhere(item)) await refuse(item, error);
    else leaveQueued(item.action.id);
  }
}

/** @param {Line} line */
function itemsIn(line) {
  return outbox.value.filter(({ table }) => isOnDevice(table) === line.onDevice);
}

/** On the device such an action is never called recorded, so its hand stays on the pad. @param {OutboxItem} item */
function isStoredNowhere({ table, place }) {
  return isOnDevice(table) && !place;
}

/** Tell each screen that its action is kept, so that it clears its draft and the hand is not entered twice. */
function stopWaiting() {
  for (const { action } of outbox.value) leaveQueued(action.id);
}

/** @param {string} id */
function leaveQueued(id) {
  if (!senders.has(id) || outbox.value.some((item) => item.action.id === id && isStoredNowhere(item))) return;
  answer(id)?.resolve(null);
  // `queued` depends on `senders` too, which is no signal.
  outbox.value = [...outbox.value];
}

/** Each screen is answered once. @param {string} id */
function answer(id) {
  const screen = senders.get(id);
  senders.delete(id);
  return screen;
}

/** @param {OutboxItem} item */
function add(item) {
  return change(async () => {
    const place = await inStore("outbox", "readwrite", (store) => store.add(item));
    return [...outbox.value, { ...item, ...(place && { place }) }];
  });
}

function reread() {
  return change(async () => {
    const kept = await inStore("outbox", "readonly", (store) => store.getAll());
    const hasUnkept = outbox.value.some((item) => !item.place);
    return kept && !hasUnkept ? kept : outbox.value;
  });
}

/** Changes run one at a time, so that the list and the store agree. @param {() => Promise<OutboxItem[]>} changed */
function change(changed) {
  lastChange = lastChange.then(async () => {
    outbox.value = await changed();
  });
  return lastChange;
}

/** @param {OutboxItem} one @param {OutboxItem} other */
function isSame(one, other) {
  return one === other || (one.place !== undefined && one.place === other.place);
}

addEventListener("online", resume);
addEventListener("pagehide", stopWaiting);
document.addEventListener("visibilitychange", () => (document.hidden ? stopWaiting() : resume()));
addEventListener("beforeunload", (event) => {
  if (outbox.value.some((item) => !item.place)) event.preventDefault();
});
