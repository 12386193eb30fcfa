/**
 * Answering requests from the core, with the device's tables behind it. Each tab has a worker of its own, so each
 * request first catches up with the store, and is run again if another tab writes before its own commit.
 */
import { isOnDevice, tableIn } from "../place.js";
import { Conflict, commit, readSince } from "../records.js";

/** @import { Json } from "../../types.js" */
/** @import { StoredRecord } from "../records.js" */
/** @import { Answer, Question } from "./main.js" */
/** @typedef {Awaited<ReturnType<typeof readSince>>} Reading */

/** The one table that is in memory, as it is stored. Python reads a record's JSON from here when it wants it.
 * @type {{id: string, revision: number, json: Map<string, string>} | null} */
let held = null;
/** @type {{id: string, reading: Promise<Reading>} | null} */
let ahead = null;

/** @param {string} _table @param {string} collection @param {string} key */
export function readRecord(_table, collection, key) {
  return held?.json.get(`${collection} ${key}`);
}

/** Read a table while Python starts. @param {string} id */
export function readAhead(id) {
  ahead = { id, reading: readSince(id) };
  ahead.reading.catch(() => {});
}

/** @param {Json} engine @param {Question} question @returns {Promise<Answer>} */
export async function answer(engine, question) {
  const id = tableIn(question.path);
  for (;;) {
    if (isOnDevice(id)) await catchUp(engine, id);
    const { commit: written, ...answered } = ask(engine, question);
    if (!written) return answered;
    try {
      await keep(engine, written);
      return { ...answered, changed: written.table };
    } catch (error) {
      engine.unload(written.table);
      drop(engine);
      if (error instanceof Conflict) continue;
      // A read writes only snapshots and odds, so a full device can still be read and exported.
      if (question.method === "GET") return answered;
      throw error;
    }
  }
}

/** @param {Json} engine @param {Question} question */
function ask(engine, { method, path, body = "", known = "" }) {
  try {
    const returned = engine.answer(method, path, body, known);
    const [head, content] = returned.toJs();
    returned.destroy();
    return { ...JSON.parse(head), content };
  } catch (error) {
    drop(engine);
    throw error;
  }
}

/** @param {Json} engine @param {string} id */
async function catchUp(engine, id) {
  const early = ahead;
  ahead = null;
  if (held?.id !== id) {
    drop(engine);
    if (early?.id === id) take(engine, id, await early.reading);
  }
  take(engine, id, await readSince(id, held?.revision));
}

/** @param {Json} engine @param {string} id @param {Reading} reading */
function take(engine, id, { revision, whole, found }) {
  if (whole) drop(engine);
  held = { id, revision, json: held?.json ?? new Map() };
  if (!found.length) return;
  note(found);
  for (const [collection, names] of Object.entries(JSON.parse(engine.columns()))) {
    const [rows, deleted] = /** @type {[unknown[], string[]]} */ ([[], []]);
    for (const { key, json } of found.filter((record) => record.collection === collection)) {
      const record = json && JSON.parse(json);
      if (record) rows.push([...names.map((/** @type {string} */ name) => record[name] ?? null), key]);
      else deleted.push(key);
    }
    engine.load(id, collection, JSON.stringify(rows), JSON.stringify(deleted));
  }
}

/** @param {Json} engine @param {{table: string, label: Json, changes: StoredRecord[]}} written */
async function keep(engine, { table, label, changes }) {
  // A table that is not the one held was made just now.
  if (held?.id !== table) drop(engine);
  const revision = held?.revision ?? 0;
  await commit(table, revision, changes, label);
  held = { id: table, revision: revision + 1, json: held?.json ?? new Map() };
  note(changes);
}

/** @param {StoredRecord[]} records */
function note(records) {
  for (const { collection, key, json } of records) {
    if (json === null) held?.json.delete(`${collection} ${key}`);
    else held?.json.set(`${collection} ${key}`, json);
  }
}

/** @param {Json} engine */
function drop(engine) {
  if (held) engine.unload(held.id);
  held = null;
}
