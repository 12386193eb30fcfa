/** What a phone can do at each step, and how to install the app on iOS and Android. */
import { Choice, Dialog } from "../controls/index.js";
import { html, useEffect, useState } from "../lib.js";
import { request, state } from "../sync/index.js";
import { RejoinDialog } from "./seat.js";
import { SecureMove } from "./secure-move.js";

const SYSTEMS = [
  { value: "ios", name: "iPhone or iPad" },
  { value: "android", name: "Android" },
];

/** @type {Record<string, {trust: string[], install: string[]}>} */
const STEPS = {
  ios: {
    trust: [
      "In Safari, tap Get the certificate, below, and allow the download.",
      "In Settings, open General, then VPN & Device Management, and install the Deckhand profile.",
      "Under General, About, Certificate Trust Settings, switch Deckhand on.",
    ],
    install: [
      "With this table open over https in Safari, tap Share, then Add to Home Screen.",
      "The installed app starts with no seat. Make a rejoin code below, open the app, tap Join a table and type it.",
    ],
  },
  android: {
    trust: [
      "Tap Get the certificate, below, and save the file.",
      "In Settings, search for “CA certificate”, choose to install one, and pick deckhand.crt.",
      "Close Chrome and open it again.",
    ],
    install: ["With this table open over https in Chrome, open the menu and tap Add to Home screen, then Install."],
  },
};

/** @param {{onClose: () => void}} props */
export function PhonesGuide({ onClose }) {
  const [system, setSystem] = useState(/Android/.test(navigator.userAgent) ? "android" : "ios");
  const [atHome, setAtHome] = useState(true);
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  useEffect(() => {
    request("/api/server").then(
      ({ home }) => setAtHome(home),
      () => {},
    );
  }, []);
  const { trust, install } = STEPS[system];
  const { device, name, role } = state().you;

  return html`<${Dialog} title="Phones" onClose=${onClose} tall>
    ${
      atHome &&
      html`<h3>1. Just play</h3>
        <p>
          Scanning the code is enough for everything but the live camera and installing. It uses plain http, so others on
          this Wi-Fi could read what is sent.
        </p>
        <h3>2. Live camera</h3>
        <p>Browsers give the live camera, and keep the screen awake, only over https. That takes one warning.</p>
        ${
          location.protocol === "https:"
            ? html`<p class="notice">This page is on https.</p>`
            : html`<button type="button" onClick=${() => setDialog("move")}>Move to https</button>`
        }`
    }
    <h3>${atHome && "3. "}Install it</h3>
    <p>
      Installed, Deckhand opens and takes hands even with no connection.
      ${atHome && " For that the phone must trust this server's certificate, which is good only for addresses on private networks."}
    </p>
    <${Choice} label="Phone" hideLabel options=${SYSTEMS} value=${system} onChange=${setSystem} />
    <ol class="list">${[...(atHome ? trust : []), ...install].map((step) => html`<li>${step}</li>`)}</ol>
    <div class="button-grid">
      ${atHome && html`<a class="button" href="/api/server/deckhand.crt">Get the certificate</a>`}
      ${system === "ios" && html`<button type="button" onClick=${() => setDialog("rejoin")}>Make a rejoin code</button>`}
    </div>
    ${dialog === "move" && html`<${Dialog} title="One warning first" onClose=${close}><${SecureMove} /><//>`}
    ${dialog === "rejoin" && html`<${RejoinDialog} person=${{ id: device, name, role }} onClose=${close} />`}
  <//>`;
}
