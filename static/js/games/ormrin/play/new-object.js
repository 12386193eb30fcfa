/** An object to attack. It is a sheet, so that its structure is kept and shown as Health is. */
import { freeColour } from "../../../characters/colours.js";
import { Dialog, Form, fieldsAreRight, Refusal, Stepper, TextField, useSender } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { newId } from "../../../sync/index.js";

/** @param {{onMade: (id: string) => void, onClose: () => void}} props */
export function NewObject({ onMade, onClose }) {
  const [character] = useState(newId);
  const [given, setGiven] = useState({ name: "Door", armour: 10, max_health: 3 });
  const setter = (/** @type {string} */ field) => (/** @type {unknown} */ value) =>
    setGiven((earlier) => ({ ...earlier, [field]: value }));
  const sender = useSender(() => {
    onMade(character);
    onClose();
  });
  const sheet = { ...given, object: true, npc: true, colour: freeColour() };

  return html`<${Dialog} title="An object" onClose=${onClose}>
    <${Form} onSubmit=${() => fieldsAreRight() && sender.send({ kind: "character", character, sheet })}>
      <${TextField} label="Name" value=${given.name} onChange=${setter("name")} required maxlength="80" />
      <${Stepper} label="Armour" hint="The total to meet" value=${given.armour} min=${0} onChange=${setter("armour")} />
      <${Stepper} label="Structure points" value=${given.max_health} min=${1} max=${999} onChange=${setter("max_health")} />
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${sender.busy}>Add it</button>
    <//>
  <//>`;
}
