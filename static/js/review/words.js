/** Addresses, names and times, as every part of the review writes them. */
import { state } from "../sync/index.js";

/** @import { Session } from "./shapes.js" */

/** "/t/ID/review/3/timeline/412". @param {(string | number)[]} segments */
export function reviewUrl(...segments) {
  return ["/t", state().id, "review", ...segments].join("/");
}

/** @param {Session} session */
export function titleOf({ number, name }) {
  return name ? `Session ${number}: ${name}` : `Session ${number}`;
}

const DAY = new Intl.DateTimeFormat(undefined, { weekday: "long", day: "numeric", month: "long", year: "numeric" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** @param {string} at */
export function dayOf(at) {
  return DAY.format(new Date(at));
}

/** @param {string} at */
export function timeOf(at) {
  return TIME.format(new Date(at));
}

/** With a true minus sign. @param {number} value */
export function figure(value) {
  return String(value).replace("-", "−");
}
