/** Whether the server can be reached, and what to do while it cannot. */
import { signal } from "../lib.js";
import { ApiError, isPassing } from "./request.js";

/** @import { Signal } from "../types.js" */

const PATIENCE = 3000;

/** Why requests for the open table fail, or null while they succeed. @type {Signal<ApiError | null>} */
export const trouble = signal(null);

/**
 * Resolves or throws as `asking` does, and keeps `trouble` up to date. A refused action does not set it.
 * @template T
 * @param {Promise<T>} asking
 */
export async function trackingTrouble(asking) {
  try {
    const answer = await asking;
    trouble.value = null;
    return answer;
  } catch (error) {
    if (error instanceof ApiError) trouble.value = error.passing || error.unseated ? error : null;
    throw error;
  }
}

/**
 * The server's answer, or else what was `kept` from last time, where the server is out of reach or slow.
 * @template T
 * @param {Promise<T>} asking
 * @param {Promise<T | null> | T | null} kept
 * @returns {Promise<T>}
 */
export async function withFallback(asking, kept) {
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  try {
    return await Promise.race([asking, tooSlow.then(async () => (await kept) ?? asking)]);
  } catch (error) {
    const fallback = isPassing(error) && (await kept);
    if (fallback) return fallback;
    throw error;
  }
}

/** How long to wait after so many failures in a row, spread out so that devices do not all come back at once.
 * @param {number} failures */
export function backOff(failures) {
  return Math.min(250 * 2 ** failures, 4000) * (0.75 + Math.random() / 4);
}
