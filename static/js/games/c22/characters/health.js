/** Damage and healing from outside a turn. */
import { Choice, Dialog, QUEUED, Refusal, Switch, toast, useSender } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { allCharacters, characters, drawerOptions } from "../drawers.js";
import { NumberPicker } from "../number-picker.js";

/** With no `character`, it asks whose. @param {{character?: string, onClose: () => void}} props */
export function HealthDialog({ character: given, onClose }) {
  const withHealth = allCharacters().filter((who) => characters()[who].health !== undefined);
  const [character, setCharacter] = useState(given ?? withHealth[0]);
  const [amount, setAmount] = useState(1);
  const [recovering, setRecovering] = useState(false);
  const sender = useSender((entry) => {
    onClose();
    toast(entry ? [`${entry.outcome.headline}.`, ...entry.outcome.explanation].join(" ") : QUEUED);
  });
  const { name, health, max_health, recovery } = characters()[character];
  const points = recovering && recovery > 0 ? 1 : 0;
  const footer = html`<button type="button" onClick=${() => sender.send({ kind: "harm", character, amount })}>Take ${amount} damage</button>
    <button type="button" onClick=${() => sender.send({ kind: "heal", character, amount, recovery: points })}>Heal ${amount}</button>`;

  return html`<${Dialog} title="${name}: ${health} of ${max_health ?? health} Health" onClose=${onClose} footer=${footer}>
    ${
      !given &&
      html`<${Choice} label="Who" hideLabel chips value=${character} onChange=${setCharacter}
        options=${drawerOptions(withHealth)} />`
    }
    <${NumberPicker} label="How much" min=${1} value=${amount} onChange=${setAmount} />
    ${recovery > 0 && html`<${Switch} label="Healing spends a Recovery point" hint="${recovery} left" checked=${recovering} onChange=${setRecovering} />`}
    <${Refusal} sender=${sender} />
  <//>`;
}
