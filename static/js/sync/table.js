/** The open table, as screens use it. */
import { listenOnDevice } from "../device/listening.js";
import { isOnDevice } from "../device/place.js";
import { computed, effect, signal } from "../lib.js";
import { route } from "../router.js";
import { stored } from "../stored.js";
import { trouble } from "./connection.js";
import { mirror, mirrored, entries as mirroredEntries, tablePath } from "./mirror.js";
import { post, resume } from "./outbox.js";
import { askAnywhere, keepEngineAtHand, provisional, provisionalEntry, waiting } from "./provisional.js";
import { newId, request } from "./request.js";
import { listen } from "./stream.js";
import { withWaiting } from "./unsent.js";
import { stayAwake } from "./wake-lock.js";

/** @import { Action, Entry, Fields, Json, Outcome, Signal, State } from "../types.js" */

// Every screen can go on without an answer, so a question is given up after this.
const QUESTION_TIMEOUT = 15_000;
const RENEW_AFTER = 5000;

/** The waiting actions that have no result yet, not even a provisional one. */
export const queued = computed(() => waiting.value.filter(({ id }) => !provisional.value?.scored.has(id)));

/** The newest entries, oldest first. */
export const entries = computed(() => provisional.value?.entries ?? mirroredEntries.value);

/** While an entry is being corrected: its seq, and once loaded, the table as it was scored in it.
 * @type {Signal<{seq: number, past?: State} | null>} */
export const amending = signal(null);

/** The page behind the correction still finds every character and deck, but only those of that time are offered.
 * @param {State} now @param {State} [past] @returns {State} */
function asThen(now, past) {
  if (!past) return now;
  const [characters, decks] = [
    { ...now.characters, ...past.characters },
    { ...past.decks, ...now.decks },
  ];
  return { ...now, characters, decks, drawers: past.drawers, you: { ...now.you, decks: past.you.decks } };
}

const current = computed(
  () =>
    mirrored.value &&
    asThen(withWaiting(provisional.value?.state ?? mirrored.value, queued.value), amending.value?.past),
);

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
  addEventListener("click", () => setTimeout(renewCookie, RENEW_AFTER), { once: true });
}

/** A cookie lasts 400 days from when it was last set, and a campaign may last longer. */
function renewCookie() {
  if (trouble.value || !atTable.value || isOnDevice(state().id)) return;
  request(tablePath("/cookie"), { method: "POST" }).catch(() => {});
}

/**
 * Record an action. Resolves to its entry, which may be provisional, or to null when it is only queued.
 * Throws an ApiError when it is refused.
 * @param {Action} action
 * @returns {Promise<Entry | null>}
 */
export async function send(action) {
  // Through JSON, so that what is kept is just what will be sent.
  const sent = JSON.parse(JSON.stringify({ id: newId(), seen: mirrored.value?.seq, ...action }));
  return (await post(state().id, sent)) ?? provisionalEntry(sent.id);
}

/** What an action would do. Stores nothing. @param {Action} action @returns {Promise<Outcome>} */
export async function preview(action) {
  const body = { id: newId(), seen: mirrored.value?.seq, ...action };
  return (await askAnywhere(tablePath("/preview"), body, QUESTION_TIMEOUT)).outcome;
}

/** The game's answer to a read-only question: now, or as of the entry at `seq`.
 * @param {string} question @param {Fields} body @param {number} [seq] @returns {Promise<Json>} */
export function ask(question, body, seq) {
  return askAnywhere(tablePath(`/questions/${question}${seq ? `?amending=${seq}` : ""}`), body, QUESTION_TIMEOUT);
}

/** Card codes for what someone typed. @param {string} text @returns {Promise<string[]>} */
export async function parseCards(text) {
  return (await askAnywhere("/api/cards", { text }, QUESTION_TIMEOUT)).cards;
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
const playsOnServer = computed(
  () => atTable.value && !isOnDevice(atTable.value) && mirrored.value?.you.role !== "display",
);
effect(() => (playsOnServer.value ? keepEngineAtHand() : undefined));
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

/** Whether this device may draw from a deck, shuffle it and edit it. @param {string | null | undefined} deck */
export function mayUseDeck(deck) {
  return !deck || state().you.decks.includes(deck);
}
