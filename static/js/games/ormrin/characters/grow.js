/** Spending what levels bring: skill points and perks. */
import { counted } from "../../../cards/codes.js";
import { act, Choice, Dialog, Form, figure, Refusal, Stepper, TextField, toggled } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { setter } from "../../../stored.js";
import { draft, isGm } from "../../../sync/index.js";
import { Section, useToldSender } from "../dialogs.js";
import { facts } from "../people.js";
import { PerkList, Split } from "./perk-fields.js";
import { attributeOptions } from "./sheet-fields.js";

/** @import { CharacterSheet, Perk, SheetProps } from "../types.js" */
/** @typedef {{id: string, sheet: CharacterSheet}} GrowProps */

/** @param {SheetProps} props */
export function Grow({ id, sheet, reading, onClose }) {
  return html`<${Dialog} title="${sheet.name} grows" onClose=${onClose} wide tall>
    <p class="running-count" role="status">${figure(sheet.skill_points)} skill points</p>
    ${Object.keys(sheet.skills).map((name) => html`<${Raise} key=${name} id=${id} sheet=${sheet} name=${name} />`)}
    <${Learn} id=${id} />
    <${Merge} id=${id} sheet=${sheet} />
    ${sheet.free_subordinates > 0 && html`<${FreeSubordinates} id=${id} sheet=${sheet} />`}
    <${ChoosePerk} id=${id} sheet=${sheet} curable=${reading?.curable ?? []} />
    ${isGm() && html`<${LoseLevel} id=${id} sheet=${sheet} />`}
  <//>`;
}

/** @param {GrowProps} props */
function LoseLevel({ id, sheet }) {
  /** @param {string} words @param {string} [cause] */
  const button = (words, cause) =>
    html`<button type="button" onClick=${() => act({ kind: "lose_level", character: id, cause })}>${words}</button>`;
  return html`<${Section} title="Take a level away">
    <div class="row fill">
      ${sheet.being === "human" && button("For a song", "song")}${button("For brain damage", "brain_damage")}${button("For anything else")}
    </div>
  <//>`;
}

/** Taps add up to one change, so that five points are one line in the log. @param {GrowProps & {name: string}} props */
function Raise({ id, sheet, name }) {
  const stepped = draft(`raise:${id}:${name}`, 0);
  const [by, setBy] = [stepped.value, setter(stepped)];
  const sender = useToldSender(() => setBy(0));
  const { tier, value } = sheet.skills[name];
  const worth = facts().tiers.find((each) => each.name === tier)?.worth ?? 1;

  /** @param {number} next */
  function onChange(next) {
    setBy(next - value);
    sender.clear();
  }

  const spend = html`<button type="button" class="primary"
    onClick=${() => sender.send({ kind: "train", character: id, skill: name, by })}>
    ${by > 0 ? "Spend" : "Give up"} ${counted(Math.abs(by) * worth, "point")}
  </button>`;
  return html`<div class="stack">
    <${Stepper} label=${name} hint="${tier}: +1 costs ${worth}" value=${value + by} min=${sheet.skill_points < 0 ? 0 : value}
      max=${999} onChange=${onChange} />
    <${Refusal} sender=${sender} />
    ${by !== 0 && spend}
  </div>`;
}

/** @param {{id: string}} props */
function Learn({ id }) {
  const [narrow, broad] = facts().tiers;
  const start = facts().broad_start;
  const [skill, setSkill] = useState("");
  const [tier, setTier] = useState(narrow.name);
  const sender = useToldSender(() => setSkill(""));
  const options = [
    { value: narrow.name, name: narrow.name, hint: `1 for ${counted(narrow.worth, "point")}` },
    { value: broad.name, name: broad.name, hint: `${start} for ${start * broad.worth} points` },
  ];
  return html`<${Section} title="A new skill">
    <${Form} onSubmit=${() => sender.send({ kind: "train", character: id, skill, tier })}>
      <${TextField} label="New skill" value=${skill} onChange=${setSkill} required maxlength="80" />
      <${Choice} label="Breadth" hideLabel options=${options} value=${tier} onChange=${setTier} />
      <${Refusal} sender=${sender} />
      <button class="primary">Learn it</button>
    <//>
  <//>`;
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
  return html`<${Section} title="Make a full skill">
    <${Form} onSubmit=${() => sender.send({ kind: "merge_skills", character: id, skill, parts, attribute })}>
      <${Choice} label="From these two" chips options=${options} value=${parts}
        onChange=${(/** @type {string} */ name) => setParts(toggled(parts, name).slice(-2))} />
      <p class="muted">The full skill starts at ${facts().broad_start}, however high they are.</p>
      <${TextField} label="Full skill" value=${skill} onChange=${setSkill} required maxlength="80" />
      <${Choice} label="Its attribute" options=${attributeOptions()} value=${attribute} onChange=${setAttribute} />
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${parts.length < 2 || !attribute}>Join them</button>
    <//>
  <//>`;
}

/** No other perk can be taken in its place. @param {GrowProps} props */
function FreeSubordinates({ id, sheet }) {
  const sender = useToldSender(() => {});
  const take = () => sender.send({ kind: "take_perk", character: id, perk: { name: "Subordinates" } });
  return html`<${Section} title="Subordinates (${sheet.free_subordinates} owed)" open>
    <${Refusal} sender=${sender} />
    <button type="button" class="primary" onClick=${take}>Take Subordinates</button>
  <//>`;
}

/** @param {GrowProps & {curable: string[]}} props */
function ChoosePerk({ id, sheet, curable }) {
  const traits = sheet.traits ?? {};
  const [chosen, setChosen] = useState("");
  const cures = [chosen, ...curable.filter((key) => traits[key]?.ailment)].find((key) => curable.includes(key));
  const [perk, setPerk] = useState(/** @type {Perk | null} */ (null));
  const sender = useToldSender(() => setPerk(null));
  const owed = sheet.perk_choices;
  const take = (/** @type {Perk | undefined} */ taken) =>
    sender.send({
      kind: "take_perk",
      character: id,
      perk: taken,
      cures: taken?.name === facts().genetic ? cures : undefined,
    });

  /** @param {Perk | null} next */
  function choose(next) {
    setPerk(next);
    sender.clear();
  }

  return html`<${Section} title=${owed > 0 ? `A perk (${owed} owed)` : "A perk"} open=${owed > 0}>
    ${
      perk
        ? html`<${Split} perk=${perk} onChange=${choose} />
          ${
            perk.name === facts().genetic &&
            curable.length > 0 &&
            html`<${Choice} label="The illness, poison or addiction that it cures" chips value=${cures} onChange=${setChosen}
              options=${curable.map((value) => ({ value, name: traits[value]?.name }))} />`
          }
          <${Refusal} sender=${sender} />
          <div class="row fill">
            <button type="button" onClick=${() => choose(null)}>Another</button>
            <button type="button" class="primary" onClick=${() => take(perk)}><span>Take <bdi>${perk.name}</bdi></span></button>
          </div>`
        : html`${
            sheet.perk_choices > 0 &&
            html`<button type="button" onClick=${() => take(undefined)}>${facts().bonus_points} skill points instead</button><${Refusal} sender=${sender} />`
          }
          <${PerkList} chosen=${sheet.perks.map(({ name }) => name)} onPick=${(/** @type {string} */ name) => choose({ name })} />`
    }
  <//>`;
}
