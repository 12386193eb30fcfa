/** Views and parts that several folders show, and that load when first shown. */
import { lazy } from "./lazy.js";

const camera = { styles: ["camera"] };
export const CameraButtons = lazy(() => import("./camera/index.js"), "CameraButtons", camera);
export const DeckAudit = lazy(() => import("./camera/index.js"), "DeckAudit", camera);
export const KeepReader = lazy(() => import("./camera/reading/download.js"), "KeepReader", { optional: true });
export const TaughtCards = lazy(() => import("./camera/teaching/taught.js"), "TaughtCards", camera);

const people = { styles: ["people"] };
export const Join = lazy(() => import("./people/join.js"), "Join", { styles: ["home", "people"] });
export const People = lazy(() => import("./people/people.js"), "People", people);
export const SecureMove = lazy(() => import("./people/secure-move.js"), "SecureMove", people);

export const EditPrompts = lazy(() => import("./decks/prompts.js"), "EditPrompts", { styles: ["decks"] });
export const EngineProgress = lazy(() => import("./device/progress.js"), "EngineProgress", { optional: true });
export const SaveReminder = lazy(() => import("./device/save-copy.js"), "SaveReminder", { optional: true });
