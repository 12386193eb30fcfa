/** Copying characters to another table of the same game, directly or by a file. */
import { DownloadLink } from "../controls/download-link.js";
import { FilePicker } from "../controls/file-picker.js";
import { Dialog, Icon, Problem, toast, toastOutcome, useAttempt } from "../controls/index.js";
import { isOnDevice } from "../device/place.js";
import { game } from "../game.js";
import { html, useEffect, useState } from "../lib.js";
import { newId, refresh, remembered, request, requestFile, state, tablePath } from "../sync/index.js";

/** @import { Remembered } from "../sync/tables.js" */

const LARGEST_KB = 256;

/** The other tables of this game at which this browser is the GM. One that cannot be reached is offered, and says so. */
async function otherTables() {
  const { id, game: key } = state();
  const others = remembered.value.filter(
    (table) => table.id !== id && table.game === key && !table.archived && !table.unseated,
  );
  const isGmAt = async (/** @type {Remembered} */ table) =>
    isOnDevice(table.id) ||
    request(`/api/tables/${table.id}`, { timeout: 5000 }).then(
      ({ you }) => you.role === "gm",
      (error) => error.passing,
    );
  const answers = await Promise.all(others.map(isGmAt));
  return others.filter((_, index) => answers[index]);
}

/** @param {{ids: string[], name: string, onClose: () => void}} props */
export function CopyDialog({ ids, name, onClose }) {
  const [tables, setTables] = useState(/** @type {Remembered[] | null} */ (null));
  // Trying again after a lost answer adds them once.
  const [entry] = useState(newId);
  const { attempt, busy, problem } = useAttempt();
  const path = tablePath(`/characters?ids=${ids.join(",")}`);
  useEffect(() => void otherTables().then(setTables), []);

  /** @param {Remembered} table */
  async function copyTo(table) {
    await request(`/api/tables/${table.id}/characters?id=${entry}`, { body: await requestFile(path) });
    onClose();
    toast(`Copied to ${table.name}`);
  }

  return html`<${Dialog} title="Copy ${name}" onClose=${onClose}>
    <p class="muted">The copy has everything on the sheet as it is now, and any deck of their own.</p>
    <${DownloadLink} path=${path}><${Icon} name="download" />Save as a file<//>
    ${tables && html`<h3 class="divider">Or to another table</h3>`}
    ${tables?.map(
      (
        table,
      ) => html`<button type="button" class="list-link" disabled=${busy} onClick=${() => attempt(() => copyTo(table))}>
        <span class="grow"><strong class="serif"><bdi>${table.name}</bdi></strong> <small>${isOnDevice(table.id) ? "On this device" : "On the server"}</small></span>
        <${Icon} name="next" />
      </button>`,
    )}
    ${tables?.length === 0 && html`<p class="muted">This browser is the GM of no other table that plays ${game().info.name}.</p>`}
    <${Problem} text=${problem} />
  <//>`;
}

/** @param {File} file */
async function addFrom(file) {
  if (file.size > LARGEST_KB * 1024) {
    throw new Error(`This file is larger than ${LARGEST_KB} KB, so it is no file of characters that Deckhand saved.`);
  }
  const { entry } = await request(tablePath("/characters"), { body: file });
  await refresh();
  toastOutcome(entry);
}

export function AddFromFile() {
  const { attempt, busy, problem, forget } = useAttempt();
  const take = (/** @type {File} */ file) => attempt(() => addFrom(file));

  return html`<${FilePicker} class="quiet" disabled=${busy} onFile=${take}><${Icon} name="share" />Add from a file<//>
    ${problem && html`<${Dialog} title="Nobody was added" onClose=${forget}><p role="alert">${problem}</p><//>`}`;
}
