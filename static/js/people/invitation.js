/** A code to show across the table, with its QR code. */
import { Choice } from "../controls/index.js";
import { html, useState } from "../lib.js";

/** @typedef {import("../types.js").Api["Invitation"]} Invitation */

/** @param {{invitation: Invitation}} props */
export function InvitationCard({ invitation: { code, links } }) {
  const [chosen, setChosen] = useState(0);
  const { url, qr } = links[chosen] ?? links[0];
  const { origin, hostname } = new URL(url);
  const half = code.length / 2;
  const isOwnMachine = /^(localhost$|127\.|\[::1\])/.test(hostname);
  return html`<div class="invitation">
      <img src=${qr} alt="QR code for ${url}" />
      <p class="code" translate=${false}>${code.slice(0, half)}-${code.slice(half)}</p>
      <p>Scan it, or open <strong>${origin}</strong>, tap Join a table and type the code.</p>
    </div>
    ${
      isOwnMachine &&
      html`<p class="notice">
        Phones cannot reach this address. Put this machine on their network, and start Deckhand without --host.
      </p>`
    }
    ${
      links.length > 1 &&
      html`<${Choice} label="If it does not open, try another address" chips value=${chosen} onChange=${setChosen}
        options=${links.map((link, value) => ({ value, name: new URL(link.url).hostname }))} />`
    }`;
}
