/** The camera, play on several phones, and the review: each loads when it is first shown. */
import { lazy } from "./lazy.js";

/**
 * Safari fails the second of two imports at once, where the module awaits at its top level (WebKit bug 242740).
 * @template Module @param {() => Promise<Module>} load
 */
function once(load) {
  /** @type {Promise<Module> | undefined} */
  let loading;
  return () => (loading ??= load());
}

const camera = once(() => import("./camera/index.js"));
const live = once(() => import("./live/index.js"));
const review = once(() => import("./review/index.js"));

export const CameraButtons = lazy(camera, "CameraButtons");
export const DeckAudit = lazy(camera, "DeckAudit");
export const TaughtCards = lazy(camera, "TaughtCards");

export const Join = lazy(live, "Join");
export const People = lazy(live, "People");
export const Display = lazy(live, "Display");
export const SyncStatus = lazy(live, "SyncStatus", { optional: true });

export const Review = lazy(review, "Review");
export const Resume = lazy(review, "Resume", { optional: true });
export const TableData = lazy(review, "TableData");
export const ImportTable = lazy(review, "ImportTable");
