/** One request to the server. */

/** @import { Json } from "../types.js" */

/** A refusal, or with `status` 0, a server that could not be reached. */
export class ApiError extends Error {
  /** @param {string} message @param {number} status @param {boolean} [overrulable] */
  constructor(message, status, overrulable = false) {
    super(message);
    this.status = status;
    this.overrulable = overrulable;
  }
}

/**
 * Resolves to the JSON answer (null when there is none), or throws an ApiError.
 * `body` is sent as JSON unless it is a form or a file. The method defaults to POST with a body, else GET.
 * @param {string} path
 * @param {{method?: string, body?: unknown, headers?: Record<string, string>, signal?: AbortSignal}} [options]
 * @returns {Promise<Json>}
 */
export async function request(path, { method, body, headers, signal } = {}) {
  const isRaw = body === undefined || body instanceof FormData || body instanceof Blob;
  let response;
  try {
    response = await fetch(path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: isRaw ? headers : { "Content-Type": "application/json", ...headers },
      body: isRaw ? body : JSON.stringify(body),
      signal,
    });
  } catch {
    throw new ApiError("Deckhand cannot be reached. Check that it is running, and this device's Wi-Fi.", 0);
  }
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const message = answer?.message ?? `The server answered ${response.status}.`;
  throw new ApiError(message, response.status, Boolean(answer?.overrulable));
}

/** A version 4 UUID. `crypto.randomUUID` does not exist over plain http. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
