/** Moving a table between this device and the server that served the page. */
import { Icon, Problem, toast, useAttempt } from "../controls/index.js";
import { html } from "../lib.js";
import { go, hasServer } from "../router.js";
import { flush, importTable, requestFile, send, state, tablePath, unsent } from "../sync/index.js";
import { isOnDevice } from "./place.js";
import { EngineProgress } from "./progress.js";

/** The table that is left is archived, so that nothing is lost and nobody plays on in two places. */
async function move() {
  await flush();
  if (unsent.value.length) {
    throw new Error("Something entered here is not yet recorded. Tap the status at the top of the screen to see it.");
  }
  const { id, table } = state();
  const toDevice = !isOnDevice(id);
  const moved = await importTable(await requestFile(tablePath("/export")), toDevice);
  if (!table.archived && state().id === id) await send({ kind: "archive", archived: true });
  const loss = copyDrafts(id, moved) ? "" : " Anything that was half entered must be entered again.";
  go(`/t/${moved}`);
  toast(`Moved to ${toDevice ? "this device" : "the server"}. The table that it was copied from is archived.${loss}`);
}

/** Copy whatever is half entered, such as a hand or a note. False if storage is blocked or full.
 * @param {string} from @param {string} to */
function copyDrafts(from, to) {
  const [before, after] = [from, to].map((id) => `deckhand:draft:${id}:`);
  try {
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.startsWith(before)) localStorage.setItem(key.replace(before, after), value);
    }
    return true;
  } catch {
    return false;
  }
}

export function MoveTable() {
  const { attempt, busy, problem } = useAttempt();
  if (!hasServer) return null;
  return html`<button type="button" disabled=${busy} onClick=${() => attempt(move)}>
      <${Icon} name="swap" />${busy ? "Moving…" : isOnDevice(state().id) ? "Move to the server" : "Move to this device"}
    </button>
    ${busy && html`<${EngineProgress} waits />`}<${Problem} text=${problem} />`;
}
