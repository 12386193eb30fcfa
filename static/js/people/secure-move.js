/** Moving from http to https, where the live camera works. The seat comes along, but this address's storage cannot. */
import { html, useState } from "../lib.js";
import { flush, unsent } from "../sync/index.js";

/** The contents of a dialog. */
export function SecureMove() {
  const [busy, setBusy] = useState(false);
  const [heldBack, setHeldBack] = useState(false);

  async function move() {
    setBusy(true);
    await flush();
    setBusy(false);
    setHeldBack(unsent.value.length > 0);
    if (!unsent.value.length) location.assign(location.href.replace(/^http:/, "https:"));
  }

  return html`<p>
      Browsers allow the live camera only over https. This server made its own certificate, so your browser will warn you
      once that the connection is not private. That is expected:
    </p>
    <ul class="list">
      <li><strong>Safari:</strong> tap Show Details, then “visit this website”.</li>
      <li><strong>Chrome:</strong> tap Advanced, then “Proceed to ${location.hostname}”.</li>
    </ul>
    <p class="muted">You keep your seat. A hand that is only half entered stays behind, so finish it first.</p>
    ${
      heldBack &&
      unsent.value.length > 0 &&
      html`<p class="notice bad" role="alert">
        Some of what you entered here has not reached the table, and would be left behind. Tap the status at the top of
        the screen to see it.
      </p>`
    }
    <button type="button" class="primary large" disabled=${busy} onClick=${move}>Continue to https</button>`;
}
