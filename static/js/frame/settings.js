/** The table's name, its switches and its house rules. */
import { Choice, Dialog, Refusal, Stepper, Switch, TextField, useSender } from "../controls/index.js";
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { isGm, state } from "../sync/index.js";

/** @import { Fields, Json } from "../types.js" */

/** However much is changed, it is saved as one entry. @param {{onClose: () => void}} props */
export function Settings({ onClose }) {
  const [changes, setChanges] = useState(/** @type {Fields} */ ({}));
  const sender = useSender(onClose);
  const { table } = state();
  const { name, odds, veil } = { ...table, ...changes };
  const chosen = { ...table.house_rules, ...changes.house_rules };
  const rules = game().info.house_rules;
  const change = (/** @type {Fields} */ more) => setChanges({ ...changes, ...more });

  const footer = html`<button type="button" class="primary"
    disabled=${sender.busy || !name.trim() || !Object.keys(changes).length}
    onClick=${() => sender.send({ kind: "settings", ...changes })}>Save</button>`;

  return html`<${Dialog} title="Settings" onClose=${onClose} footer=${isGm() && footer}>
    ${!isGm() && html`<p class="notice">Only the GM can change these.</p>`}
    <fieldset class="stack" disabled=${!isGm()}>
      <${TextField} label="Table name" value=${name} maxlength="80"
        onChange=${(/** @type {string} */ text) => change({ name: text })} />
      <${Switch} label="Show the odds" hint="The chance of success, before each draw" checked=${odds}
        onChange=${(/** @type {boolean} */ on) => change({ odds: on })} />
      <${Switch} label="Hide the GM’s sheets" hint="Players see only a name, and unhurt, hurt or down" checked=${!!veil}
        onChange=${(/** @type {boolean} */ on) => change({ veil: on })} />
      ${
        rules.length > 0 &&
        html`<h3 class="divider">House rules</h3>
          <p class="muted">A change holds from now on. Nothing already played is scored again.</p>`
      }
      ${rules.map(
        (rule) => html`<${HouseRule} rule=${rule} value=${chosen[rule.key] ?? rule.default}
          onChange=${(/** @type {Json} */ value) => change({ house_rules: { ...changes.house_rules, [rule.key]: value } })} />`,
      )}
    </fieldset>
    <${Refusal} sender=${sender} />
  <//>`;
}

/** @param {{rule: import("../types.js").Api["ShownHouseRule"], value: Json, onChange: (value: Json) => void}} props */
function HouseRule({ rule, value, onChange }) {
  if (rule.choices.length) {
    return html`<${Choice} label=${rule.name} options=${rule.choices} value=${value} onChange=${onChange} chips />`;
  }
  return html`<${Stepper} label=${rule.name} value=${value} min=${rule.least} max=${rule.most} onChange=${onChange} />`;
}
