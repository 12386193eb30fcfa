/** The only code that talks to the server, or to the engine on this device. */
export { trouble } from "./connection.js";
export { catchUp as refresh, hasEarlier, loadEarlier, tablePath } from "./mirror.js";
export { discard, flush, holdUp, outbox, resend, resume } from "./outbox.js";
export { differences, provisional, unsent } from "./provisional.js";
export * from "./questions.js";
export { keepAppForOffline, newRelease, switchRelease } from "./release.js";
export { ApiError, newId, request, requestFile } from "./request.js";
export * from "./table.js";
export { adoptTable, createTable, forget, importTable, loadGames, recallTables, remembered } from "./tables.js";
export { describe as describeAction } from "./unsent.js";
