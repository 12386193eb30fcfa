/** The engine's worker. It downloads Python at once, starts it when asked to, and answers one question at a time. */
import { Failure } from "../failure.js";
import { isOnDevice } from "../place.js";
import { fetchPython, startPython } from "./python.js";
import { answer, readAhead, readRecord } from "./tables.js";

/** @import { Json } from "../../types.js" */
/**
 * @typedef {object} Question
 * @property {number} number @property {string} method @property {string} path
 * @property {string | Blob} [body] JSON, or a file.
 * @property {string} [known] For a server's table, the `Known` of companion/browser/provisional.py as JSON.
 * @typedef {object} Answer
 * @property {number} status @property {Record<string, string>} headers
 * @property {Uint8Array<ArrayBuffer> | string} content
 * @property {string} [changed] The table that it wrote to.
 */

// Long enough to stay out of the way of a first hand.
const KEEP_BYTECODE_AFTER = 1000;
// These are answered before requests that only fill in a screen.
const URGENT = /\/(entries|provisional|questions\/\w+)$/;

// The page waits for this lock, which it gets only when this worker is gone.
navigator.locks
  ?.request(`deckhand-${Math.random()}`, (lock) => new Promise(() => postMessage({ lock: lock?.name })))
  .catch(console.warn);

const fetching = fetchPython((progress) => postMessage({ progress }));
fetching.then(() => postMessage({ stage: "fetched" }), fail);

/** @type {ReturnType<typeof start> | undefined} */
let starting;
/** @type {Question[]} */
const waiting = [];
let isWorking = false;
let bytecodeTimer = 0;

addEventListener("message", ({ data }) => {
  if (!starting && isOnDevice(data.table)) readAhead(data.table);
  starting ??= start();
  if (data.question) waiting.push(data.question);
  if (!isWorking) work(starting).catch(fail);
});

async function start() {
  const python = await startPython(await fetching);
  const engine = python.Engine(readRecord);
  postMessage({ stage: "ready" });
  return { ...python, engine };
}

/** @param {NonNullable<typeof starting>} started */
async function work(started) {
  isWorking = true;
  clearTimeout(bytecodeTimer);
  const { engine, keepBytecode, toBytes } = await started;
  while (waiting.length) {
    const urgent = waiting.findIndex(({ path }) => URGENT.test(path));
    const [question] = waiting.splice(Math.max(urgent, 0), 1);
    const body = question.body instanceof Blob ? toBytes(await question.body.arrayBuffer()) : question.body;
    const answered = await answer(engine, { ...question, body }).catch(refusal);
    body?.destroy?.();
    postMessage({ number: question.number, answer: answered });
  }
  isWorking = false;
  bytecodeTimer = setTimeout(keepBytecode, KEEP_BYTECODE_AFTER);
}

/** Anything but a Failure is a fault in the core, as status 500 is on a server. @param {Json} error @returns {Answer} */
function refusal(error) {
  if (!(error instanceof Failure)) {
    if (error.name !== "PythonError" || error.type === "MemoryError") throw error;
    console.error(error);
  }
  const message = error instanceof Failure ? error.message : `Deckhand met a fault of its own (${error.type}).`;
  return { status: error.status ?? 500, headers: {}, content: JSON.stringify({ message }) };
}

/** The page ends this worker, and makes another when it next needs one. @param {unknown} error */
function fail(error) {
  console.warn("The engine has stopped.", error, error instanceof Error && error.cause);
  postMessage({ failure: error instanceof Failure ? error.kind : "stopped" });
}
