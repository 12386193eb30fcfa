/** The game's set-up: a preset or a file, or each part with its settings. */
import { saveFile } from "../../../controls/download-link.js";
import { FilePicker } from "../../../controls/file-picker.js";
import {
  Dialog,
  fieldsAreRight,
  Icon,
  Problem,
  Refusal,
  Switch,
  toastOutcome,
  useAttempt,
  useSender,
} from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useState } from "../../../lib.js";
import { ask, isGm } from "../../../sync/index.js";
import { parts } from "../table.js";
import { PARTS } from "./parts.js";

/** @import { Fields } from "../../../types.js" */

const NO_SET_UP = "This is not a Deckhand set-up. Choose a file that ends in .set-up.json.";

/** @param {{onClose: () => void}} props */
export function SetUp({ onClose }) {
  const [changed, setChanged] = useState(/** @type {Fields | null} */ (null));
  const { attempt, problem } = useAttempt();
  const sender = useSender((entry) => {
    onClose();
    toastOutcome(entry);
  });
  const { presets, defaults } = game().info.facts;
  const now = changed ?? parts();
  const change = (/** @type {string} */ key, /** @type {Fields=} */ rules) => setChanged({ ...now, [key]: rules });

  /** @param {File} picked */
  async function load(picked) {
    const file = await new Response(picked).json().catch(() => null);
    if (file?.format !== "deckhand-set-up") throw new Error(NO_SET_UP);
    await sender.send({ kind: "set_up", file });
  }

  async function save() {
    const file = await ask("set_up_file", {});
    saveFile(new File([JSON.stringify(file, null, 2)], `${file.name}.set-up.json`, { type: "application/json" }));
  }

  const footer = html`<${Problem} text=${problem} /><${Refusal} sender=${sender} />
    ${
      isGm() &&
      html`<button type="button" class="primary" disabled=${!changed || sender.busy}
        onClick=${() => fieldsAreRight() && sender.send({ kind: "set_up", parts: changed })}>Save</button>`
    }`;

  return html`<${Dialog} title="Game set-up" onClose=${onClose} footer=${footer} tall>
    ${!isGm() && html`<p class="notice">Only the GM can change these.</p>`}
    <fieldset class="stack" disabled=${!isGm()}>
      ${PARTS.map(
        ({ key, name, hint, Settings }) => html`<section class="part stack ${now[key] ? "on" : ""}" aria-label=${name}>
          <${Switch} label=${name} hint=${hint} checked=${Boolean(now[key])}
            onChange=${(/** @type {boolean} */ on) => change(key, on ? (parts()[key] ?? defaults[key]) : undefined)} />
          ${
            now[key] &&
            html`<details>
              <summary>Settings<span class="sr-only"> for ${name}</span></summary>
              <div class="stack"><${Settings} rules=${now[key]} onChange=${(/** @type {Fields} */ rules) => change(key, rules)} /></div>
            </details>`
          }
        </section>`,
      )}
      <h3 class="divider">Or start from</h3>
      <div class="button-grid">
        ${presets.map(
          (
            /** @type {Fields} */ { name, blurb, action },
          ) => html`<button type="button" class="option" onClick=${() => sender.send(action)}>
            <b>${name}</b><small>${blurb}</small>
          </button>`,
        )}
      </div>
      <p class="muted">A preset or a file replaces these parts, and the shared deck if its cards differ. Undo brings them back.</p>
      <${FilePicker} onFile=${(/** @type {File} */ file) => attempt(() => load(file))}><${Icon} name="share" />Load a set-up<//>
    </fieldset>
    <button type="button" disabled=${Boolean(changed)} onClick=${() => attempt(save)}><${Icon} name="download" />Save this set-up to a file</button>
  <//>`;
}
