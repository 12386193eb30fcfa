/** The table's data is the players' own: export, archive and delete. */
import { DownloadLink } from "../controls/download-link.js";
import { act, Confirm, Icon, toast, toastError } from "../controls/index.js";
import { MoveTable } from "../device/moving.js";
import { html, useState } from "../lib.js";
import { NameDialog } from "../review/sessions.js";
import { go } from "../router.js";
import { dropStored } from "../stored.js";
import { forget, isGm, request, state, tablePath } from "../sync/index.js";

/** @param {boolean} archived */
const archive = (archived) => act({ kind: "archive", archived });

export function TableData() {
  const [deleting, setDeleting] = useState(false);
  const [naming, setNaming] = useState(false);
  const { id, name, table } = state();
  if (!isGm()) return null;

  async function deleteTable() {
    const path = tablePath();
    // Leaving first closes the live stream, which would otherwise report the table's loss as trouble.
    go("/");
    try {
      await request(path, { method: "DELETE" });
      forget(id);
      dropStored(`draft:${id}:`);
      toast(`${name} is deleted`);
    } catch (error) {
      toastError(error);
    }
  }

  return html`<section class="stack" aria-labelledby="table-data">
    <h3 id="table-data" class="divider">The story and its data</h3>
    ${!table.archived && html`<button type="button" onClick=${() => setNaming(true)}><${Icon} name="plus" />Begin a scene</button>`}
    ${naming && html`<${NameDialog} title="Begin a scene" action=${{ kind: "scene" }} onClose=${() => setNaming(false)} />`}
    <div class="row fill">
      <${DownloadLink} path=${tablePath("/export")}><${Icon} name="download" />Export<//>
      <button type="button" onClick=${() => archive(!table.archived)}>${table.archived ? "Bring back" : "Archive"}</button>
      <button type="button" onClick=${() => setDeleting(true)}><${Icon} name="trash" />Delete</button>
    </div>
    <${MoveTable} />
    ${
      deleting &&
      html`<${Confirm} title="Delete this table?" verb="Delete for good" onConfirm=${deleteTable} onClose=${() => setDeleting(false)}>
        <p>
          Every session, character and deck of <strong><bdi>${name}</bdi></strong> goes, for everyone. This cannot be
          undone. To only put it away, archive it.
        </p>
        <${DownloadLink} path=${tablePath("/export")}><${Icon} name="download" />Export a copy first<//>
      <//>`
    }
  </section>`;
}

export function Archived() {
  return html`<section class="notice row" aria-label="Archived">
    <p class="grow">This table is archived: it can be read, but not played.</p>
    ${isGm() && html`<button type="button" onClick=${() => archive(false)}>Bring back</button>`}
  </section>`;
}
