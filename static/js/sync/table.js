/** The open table: its state and the loaded part of its log, as signals. */
import { batch, signal } from "../lib.js";
import { newId, request } from "./request.js";
import { remember } from "./tables.js";

/** @import { Action, Entry, Fields, Json, Outcome, Signal, State } from "../types.js" */

const PAGE = 40;

/** @type {Signal<State | null>} */
const current = signal(null);

/** The newest entries, oldest first. @type {Signal<Entry[]>} */
export const entries = signal([]);
export const hasEarlier = signal(false);

/** The open table's state. A component that calls this is redrawn when it changes. */
export function state() {
  if (!current.value) throw new Error("No table is open.");
  return current.value;
}

/** @param {string} [rest] */
export function tablePath(rest = "") {
  return `/api/tables/${state().id}${rest}`;
}

/** @param {string} id */
export async function openTable(id) {
  const opened = await request(`/api/tables/${id}`);
  const page = await request(`/api/tables/${id}/entries?before=${opened.seq + 1}&limit=${PAGE}`);
  batch(() => {
    current.value = opened;
    entries.value = page.entries;
    hasEarlier.value = page.more;
  });
  remember(opened);
}

/** Fetch what has happened since this device last looked. */
export async function refresh() {
  await accept(await request(tablePath()), []);
}

/**
 * Record an action. Resolves to its entry, or to null when it is only queued; throws an ApiError when refused.
 * @param {Action} action
 * @returns {Promise<Entry | null>}
 */
export async function send(action) {
  const answer = await request(tablePath("/entries"), { body: { id: newId(), seen: state().seq, ...action } });
  await accept(answer.state, [answer.entry]);
  return answer.entry;
}

/** What an action would do. Stores nothing. @param {Action} action @returns {Promise<Outcome>} */
export async function preview(action) {
  const answer = await request(tablePath("/preview"), { body: { id: newId(), seen: state().seq, ...action } });
  return answer.outcome;
}

/** The game's answer to a read-only question. @param {string} question @param {Fields} body @returns {Promise<Json>} */
export function ask(question, body) {
  return request(tablePath(`/questions/${question}`), { body });
}

/** Card codes for what someone typed. @param {string} text @returns {Promise<string[]>} */
export async function parseCards(text) {
  return (await request("/api/cards", { body: { text } })).cards;
}

/** Add the page before the oldest loaded entry. */
export async function loadEarlier() {
  const page = await request(tablePath(`/entries?before=${entries.value[0].seq}&limit=${PAGE}`));
  merge(page.entries);
  hasEarlier.value = page.more;
}

/** Any entry, loaded or not. @param {number} seq @returns {Promise<Entry>} */
export async function entryAt(seq) {
  return entries.value.find((entry) => entry.seq === seq) ?? request(tablePath(`/entries/${seq}`));
}

/**
 * Take a newer state, with every entry up to it and fresh copies of those that were corrected.
 * @param {State} next
 * @param {Entry[]} known
 */
async function accept(next, known) {
  const fresh = [...known];
  let last = entries.value.at(-1)?.seq ?? 0;
  while (last + known.length < next.seq) {
    const page = await request(tablePath(`/entries?after=${last}`));
    fresh.push(...page.entries);
    if (!page.more) break;
    last = page.entries.at(-1).seq;
  }
  const corrected = new Set(fresh.map((entry) => entry.position));
  const stale = entries.value.filter((entry) => corrected.has(entry.position ?? entry.seq));
  fresh.push(...(await Promise.all(stale.map((entry) => request(tablePath(`/entries/${entry.seq}`))))));
  if (next.id !== state().id) return;
  if (next.name !== state().name) remember(next);
  batch(() => {
    merge(fresh);
    if (next.seq >= state().seq) current.value = next;
  });
}

/** @param {Entry[]} fresh */
function merge(fresh) {
  const bySeq = new Map([...entries.value, ...fresh].map((entry) => [entry.seq, entry]));
  entries.value = [...bySeq.values()].sort((a, b) => a.seq - b.seq);
}
