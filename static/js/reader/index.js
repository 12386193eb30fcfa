/** Reading cards in this browser: a picture in, a scan out. The work is done in a worker, and nothing is sent anywhere. */
import { signal } from "../lib.js";

/** @import { Progress } from "../device/bundles.js" */
/** @import { Json, Signal } from "../types.js" */
/** @import { Job, Outline, Report, Scan, Stage, Stop, TaughtPicture } from "./types.js" */

/** @type {Record<Stop, string>} */
const STOPS = {
  download: "The card reader is not on this device yet, and cannot be downloaded now. Tap the cards in instead.",
  old: "This browser cannot read cards by itself: it is too old, short of memory, or has WebAssembly switched off.",
  wrong:
    "This browser misread a test card, so it is not trusted with yours. Update it, or let this site read its canvas.",
  stopped: "The browser stopped the card reader, perhaps for want of memory. Try again.",
};
/** A browser does not say when it kills a worker. One that is silent for this many milliseconds counts as killed. */
const SILENCE = 60_000;

/** @type {Signal<Stage>} */
export const stage = signal("idle");
/** Of the download, while there is one. @type {Signal<Progress | null>} */
export const progress = signal(null);
/** Why the reader last stopped, until it is started again. */
export const failure = signal("");

/** @type {Worker | null} */
let worker = null;
/** @type {Map<number, {resolve: (answer: Json) => void, reject: (error: Error) => void}>} */
const open = new Map();
let asked = 0;
let watchdog = 0;
/** The buffers of frames that have been read. One is filled while another is away. @type {ArrayBuffer[]} */
let spares = [];
let frameBytes = 0;

/** Download the models, without yet giving them the memory that they need to run. */
export function fetchReader() {
  if (!isUnfit()) running();
}

/** Whether this browser cannot run the reader. Another try would fail too, so only a reload clears this. */
function isUnfit() {
  return [STOPS.old, STOPS.wrong].includes(failure.value);
}

function running() {
  if (worker) return worker;
  worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  // A script that did not load gives a bare event, and one that cannot be read gives a message.
  worker.onerror = ({ message }) => stop(!message ? "download" : stage.value === "fetching" ? "old" : "stopped");
  stage.value = "fetching";
  failure.value = "";
  watch();
  return worker;
}

/** Load the models and check them against a known card. The first picture does this too, but then waits for it.
 * @returns {Promise<void>} */
export function startReader() {
  return ask({ kind: "start" });
}

/**
 * The cards in a picture: pixels, which are handed over and left empty, or an upright picture's file.
 * @param {ImageData | Blob} picture
 * @param {{quick?: boolean, taught?: TaughtPicture[]}} [options] `quick` is for video, and may miss small cards.
 * @returns {Promise<Scan>}
 */
export function scanHere(picture, { quick = false, taught = [] } = {}) {
  if (picture instanceof Blob) return ask({ kind: "scan", picture, quick, taught });
  // Not as ImageData, which Chromium copies even when its buffer is transferred.
  const pixels = { width: picture.width, height: picture.height, data: new Int32Array(picture.data.buffer) };
  return ask({ kind: "scan", picture: pixels, quick, taught }, [pixels.data.buffer]);
}

/**
 * Pixels to overwrite with a frame of video, for `scanHere`. They are used again, since Chromium frees what was sent
 * to a worker only when it collects garbage there, by when fifty frames may have piled up.
 * @param {number} width @param {number} height
 */
export function roomForFrame(width, height) {
  frameBytes = 4 * width * height;
  spares = spares.filter(({ byteLength }) => byteLength === frameBytes);
  return new ImageData(new Uint8ClampedArray(spares.pop() ?? new ArrayBuffer(frameBytes)), width, height);
}

/**
 * A JPEG of the card within `outline`, or else of the largest in the picture, upright and small.
 * @param {Blob} picture @param {Outline | null} outline @returns {Promise<Blob>}
 */
export function cutOutHere(picture, outline) {
  return ask({ kind: "cutOut", picture, outline });
}

/** @param {Job} job @param {Transferable[]} [moved] @returns {Promise<Json>} */
function ask(job, moved = []) {
  if (isUnfit()) return Promise.reject(new Error(failure.value));
  return new Promise((resolve, reject) => {
    running().postMessage({ number: ++asked, job }, moved);
    open.set(asked, { resolve, reject });
    if (open.size === 1) watch();
  });
}

/** @param {Report} report */
function hear(report) {
  if (report.stop) return stop(report.stop);
  progress.value = report.progress ?? null;
  if (report.stage) stage.value = report.stage;
  if (report.spare instanceof ArrayBuffer && report.spare.byteLength === frameBytes) {
    spares = [report.spare, ...spares].slice(0, 2);
  }
  if (report.number) {
    if (report.error) open.get(report.number)?.reject(new Error(report.error));
    else open.get(report.number)?.resolve(report.answer);
    open.delete(report.number);
  }
  watch();
}

function watch() {
  clearTimeout(watchdog);
  if (!open.size && stage.value !== "fetching") return;
  // A hidden page's worker may only be asleep.
  const giveUp = () => (document.hidden ? watch() : stop(stage.value === "fetching" ? "download" : "stopped"));
  watchdog = setTimeout(giveUp, SILENCE);
}

/** The next picture starts another worker. @param {Stop} why */
function stop(why) {
  worker?.terminate();
  worker = null;
  clearTimeout(watchdog);
  stage.value = "idle";
  progress.value = null;
  failure.value = STOPS[why];
  for (const { reject } of open.values()) reject(new Error(STOPS[why]));
  open.clear();
}
