/** One request to the server, or to the engine on this device. */
import { reach } from "../device/transport.js";

/** @import { Api, Json } from "../types.js" */

const UNREACHABLE = "Deckhand cannot be reached. Check that it is running, and this device's Wi-Fi.";

/** A refusal, or with `status` 0, a server that could not be reached. */
export class ApiError extends Error {
  /** @param {string} message @param {number} status @param {Partial<Api["Refusal"]>} [more] */
  constructor(message, status, { overrulable = false, unseated = false, late_hands = [] } = {}) {
    super(message);
    this.status = status;
    this.overrulable = overrulable;
    /** The hands that were not scored because their contest is over. */
    this.lateHands = late_hands;
    /** This browser has no seat at the table, or no longer. */
    this.unseated = unseated || status === 401;
    /** The request was not judged, so the same one may well succeed later. */
    this.passing = [0, 408, 429, 502, 503, 504].includes(status);
  }
}

/**
 * Resolves to the JSON answer (null when there is none) or a download's text, or throws an ApiError.
 * `body` is sent as JSON unless it is a form or a file. The method defaults to POST with a body, else GET.
 * `timeout` is in milliseconds. Where the server wants its owner's key, the user is asked for it.
 * `onDevice` and `known` are as for `reach`.
 * @param {string} path
 * @param {{method?: string, body?: unknown, headers?: Record<string, string>, signal?: AbortSignal,
 *   timeout?: number, onDevice?: boolean, known?: string, asFile?: boolean}} [options]
 * @returns {Promise<Json>}
 */
export async function request(path, options = {}) {
  const { method, body, headers, signal, timeout } = options;
  const isRaw = body === undefined || body instanceof FormData || body instanceof Blob;
  let response;
  let answer;
  try {
    const init = {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: isRaw ? headers : { "Content-Type": "application/json", ...headers },
      body: isRaw ? body : JSON.stringify(body),
      signal: signal ?? (timeout ? abortedAfter(timeout) : undefined),
    };
    response = await reach(path, init, options);
    if (response.ok && options.asFile) return await fileIn(response);
    if (response.ok && response.headers.has("Content-Disposition")) return await response.text();
    // Parsing throws for an answer that was cut short or a Wi-Fi's log-in page, so both count as unreachable.
    if (response.ok) return response.status === 204 ? null : await response.json();
    answer = await response.json().catch(() => null);
  } catch {
    throw new ApiError(UNREACHABLE, 0);
  }
  const key = answer?.needs_key && (await (await import("../home/owner-key.js")).askForKey(answer.message));
  if (key) return request(path, { ...options, headers: { ...headers, "Deckhand-Owner-Key": encodeURIComponent(key) } });
  const fallback = response.status > 500 ? UNREACHABLE : `The server answered ${response.status}.`;
  throw new ApiError(answer?.words ?? answer?.message ?? fallback, response.status, answer ?? {});
}

/** A download or a picture, under the name that the API gives it. @param {string} path @returns {Promise<File>} */
export function requestFile(path) {
  return request(path, { asFile: true });
}

/** @param {Response} response */
async function fileIn(response) {
  const name = /filename\*=UTF-8''(.+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "";
  const content = await response.blob();
  return new File([content], decodeURIComponent(name), { type: content.type.split(";")[0] });
}

/** @param {number} milliseconds */
function abortedAfter(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/** @param {unknown} error */
export function isPassing(error) {
  return error instanceof ApiError && error.passing;
}

/** A version 4 UUID. `crypto.randomUUID` does not exist over plain http. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
