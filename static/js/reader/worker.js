/** The reader's worker. It downloads the models at once, loads them when first asked, and does one job at a time. */
import { download } from "../device/bundles.js";
import { readsKnownCard } from "./known-answer.js";
import { loadNetworks } from "./networks.js";
import { release } from "./pixels.js";
import { recognize } from "./recognizer/recognizer.js";
import { cutOut } from "./taught/cutout.js";
import { improve, learn } from "./taught/taught.js";

/** @import { Lesson } from "./taught/taught.js" */
/** @import { Job, Networks, Pixels, Report, Stop, TaughtPicture } from "./types.js" */

const NO_PICTURE = "The file is not a picture that this browser can open: use JPEG, PNG or WebP.";

/** @param {Report} report */
const tell = (report) => postMessage(report, { transfer: report.spare ? [report.spare] : [] });

const fetching = orStop("download", async () => {
  const files = await download("camera", (progress) => tell({ progress }));
  const runtime = await import(files["ort.wasm.bundle.min.mjs"].url);
  tell({ stage: "fetched" });
  return { files, runtime };
});

/** @type {Promise<Networks> | undefined} */
let starting;
/** @type {Promise<unknown>} */
let working = Promise.resolve();
/** By the picture's id and its card. Null where the picture is damaged. @type {Map<string, Lesson | null>} */
let lessons = new Map();

addEventListener("message", (/** @type {MessageEvent<{number: number, job: Job}>} */ { data: { number, job } }) => {
  starting ??= start();
  const spare = job.kind === "scan" && "data" in job.picture ? job.picture.data.buffer : undefined;
  working = Promise.all([starting, working])
    .then(([networks]) => work(networks, job))
    .then(
      (answer) => tell({ number, answer, spare }),
      (error) => tell({ number, error: error.message }),
    );
});

/** On a failure the page ends this worker, so the promise never settles.
 * @template T @param {Stop} stop @param {() => Promise<T>} step @returns {Promise<T>} */
function orStop(stop, step) {
  return step().catch((error) => {
    console.warn("The reader has stopped.", error);
    tell({ stop });
    return new Promise(() => {});
  });
}

async function start() {
  const { files, runtime } = await fetching;
  /** @param {string} file */
  const bytesOf = async (file) => new Uint8Array(await files[file].unpack().arrayBuffer());
  const networks = await orStop("old", async () => {
    // Not from an address: Chromium keeps a second copy of whatever it compiles as it streams.
    const wasm = await bytesOf("ort-wasm-simd-threaded.wasm");
    // The runtime keeps what it is given, so the buffer is emptied afterwards. An array it would copy.
    runtime.env.wasm.wasmBinary = wasm.buffer;
    return loadNetworks(runtime, bytesOf).finally(() => structuredClone(null, { transfer: [wasm.buffer] }));
  });
  const known = await orStop("old", async () => pixelsOf(await files["known_card.jpg"].unpack().blob()));
  await orStop("wrong", async () => {
    if (!(await readsKnownCard(networks, known))) throw new Error("The known card was misread.");
  });
  // Free the downloaded bytes.
  for (const file of Object.keys(files)) delete files[file];
  tell({ stage: "ready" });
  return networks;
}

/** @param {Networks} networks @param {Job} job */
async function work(networks, job) {
  if (job.kind === "start") return null;
  const picture = job.picture instanceof Blob ? await pixelsOf(job.picture) : job.picture;
  /** @param {Pixels} pixels */
  const recognized = (pixels, quick = false) => orStop("stopped", () => recognize(networks, pixels, quick));
  try {
    if (job.kind === "cutOut") return await jpegOf(await cutOut(picture, job.outline, recognized));
    return improve(await recognized(picture, job.quick), picture, await lessonsOf(job.taught), job.quick);
  } finally {
    if (picture !== job.picture) release(picture.data);
  }
}

/** Each picture is learnt once. A damaged one, from an import, must not stop the camera. @param {TaughtPicture[]} taught */
async function lessonsOf(taught) {
  const earlier = lessons;
  lessons = new Map();
  for (const { id, card, picture } of taught) {
    const key = `${id} ${card}`;
    const face = earlier.has(key) ? null : await pixelsOf(picture).catch(() => null);
    lessons.set(key, earlier.get(key) ?? (face && learn(card, face)));
  }
  return [...lessons.values()].filter((lesson) => lesson !== null);
}

/** @param {Blob} file @returns {Promise<Pixels>} */
async function pixelsOf(file) {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) throw new Error(NO_PICTURE);
  const context = contextOf(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  const { width, height, data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
  bitmap.close();
  // Safari holds on to a canvas's memory until it is emptied.
  context.canvas.width = 0;
  return { width, height, data: new Int32Array(data.buffer) };
}

/** @param {Pixels} pixels */
function jpegOf({ width, height, data }) {
  const context = contextOf(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data.slice().buffer), width, height), 0, 0);
  return context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
}

/** @param {number} width @param {number} height */
function contextOf(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This device has too little memory for the picture.");
  return context;
}
