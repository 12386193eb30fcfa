/** In the menu of a table on this device, where a server's table lists its people. */
import { Dialog, Icon } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { hasServer } from "../router.js";
import { state } from "../sync/index.js";
import { MoveTable } from "./moving.js";
import { StorageWarning } from "./persistence.js";
import { SaveCopy } from "./save-copy.js";

export function OneSeat() {
  const [inviting, setInviting] = useState(false);
  return html`<section class="stack" aria-labelledby="one-seat">
    <h3 id="one-seat" class="divider">On this device</h3>
    <${SaveCopy} />
    <${StorageWarning} />
    <div class="button-grid">
      <button type="button" onClick=${() => setInviting(true)}><${Icon} name="plus" />Invite</button>
      <a class="button" href="/t/${state().id}/display" target="_blank" rel="noopener"><${Icon} name="eye" />Shared screen</a>
    </div>
    ${inviting && html`<${Invite} onClose=${() => setInviting(false)} />`}
  </section>`;
}

/** @param {{onClose: () => void}} props */
function Invite({ onClose }) {
  return html`<${Dialog} title="Invite" onClose=${onClose}>
    <p>
      This table is kept on this device, so it has one seat: pass the device round. For players to join on their own
      phones, move the table to a server. It can come back the same way.
    </p>
    ${
      hasServer
        ? html`<${MoveTable} />`
        : html`<ol class="moving-steps">
            <li>Save a copy, and send the file to a laptop.</li>
            <li>Start Deckhand on the laptop, as its README tells, and open the address that it prints.</li>
            <li>Choose <strong>Import a table</strong> there, then <strong>Menu → Invite</strong>.</li>
          </ol>
          <${SaveCopy} />`
    }
  <//>`;
}
