/** The only code that talks to the server. */
export { ApiError, newId, request } from "./request.js";
export {
  ask,
  entries,
  entryAt,
  hasEarlier,
  loadEarlier,
  openTable,
  parseCards,
  preview,
  refresh,
  send,
  state,
  tablePath,
} from "./table.js";
export { adoptTable, createTable, forget, loadGames, remembered } from "./tables.js";
