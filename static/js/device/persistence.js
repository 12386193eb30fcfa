/** Asking the browser not to clear the tables on this device, and warning where it has not agreed. */
import { toast } from "../controls/index.js";
import { html, signal } from "../lib.js";

/** Whether the browser has promised not to clear this site's storage. Null until it has said. */
const isPersistent = signal(/** @type {boolean | null} */ (null));

/** Plain http has no `navigator.storage`. @param {"persisted" | "persist"} question */
async function askBrowser(question) {
  isPersistent.value = (await navigator.storage?.[question]().catch(() => false)) ?? false;
  return isPersistent.value;
}

askBrowser("persisted");

/** Firefox asks its user first. */
export async function protectTables() {
  if (!(await askBrowser("persist"))) toast("This browser has not promised to keep tables. The menu tells what to do.");
}

/** Shows nothing where the browser has promised to keep its tables. */
export function StorageWarning() {
  if (isPersistent.value !== false) return null;
  return html`<details class="notice storage-warning">
    <summary>This browser has not promised to keep tables. Install Deckhand, or save copies.</summary>
    <div class="stack">
      <p>
        Safari deletes them after a week without a visit, any browser may when space runs out, and a private window does
        when it closes. An installed app is much safer.
      </p>
      ${
        isSecureContext
          ? html`<ul>
              <li>
                <strong>iPhone or iPad:</strong> tap Share, then Add to Home Screen. That app has storage of its own, so
                save a copy here and import it there.
              </li>
              <li><strong>Android or a computer:</strong> open the browser’s menu, then Install, or Add to Home screen.</li>
            </ul>
            <button type="button" onClick=${protectTables}>Ask the browser again</button>`
          : html`<p>This address is plain http, from which nothing can be installed. Menu → Phones at a server’s table tells how.</p>`
      }
    </div>
  </details>`;
}
