/** A session's address and title, as every part of the review writes them. */
import { state } from "../sync/index.js";

/** @import { Session } from "./types.js" */

/** "/t/ID/review/3/timeline/412". @param {(string | number)[]} segments */
export function reviewUrl(...segments) {
  return ["/t", state().id, "review", ...segments].join("/");
}

/** @param {Session} session */
export function titleOf({ number, name }) {
  return name ? `Session ${number}: ${name}` : `Session ${number}`;
}
