/** Who reads a picture: this device for its own tables, and for a server's table while that server is away. */
import { isKept } from "../../device/bundles.js";
import { isOnDevice } from "../../device/place.js";
import { fetchReader, scanHere, stage, startReader } from "../../reader/index.js";
import { ApiError, request, state, tablePath, trouble } from "../../sync/index.js";
import { fetchTaughtPictures, taughtPictures } from "../teaching/pictures.js";

/** @import { Scan } from "../types.js" */

// In milliseconds. A dropped Wi-Fi gives no error, so a server that is silent for this long is not waited for.
const PATIENCE = 5000;
/** How long a server that failed is left alone, so that video does not wait for it at each frame. */
const LEFT_ALONE = 15_000;
/** The download for a server's table lets the first pictures pass. Later ones look for new taught cards now and then. */
const PREPARE_AFTER = 4000;
const PREPARE_EVERY = 60_000;

let awayUntil = 0;
let preparedAt = 0;

export function readsHere() {
  return isOnDevice(state().id) || Boolean(trouble.value?.passing) || Date.now() < awayUntil;
}

/** @param {ImageData | Blob} picture @param {boolean} quick @param {boolean} withTaught */
async function scanOnDevice(picture, quick, withTaught) {
  // Both may have to start a worker.
  const [taught] = await Promise.all([withTaught ? taughtPictures() : [], stage.value === "ready" || startReader()]);
  return scanHere(picture, { quick, taught });
}

/** The cards in a picture, with the table's taught ones unless `taught` is false. Pixels are always read on this device.
 * @param {ImageData | Blob} picture @param {{quick?: boolean, taught?: boolean, signal?: AbortSignal}} [options] @returns {Promise<Scan>} */
export async function scan(picture, { quick = false, taught = true, signal } = {}) {
  if (picture instanceof ImageData || readsHere()) return scanOnDevice(picture, quick, taught);
  const query = [quick && "quick=true", !taught && "taught=false"].filter(Boolean).join("&");
  const asking = request(tablePath(query ? `/scan?${query}` : "/scan"), { body: formWith(picture), signal });
  const answer = await Promise.race([
    asking.catch((error) => (isUnreachable(error) && !signal?.aborted ? null : Promise.reject(error))),
    new Promise((resolve) => setTimeout(resolve, PATIENCE, null)),
  ]);
  if (answer) {
    prepareSoon();
    return answer;
  }
  if (!(await isReaderKept())) return asking;
  awayUntil = Date.now() + LEFT_ALONE;
  return scanOnDevice(picture, quick, taught).catch(() => {
    // The server may only be slow.
    awayUntil = 0;
    return asking;
  });
}

/** A proxy answers 502 or 504 for a server that is down. 503 is the server's own, when it is busy. @param {unknown} error */
function isUnreachable(error) {
  return error instanceof ApiError && [0, 502, 504].includes(error.status);
}

/** Whether the reader would start with no network. */
export async function isReaderKept() {
  return stage.value === "fetched" || stage.value === "ready" || isKept("camera").catch(() => false);
}

export function prepareSoon(unlessWithin = PREPARE_EVERY) {
  if (Date.now() < preparedAt + unlessWithin) return;
  preparedAt = Date.now() + PREPARE_AFTER;
  setTimeout(prepareForAway, PREPARE_AFTER);
}

/** Fetch the reader, and the table's taught cards, while the server is there to give them. */
export async function prepareForAway() {
  if (!(await isReaderKept())) fetchReader();
  await fetchTaughtPictures().catch(() => {});
}

/** @param {Blob} picture */
export function formWith(picture) {
  const form = new FormData();
  form.append("photo", picture, "photo");
  return form;
}
