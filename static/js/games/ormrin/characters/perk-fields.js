/** Choosing perks. */
import { Choice, Icon, notAdded, TextField } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { facts } from "../people.js";
import { attributeOptions } from "./sheet-fields.js";

/** @import { Perk } from "../types.js" */

/** The book's perks, and a field for one of the GM's own. @param {{chosen: string[], onPick: (name: string) => void}} props */
export function PerkList({ chosen, onPick }) {
  const [own, setOwn] = useState("");
  const times = (/** @type {string} */ name) => chosen.filter((other) => other === name).length;

  function addOwn() {
    onPick(own.trim());
    setOwn("");
  }

  /** @param {{name: string, effect: string}} perk */
  const option = ({ name, effect }) =>
    html`<button type="button" class="option" aria-pressed=${times(name) > 0} onClick=${() => onPick(name)}>
      <b>${name}${times(name) > 1 && ` × ${times(name)}`}</b> <small>${effect}</small>
    </button>`;

  return html`<div class="perks" role="group" aria-label="Perks">${facts().perks.map(option)}</div>
    <div class="row nowrap end">
      <${TextField} label="A perk of the GM's own" value=${own} onChange=${setOwn} problem=${notAdded(own)} maxlength="80" />
      <button type="button" disabled=${!own.trim()} onClick=${addOwn}>Add</button>
    </div>`;
}

/** Where one point of a perk's five may go instead. @param {{perk: Perk, onChange: (perk: Perk) => void}} props */
export function Split({ perk, onChange }) {
  const own = facts().perks.find(({ name }) => name === perk.name)?.attribute;
  if (!own) return null;
  const options = attributeOptions().filter(({ value }) => value !== own);
  return html`<${Choice} label="${perk.name}: or +4, and +1 to" options=${options} value=${perk.split}
    onChange=${(/** @type {Perk["split"]} */ split) => onChange({ name: perk.name, split: split === perk.split ? undefined : split })} />`;
}

/** The perks that are taken, each of which a tap gives back. @param {{perks: Perk[], onChange: (perks: Perk[]) => void}} props */
export function TakenPerks({ perks, onChange }) {
  /** @param {Perk} perk @param {number} index */
  const chip = ({ name }, index) =>
    html`<button type="button" aria-label="Remove ${name}" onClick=${() => onChange(perks.toSpliced(index, 1))}>
      <bdi>${name}</bdi><${Icon} name="close" />
    </button>`;
  return html`<div class="chips">${perks.map(chip)}</div>`;
}
