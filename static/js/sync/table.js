/** The open table, as screens use it. */
import { listenOnDevice } from "../device/listening.js";
import { isOnDevice } from "../device/place.js";
import { computed, effect, signal } from "../lib.js";
import { route } from "../router.js";
import { stored } from "../stored.js";
import { trouble } from "./connection.js";
import { entries, mirror, mirrored, tablePath } from "./mirror.js";
import { outbox, post, resume, senders } from "./outbox.js";
import { loadViewsAhead } from "./release.js";
import { newId, request } from "./request.js";
import { listen } from "./stream.js";
import { withWaiting } from "./unsent.js";
import { stayAwake } from "./wake-lock.js";

/** @import { Action, Entry, Fields, Json, Outcome } from "../types.js" */

// A question that hangs is worse than one with no answer, for which every screen has a way on.
const QUESTION_TIMEOUT = 15_000;
const SETTLE_IN_DELAY = 5000;

/** The open table's actions that the server has not taken: those that wait, and those that it refused. */
export const unsent = computed(() => outbox.value.filter((item) => item.table === mirrored.value?.id));

/** Those of them that wait in line, with no screen still waiting for the answer. */
export const queued = computed(() => {
  const stored = new Set(unsent.value.length ? entries.value.map((entry) => entry.id) : []);
  const waiting = unsent.value.filter(({ action, refusal }) => !refusal && !stored.has(action.id));
  return waiting.map(({ action }) => action).filter(({ id }) => !senders.has(id));
});

const current = computed(() => mirrored.value && withWaiting(mirrored.value, queued.value));

/** The open table's state. A component that calls this is redrawn when it changes. */
export function state() {
  if (!current.value) throw new Error("No table is open.");
  return current.value;
}

/** The id of the table that has finished opening. */
const openId = signal("");

/** At `/t/ID/display`, any seat sees the table as a shared screen does. @param {string} id */
export async function openTable(id) {
  openId.value = "";
  await mirror(id, route.value[2] === "display");
  openId.value = id;
  resume();
  // Not before the table is in use, so that the first load stays small.
  addEventListener("click", () => setTimeout(settleIn, SETTLE_IN_DELAY), { once: true });
}

function settleIn() {
  if (trouble.value || !atTable.value) return;
  // A cookie lasts 400 days from when it was last set, and a campaign may last longer.
  const renewing = !isOnDevice(state().id) && request(tablePath("/cookie"), { method: "POST" });
  Promise.allSettled([renewing, loadViewsAhead(state().game)]);
}

/**
 * Record an action. Resolves to its entry, or to null when it is only queued; throws an ApiError when refused.
 * @param {Action} action
 * @returns {Promise<Entry | null>}
 */
export function send(action) {
  const { id, seq } = state();
  // Through JSON, so that what is kept is just what will be sent.
  return post(id, JSON.parse(JSON.stringify({ id: newId(), seen: seq, ...action })));
}

/** What an action would do. Stores nothing. @param {Action} action @returns {Promise<Outcome>} */
export async function preview(action) {
  const body = { id: newId(), seen: state().seq, ...action };
  return (await request(tablePath("/preview"), { body, timeout: QUESTION_TIMEOUT })).outcome;
}

/** The game's answer to a read-only question. @param {string} question @param {Fields} body @returns {Promise<Json>} */
export function ask(question, body) {
  return request(tablePath(`/questions/${question}`), { body, timeout: QUESTION_TIMEOUT });
}

/** Card codes for what someone typed. @param {string} text @returns {Promise<string[]>} */
export async function parseCards(text) {
  return (await request("/api/cards", { body: { text }, timeout: QUESTION_TIMEOUT, onDevice: isOnDevice(state().id) }))
    .cards;
}

/** Any entry, loaded or not. @param {number} seq @returns {Promise<Entry>} */
export async function entryAt(seq) {
  return entries.value.find((entry) => entry.seq === seq) ?? request(tablePath(`/entries/${seq}`));
}

// A browser allows six connections to a server, so only a page that is in view holds a stream.
const inView = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  inView.value = !document.hidden;
});
const atTable = computed(() => inView.value && route.value[1] === openId.value && openId.value);
effect(() => (atTable.value ? (isOnDevice(atTable.value) ? listenOnDevice : listen)(atTable.value) : undefined));
effect(() => (atTable.value ? stayAwake() : undefined));

/**
 * The open table's signal for `key`: it survives a reload, a locked screen and a change of view.
 * Put a character's id in the key to keep one for each. Replace its value; never change it in place.
 * @template T
 * @param {string} key
 * @param {T} initial
 */
export function draft(key, initial) {
  return stored(`draft:${state().id}:${key}`, initial);
}

export function isGm() {
  return state().you.role === "gm";
}

/** Whether this device may act for a character. @param {string | null | undefined} character */
export function mayPlay(character) {
  return isGm() || state().you.characters.includes(character ?? "");
}
