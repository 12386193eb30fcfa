/** The one place that decides whether a request goes to the server or to the engine on this device. */
import { askEngine } from "./engine.js";
import { isOnDevice, siteUrl, tableIn } from "./place.js";

/**
 * As `fetch`, for a path from the site's root. A table on the device is always answered there.
 * @param {string} path
 * @param {RequestInit} [init]
 * @param {{onDevice?: boolean, known?: string}} [where] `onDevice` sends any path to the engine. `known` is what the
 *   engine needs to answer for a server's table.
 * @returns {Promise<Response>}
 */
export async function reach(path, init = {}, { onDevice = false, known } = {}) {
  if (!onDevice && !isOnDevice(tableIn(path))) return fetch(siteUrl(path), init);
  return askEngine({ method: init.method ?? "GET", path, body: /** @type {string | Blob} */ (init.body), known });
}
