/** Spending what levels bring: skill points and perks. */
import { html, useState } from "../../lib.js";
import { counted } from "../../parts/codes.js";
import { Choice, Form, Stepper, TextField, toggled } from "../../parts/controls.js";
import { isGm } from "../../parts/hooks.js";
import { act, Refusal, useSender } from "../../parts/sending.js";
import { Sheet } from "../../parts/sheet.js";
import { toast } from "../../parts/toast.js";
import { plain } from "./controls.js";
import { facts } from "./people.js";
import { attributeOptions, PerkList, Split } from "./sheet-fields.js";

/** @import { CharacterSheet, Perk, Skill } from "./shapes.js" */
/** @typedef {{id: string, sheet: CharacterSheet}} GrowProps */

/** @param {() => void} onSent */
function useToldSender(onSent) {
  return useSender((entry) => {
    if (entry) toast(entry.outcome.headline);
    onSent();
  });
}

/** @param {GrowProps & {onClose: () => void}} props */
export function Grow({ id, sheet, onClose }) {
  return html`<${Sheet} title="${sheet.name} grows" onClose=${onClose} wide tall>
    <${Raise} id=${id} sheet=${sheet} />
    <${Learn} id=${id} sheet=${sheet} />
    <${Merge} id=${id} sheet=${sheet} />
    <${ChoosePerk} id=${id} sheet=${sheet} />
    ${isGm() && html`<button type="button" onClick=${() => act({ kind: "lose_level", character: id })}>Take a level away</button>`}
  <//>`;
}

/** Taps on one skill add up to one change, so that five points are one line in the log. @param {GrowProps} props */
function Raise({ id, sheet }) {
  const [pending, setPending] = useState({ skill: "", by: 0 });
  const sender = useToldSender(() => setPending({ skill: "", by: 0 }));
  const worthOf = (/** @type {Skill} */ { tier }) => facts().tiers.find(({ name }) => name === tier)?.worth ?? 1;

  /** @param {[string, Skill]} entry */
  function row([name, skill]) {
    const by = pending.skill === name ? pending.by : 0;
    const onChange = (/** @type {number} */ value) => {
      setPending({ skill: name, by: value - skill.value });
      sender.clear();
    };
    return html`<${Stepper} label=${name} hint="${skill.tier}, ${worthOf(skill)} a point" value=${skill.value + by}
        min=${sheet.skill_points < 0 ? 0 : skill.value} max=${999} onChange=${onChange} />
      ${
        by !== 0 &&
        html`<${Refusal} sender=${sender} />
          <button type="button" class="primary" onClick=${() => sender.send({ kind: "train", character: id, ...pending })}>
            ${by > 0 ? "Spend" : "Give up"} ${counted(Math.abs(by) * worthOf(skill), "point")}
          </button>`
      }`;
  }

  return html`<p class="running-count" role="status">${plain(sheet.skill_points)} skill points</p>${Object.entries(sheet.skills).map(row)}`;
}

/** @param {GrowProps} props */
function Learn({ id }) {
  const [narrow, broad] = facts().tiers;
  const [skill, setSkill] = useState("");
  const [tier, setTier] = useState(narrow.name);
  const sender = useToldSender(() => setSkill(""));
  const options = [
    { value: narrow.name, name: narrow.name, hint: `1 for ${counted(narrow.worth, "point")}` },
    {
      value: broad.name,
      name: broad.name,
      hint: `${facts().broad_start} for ${facts().broad_start * broad.worth} points`,
    },
  ];
  return html`<details class="sheet-section">
    <summary>A new skill</summary>
    <${Form} onSubmit=${() => sender.send({ kind: "train", character: id, skill, tier })}>
      <${TextField} label="New skill" value=${skill} onChange=${setSkill} required maxlength="80" />
      <${Choice} label="Breadth" hideLabel options=${options} value=${tier} onChange=${setTier} />
      <${Refusal} sender=${sender} />
      <button class="primary">Learn it</button>
    <//>
  </details>`;
}

/** @param {GrowProps} props */
function Merge({ id, sheet }) {
  const [parts, setParts] = useState(/** @type {string[]} */ ([]));
  const [skill, setSkill] = useState("");
  const [attribute, setAttribute] = useState("");
  const sender = useToldSender(() => setParts([]));
  const options = Object.entries(sheet.skills)
    .filter(([, { tier }]) => tier === "concentrated")
    .map(([name, { value }]) => ({ value: name, name, hint: value }));
  if (options.length < 2) return null;
  return html`<details class="sheet-section">
    <summary>Make a full skill</summary>
    <${Form} onSubmit=${() => sender.send({ kind: "merge_skills", character: id, skill, parts, attribute })}>
      <${Choice} label="From these two" chips options=${options} value=${parts}
        onChange=${(/** @type {string} */ name) => setParts(toggled(parts, name).slice(-2))} />
      <p class="muted">The full skill starts at ${facts().broad_start}, however high they are.</p>
      <${TextField} label="Full skill" value=${skill} onChange=${setSkill} required maxlength="80" />
      <${Choice} label="Its attribute" options=${attributeOptions()} value=${attribute} onChange=${setAttribute} />
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${parts.length < 2 || !attribute}>Join them</button>
    <//>
  </details>`;
}

/** @param {GrowProps} props */
function ChoosePerk({ id, sheet }) {
  const [perk, setPerk] = useState(/** @type {Perk | null} */ (null));
  const sender = useToldSender(() => setPerk(null));
  const owed = sheet.perk_choices + sheet.free_subordinates;
  const take = (/** @type {Perk | undefined} */ taken) => sender.send({ kind: "take_perk", character: id, perk: taken });

  /** @param {Perk | null} next */
  function choose(next) {
    setPerk(next);
    sender.clear();
  }

  return html`<details class="sheet-section" open=${owed > 0}>
    <summary>A perk${owed > 0 && ` (${owed} owed)`}</summary>
    <div class="stack">
      ${
        perk
          ? html`<${Split} perk=${perk} onChange=${choose} /><${Refusal} sender=${sender} />
            <div class="row fill">
              <button type="button" onClick=${() => choose(null)}>Another</button>
              <button type="button" class="primary" onClick=${() => take(perk)}>Take ${perk.name}</button>
            </div>`
          : html`${
              sheet.perk_choices > 0 &&
              html`<button type="button" onClick=${() => take(undefined)}>${facts().bonus_points} skill points instead</button>`
            }
            <${PerkList} chosen=${sheet.perks.map(({ name }) => name)} onPick=${(/** @type {string} */ name) => choose({ name })} />`
      }
    </div>
  </details>`;
}
