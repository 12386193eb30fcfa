/**
 * Answering requests from the core, with the device's tables behind it. Each tab has a worker of its own, so each
 * request first catches up with the store, and is run again if another tab writes before its own commit.
 */
import { Failure } from "../failure.js";
import { isOnDevice, tableIn } from "../place.js";
import { Conflict, commit, indexKey, readEntries, readSince, writeScratch } from "../records.js";

/** @import { Json } from "../../types.js" */
/** @import { Index, StoredRecord } from "../records.js" */
/** @import { Answer, Question } from "./main.js" */
/** @typedef {Awaited<ReturnType<typeof readSince>>} Reading */

// A request that lacks entries this often is walking the whole table, and gets them all.
const MOST_MISSES = 8;
// The index is written again once this many entries are not in it.
const MOST_UNINDEXED = 100;

/** The one table that is in memory, as it is stored. Python reads a record's JSON from here when it wants it.
 * @type {{id: string, revision: number, json: Map<string, string>} | null} */
let held = null;
/** @type {{id: string, reading: Promise<Reading>} | null} */
let ahead = null;

/** @param {string} _table @param {string} collection @param {string} key */
export function readRecord(_table, collection, key) {
  return held?.json.get(`${collection} ${key}`) ?? "";
}

/** Read a table while Python starts. @param {string} id */
export function readAhead(id) {
  ahead = { id, reading: readSince(id) };
  ahead.reading.catch(() => {});
}

/** @param {Json} engine @param {Question} question @returns {Promise<Answer>} */
export async function answer(engine, question) {
  const id = tableIn(question.path);
  // An action's commit finds out for itself if another tab has written, which saves a read.
  const isAction = held?.id === id && question.method === "POST" && question.path.split("?")[0].endsWith("/entries");
  for (let isGuess = isAction; ; isGuess = false) {
    if (isOnDevice(id) && !isGuess) await catchUp(engine, id);
    const { commit: written, ...answered } = await askReading(engine, id, question);
    if (!written && isGuess) continue;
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

/** Ask, reading whichever entries it turns out to want. @param {Json} engine @param {string} id @param {Question} question */
async function askReading(engine, id, question) {
  try {
    for (let misses = 0; ; misses++) {
      const answered = ask(engine, question);
      if (!answered.unread) return answered;
      // Even all of them were not enough, so another tab has just deleted the table.
      if (misses > MOST_MISSES) throw new Failure("lost");
      note(await readEntries(id, misses < MOST_MISSES ? answered.unread : undefined));
    }
  } catch (error) {
    // What it had written by then is not stored.
    engine.unload(id);
    drop(engine);
    throw error;
  }
}

/** @param {Json} engine @param {Question} question */
function ask(engine, { method, path, body = "", known = "" }) {
  const returned = engine.answer(method, path, body, known);
  const [head, content] = returned.toJs();
  returned.destroy();
  return { ...JSON.parse(head), content };
}

/** @param {Json} engine @param {string} id */
async function catchUp(engine, id) {
  const early = ahead;
  ahead = null;
  if (held?.id !== id) {
    drop(engine);
    if (early?.id === id) await take(engine, id, await early.reading);
  }
  await take(engine, id, await readSince(id, held?.revision));
}

/** @param {Json} engine @param {string} id @param {Reading} reading @returns {Promise<void>} */
async function take(engine, id, { revision, whole, found, index }) {
  if (whole) drop(engine);
  if (index && index.columns !== engine.columns()) {
    // Another release wrote it.
    const others = found.filter(({ collection }) => collection !== "entries");
    return take(engine, id, { revision, whole, found: [...others, ...(await readEntries(id))] });
  }
  held = { id, revision, json: held?.json ?? new Map() };
  if (index) engine.load(id, "entries", index.rows, "[]");
  note(found);
  for (const collection of new Set(found.map((record) => record.collection))) {
    const rows = rowsOf(engine, collection, found);
    const deleted = found.filter((record) => record.collection === collection && !record.json).map(({ key }) => key);
    engine.load(id, collection, JSON.stringify(rows), JSON.stringify(deleted));
    if (whole && collection === "entries") extendIndex(engine, id, rows, index);
  }
}

/** The fields that Python finds records by. @param {Json} engine @param {string} collection @param {StoredRecord[]} records */
function rowsOf(engine, collection, records) {
  /** @type {string[]} */
  const names = JSON.parse(engine.columns())[collection];
  return records.flatMap(({ collection: own, key, json }) => {
    const record = own === collection && json && JSON.parse(json);
    return record ? [[...names.map((name) => record[name] ?? null), key]] : [];
  });
}

/** An entry's row never changes, and starts with its seq. `rows` must have all that the index lacks.
 * @param {Json} engine @param {string} id @param {Json[][]} rows @param {Index} [index] */
function extendIndex(engine, id, rows, index) {
  const count = index?.count ?? 0;
  const added = rows.filter(([seq]) => seq >= count);
  if (added.length < MOST_UNINDEXED) return;
  const joined = index ? `${index.rows.slice(0, -1)},${JSON.stringify(added).slice(1)}` : JSON.stringify(added);
  writeScratch(indexKey(id), { count: count + added.length, columns: engine.columns(), rows: joined });
}

/** @param {Json} engine @param {{table: string, label: Json, changes: StoredRecord[]}} written */
async function keep(engine, { table, label, changes }) {
  // A table that is not the one held was made just now.
  if (held?.id !== table) drop(engine);
  const revision = held?.revision ?? 0;
  await commit(table, revision, changes, label);
  if (!revision) extendIndex(engine, table, rowsOf(engine, "entries", changes));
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
