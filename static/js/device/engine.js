/** The page's side of the engine: the core in a worker, which is asked as a server is. */
import { computed, signal } from "../lib.js";
import { Failure } from "./failure.js";
import { siteUrl, tableIn } from "./place.js";

/** @import { Json, Signal } from "../types.js" */
/** @import { Progress } from "./bundles.js" */
/** @import { Answer, Question } from "./worker/main.js" */

// A browser does not say when it kills a worker. The worker's lock is then released, but plain http has no locks, so
// a worker that is silent for this many milliseconds also counts as killed.
const SILENCE = { fetching: 60_000, fetched: 60_000, ready: 15_000 };
const SILENCE_IN_LONG_JOB = 600_000;
const LONG_JOB = /^\/api\/(import|demo)|\/(export|shared)\b/;

/** @type {Signal<keyof typeof SILENCE | "idle">} */
export const stage = signal("idle");
/** Whether the engine can answer with no network. */
export const hasEngine = computed(() => stage.value === "fetched" || stage.value === "ready");
/** Of the download, while there is one. @type {Signal<Progress | null>} */
export const progress = signal(null);
/** Why the engine last stopped, until it runs again. @type {Signal<Failure | null>} */
export const failure = signal(null);

/** Carries the ids of the tables on this device that a tab has written to. */
export const otherTabs = new BroadcastChannel("deckhand-tables");

/** @type {Worker | null} */
let worker = null;
/** @type {Map<number, {path: string, settle: (answer: Answer) => void}>} */
const open = new Map();
let asked = 0;
let watchdog = 0;
// Multiplies those times. It doubles at each timeout, so that work which is only slow gets done in the end.
let patience = 1;

/** Download the engine, without yet starting it. */
export function fetchEngine() {
  if (worker) return worker;
  // A worker cannot tell by itself whether a service worker answers its requests.
  const name = navigator.serviceWorker?.controller ? "installed" : "";
  worker = new Worker(siteUrl("/static/js/device/worker/main.js"), { type: "module", name });
  worker.onmessage = ({ data }) => hear(data);
  // A script that did not load gives a bare event, and one that cannot be read gives a message.
  worker.onerror = ({ message }) => stop(!message ? "download" : stage.value === "fetching" ? "old" : "stopped");
  stage.value = "fetching";
  return worker;
}

/** Start it ahead of its first question. @param {string} [table] */
export function startEngine(table = "") {
  fetchEngine().postMessage({ table });
}

/** Resolves to a Response whatever happens. @param {Omit<Question, "number">} question @returns {Promise<Response>} */
export async function askEngine(question) {
  const number = ++asked;
  /** @type {Answer} */
  const { status, headers, content, changed } = await new Promise((settle) => {
    open.set(number, { path: question.path, settle });
    fetchEngine().postMessage({ table: tableIn(question.path), question: { ...question, number } });
    if (open.size === 1) watch();
  });
  if (changed) otherTabs.postMessage(changed);
  return new Response(status === 204 ? null : content, { status, headers });
}

/** @param {Json} message */
function hear(message) {
  if (message.failure) return stop(message.failure);
  const holder = worker;
  if (message.lock) return navigator.locks.request(message.lock, () => worker === holder && stop("stopped"));
  progress.value = message.progress ?? null;
  if (message.stage) stage.value = message.stage;
  if (message.stage === "ready") failure.value = null;
  open.get(message.number)?.settle(message.answer);
  open.delete(message.number);
  watch();
}

function watch() {
  clearTimeout(watchdog);
  if (!open.size || stage.value === "idle") return;
  const isLong = [...open.values()].some(({ path }) => LONG_JOB.test(path));
  watchdog = setTimeout(giveUp, (isLong ? SILENCE_IN_LONG_JOB : SILENCE[stage.value]) * patience);
}

function giveUp() {
  // A hidden page's worker may only be asleep.
  if (document.hidden) return watch();
  patience = Math.min(2 * patience, 64);
  stop(stage.value === "fetching" ? "download" : "stopped");
}

/** @param {Failure["kind"]} kind */
function stop(kind) {
  worker?.terminate();
  worker = null;
  failure.value = new Failure(kind);
  const { status, message } = failure.value;
  for (const { settle } of open.values()) settle({ status, headers: {}, content: JSON.stringify({ message }) });
  open.clear();
  clearTimeout(watchdog);
  stage.value = "idle";
  progress.value = null;
}
