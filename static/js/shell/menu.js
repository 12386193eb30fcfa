/** The table's menu: people, settings, help and data. */
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { Choice, Form, Stepper, Switch, TextField } from "../parts/controls.js";
import { isGm } from "../parts/hooks.js";
import { Icon } from "../parts/icons.js";
import { HelpSheet } from "../parts/result.js";
import { act } from "../parts/sending.js";
import { Sheet } from "../parts/sheet.js";
import { People, TableData } from "../slots.js";
import { state } from "../sync/index.js";
import { ThemeChoice } from "./theme.js";

/** @param {{onClose: () => void}} props */
export function Menu({ onClose }) {
  const [sheet, setSheet] = useState("");
  const close = () => setSheet("");
  const { id, name } = state();
  return html`<${Sheet} title=${name} onClose=${onClose}>
    <div class="answers">
      <a class="button" href="/"><${Icon} name="home" />All tables</a>
      <a class="button" href="/t/${id}/review"><${Icon} name="review" />Review</a>
      <button type="button" onClick=${() => setSheet("help")}><${Icon} name="help" />Rules</button>
      <button type="button" onClick=${() => setSheet("settings")}><${Icon} name="settings" />Settings</button>
    </div>
    <${ThemeChoice} />
    <${People} />
    <${TableData} />
    ${sheet === "help" && html`<${HelpSheet} onClose=${close} />`}
    ${sheet === "settings" && html`<${Settings} onClose=${close} />`}
  <//>`;
}

/** @param {import("../types.js").Fields} changes */
function change(changes) {
  return act({ kind: "settings", ...changes }, { quiet: true });
}

/** @param {{onClose: () => void}} props */
function Settings({ onClose }) {
  const { table } = state();
  const [name, setName] = useState(table.name);
  const rules = game().info.house_rules;
  return html`<${Sheet} title="Settings" onClose=${onClose}>
    ${!isGm() && html`<p class="notice">Only the GM can change these.</p>`}
    <fieldset class="stack" disabled=${!isGm()}>
      <${Form} class="row end nowrap" onSubmit=${() => change({ name: name.trim() })}>
        <${TextField} label="Table name" value=${name} onChange=${setName} required maxlength="80" />
        <button disabled=${name.trim() === table.name}>Rename</button>
      <//>
      <${Switch} label="Show the odds" hint="The chance of success, before each draw" checked=${table.odds}
        onChange=${(/** @type {boolean} */ odds) => change({ odds })} />
      ${
        rules.length > 0 &&
        html`<h3>House rules</h3>
          <p class="muted">A change holds from now on. Nothing already played is scored again.</p>
          ${rules.map((rule) => html`<${HouseRule} rule=${rule} />`)}`
      }
    </fieldset>
  <//>`;
}

/** @param {{rule: import("../types.js").HouseRule}} props */
function HouseRule({ rule }) {
  const value = state().table.house_rules[rule.key] ?? rule.default;
  const onChange = (/** @type {string | number} */ next) => change({ house_rules: { [rule.key]: next } });
  if (!rule.choices.length)
    return html`<${Stepper} label=${rule.name} value=${Number(value)} min=${0} onChange=${onChange} />`;
  return html`<${Choice} label=${rule.name} options=${rule.choices} value=${value} onChange=${onChange} chips />`;
}
