/** The only code that talks to the server. */
export { catchUp as refresh, entries, hasEarlier, loadEarlier, tablePath } from "./mirror.js";
export { keepAppForOffline } from "./release.js";
export { ApiError, newId, request } from "./request.js";
export { ask, entryAt, openTable, parseCards, preview, queued, send, state, unsent } from "./table.js";
export { adoptTable, createTable, forget, loadGames, remembered } from "./tables.js";
