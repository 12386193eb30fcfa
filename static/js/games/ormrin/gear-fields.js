/** In a trait's editor: a piece's type, efficiency and charge, and what cyberware adds to an attribute. */

import { drawnFrom } from "../../cards/codes.js";
import { NO_CARDS } from "../../cards/hand-entry.js";
import { Choice, Dialog, Problem, Stepper, Switch, TextField, useAttempt } from "../../controls/index.js";
import { html, signal, useState } from "../../lib.js";
import { ask } from "../../sync/index.js";
import { Section } from "./dialogs.js";
import { DrawEntry, Recipe } from "./draws.js";
import { beingOf, facts } from "./people.js";

/** @import { Fields, Trait } from "../../types.js" */

/** @param {{character: string, trait: Trait, change: (changes: Fields, terms?: Fields) => void}} props */
export function TraitFields({ character, trait, change }) {
  const [drawing, setDrawing] = useState(false);
  const isPowered = trait.lasts === "uses";
  const attributes = facts().attributes.map(({ name }) => ({ value: name, name }));
  const raising = html`<${Choice} label="Also adds 1 to" chips options=${attributes} value=${trait.attribute}
    onChange=${(/** @type {string} */ name) => change({ attribute: name === trait.attribute ? null : name })} />
    <p class="muted">For energy, let it last some uses: each round that it is on takes one.</p>`;
  const cyberware = Boolean(trait.actions > 0 || trait.attribute) && raising;
  if (trait.kind !== "gear") {
    return html`${cyberware}<${Switch} label="An illness, a poison or an addiction" hint="Genetic modification cures it"
      checked=${Boolean(trait.ailment)} onChange=${(/** @type {boolean} */ ailment) => change({ ailment })} />`;
  }

  /** @param {number} efficiency @param {boolean} [powered] */
  const charged = (efficiency, powered = isPowered) => ({
    efficiency,
    ...(powered && { length: Math.max(1, efficiency) }),
  });
  /** @param {boolean} on */
  const power = (on) =>
    change({ lasts: on ? "uses" : "good", ...(on && "efficiency" in trait && charged(trait.efficiency, on)) });

  return html`${cyberware}
    <${Section} title="Type, efficiency and power" open=${Boolean(trait.type || trait.efficiency)}>
      <${TextField} label="Type" value=${trait.type ?? ""} maxlength="100" placeholder="matter, plasma, antimatter"
        onChange=${(/** @type {string} */ type) => change({ type: type.trim() ? type : null })} />
      <${Stepper} label="Its level" hint="Matter is low, plasma 8, antimatter 10" value=${trait.level ?? 1} min=${1} max=${10}
        onChange=${(/** @type {number} */ level) => change({ level })} />
      <${Stepper} label="Efficiency" value=${trait.efficiency ?? 0} min=${0} onChange=${(/** @type {number} */ value) => change(charged(value), { draw: undefined })} />
      <button type="button" onClick=${() => setDrawing(true)}>Draw its efficiency</button>
      <${Switch} label="Powered" hint="Its efficiency is its uses between recharges" checked=${isPowered} onChange=${power} />
    <//>
    ${isPowered && (trait.left ?? Infinity) < (trait.length ?? 1) && html`<button type="button" onClick=${() => change({ left: trait.length ?? 1 })}>Recharge</button>`}
    ${
      drawing &&
      html`<${EfficiencyDraw} character=${character} onClose=${() => setDrawing(false)}
        onDrawn=${(/** @type {number} */ efficiency, /** @type {Fields} */ draw) => change(charged(efficiency), { draw })} />`
    }`;
}

/** @param {{character: string, onDrawn: (efficiency: number, draw: Fields) => void, onClose: () => void}} props */
function EfficiencyDraw({ character, onDrawn, onClose }) {
  const [held] = useState(() => signal(NO_CARDS));
  const { attempt, problem } = useAttempt();
  const { width } = beingOf({ character });

  /** @param {string[][]} hands */
  const complete = ([codes]) =>
    attempt(async () => {
      const draw = drawnFrom(codes);
      onDrawn((await ask("efficiency", { character, draw })).efficiency, draw);
      onClose();
    });

  return html`<${Dialog} title="Efficiency" onClose=${onClose}>
    <${DrawEntry} hands=${[{ name: "Efficiency", width }]} held=${held} onComplete=${complete}>
      <${Recipe} width=${width} /><${Problem} text=${problem} />
    <//>
  <//>`;
}
