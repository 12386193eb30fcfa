/** The table's menu: people, settings, help and data. */
import { Dialog, Icon } from "../controls/index.js";
import { OneSeat } from "../device/one-seat.js";
import { isOnDevice } from "../device/place.js";
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { KeepReader, People } from "../on-demand.js";
import { HelpDialog } from "../results/result.js";
import { state } from "../sync/index.js";
import { Settings } from "./settings.js";
import { TableData } from "./table-data.js";
import { ThemeChoice } from "./theme.js";

/** @param {{onClose: () => void}} props */
export function Menu({ onClose }) {
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  const { id, name } = state();
  const { SetUp } = game().screen;
  return html`<${Dialog} title=${name} onClose=${onClose}>
    <div class="button-grid">
      <a class="button" href="/"><${Icon} name="home" />All tables</a>
      <a class="button" href="/t/${id}/review"><${Icon} name="review" />Review</a>
      <button type="button" onClick=${() => setDialog("help")}><${Icon} name="help" />Rules</button>
      <button type="button" onClick=${() => setDialog("settings")}><${Icon} name="settings" />Settings</button>
      ${SetUp && html`<button type="button" onClick=${() => setDialog("set-up")}><${Icon} name="decks" />Game set-up</button>`}
    </div>
    <${ThemeChoice} />
    <${isOnDevice(id) ? OneSeat : People} />
    <${KeepReader} />
    <${TableData} />
    ${dialog === "help" && html`<${HelpDialog} onClose=${close} />`}
    ${dialog === "set-up" && html`<${SetUp} onClose=${onClose} />`}
    ${dialog === "settings" && html`<${Settings} onClose=${close} />`}
  <//>`;
}
