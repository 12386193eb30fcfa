/** What every view is built from. */
export * from "./attempt.js";
export * from "./bidi.js";
export * from "./dialog.js";
export * from "./fields.js";
export * from "./icons.js";
export * from "./numbers.js";
export * from "./sending.js";
export * from "./stepper.js";
export * from "./toast.js";
export * from "./viewport.js";
