/** Drawing for a treatment: one set up here, or one that is open at the table. */
import { Words } from "../../../cards/card.js";
import { drawnFrom } from "../../../cards/codes.js";
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { HandHead } from "../../../cards/hand-row.js";
import { AskToDraw } from "../../../contest/calling.js";
import { OddsChip } from "../../../contest/odds.js";
import { OpenContest } from "../../../contest/open-contest.js";
import { ContestPad, withHands } from "../../../contest/pad.js";
import { setByGm } from "../../../contest/seat.js";
import { sideAtPad } from "../../../contest/stage.js";
import { Choice, figure, Icon, signed, span } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { draft, state, useAnswer } from "../../../sync/index.js";
import { Amount, Line } from "../controls.js";
import { DrawEntry, drawOf } from "../draws.js";
import { characterOptions, characters, facts, nameOf } from "../people.js";
import { handIn } from "../play/check-parts.js";
import { asideDraft, heldDraft, keepPad, modeDraft, replacing, sendable } from "../play/drafts.js";
import { SideEditor } from "../play/side-editor.js";
import { hasPatient, healingSkill, patients, treatmentDraft } from "./treating.js";

/** @import { Api, Fields, SideKey } from "../../../types.js" */
/** @import { Side, Treatment } from "../types.js" */
/** @typedef {Api["OrmrinProspect"] | null} Prospect */

const MEANS = { kit: "Kit", infirmary: "Infirmary", hospital: "Hospital" };

/** @param {Treatment} treatment @param {Prospect} prospect @param {string} key */
function handOf({ a }, prospect, key) {
  if (key === "a") return handIn({ a }, "a", { a: prospect });
  const head = html`<${HandHead} name="Amount" detail=${drawOf("few").recipe} />`;
  return { name: "Amount", width: "few", head, expected: null };
}

/** @param {{question: Fields, healer: Side}} props */
function Odds({ question, healer }) {
  return html`<${OddsChip} question="treatment" body=${question}
    whose=${(/** @type {{chance: number}} */ { chance }) => ({ name: nameOf(healer, "a"), chance })}
    details=${(/** @type {{chance: number}} */ { chance }) => [["Heals at least 1", chance]]} />`;
}

export function OwnTreatment() {
  const kept = /** @type {Treatment} */ (treatmentDraft().value);
  const treatment = { ...kept, a: sendable(kept.a) };
  /** @type {Prospect} */
  const prospect = useAnswer("treatment", treatment, { keep: true });
  const held = heldDraft();
  /** @type {SideKey[]} */
  const keys = treatment.means !== "kit" && prospect?.draws_amount !== false ? ["a", "b"] : ["a"];
  const action = { kind: "treatment", ...treatment };

  /** @param {Partial<Treatment>} changes */
  function onChange(changes) {
    const healer = changes.a?.character;
    const skill = healer && healer !== kept.a.character && { a: { ...changes.a, skill: healingSkill(healer) } };
    treatmentDraft().value = { ...kept, ...changes, ...skill };
    keepPad();
  }

  function leave() {
    held.value = NO_CARDS;
    modeDraft().value = "check";
    asideDraft().value = false;
  }

  const notice = prospect?.refusal && html`<p class="notice" role="status"><${Words} text=${prospect.refusal} /></p>`;
  const ask = html`<${AskToDraw} action=${action} sides=${[{ ...treatment.a, name: nameOf(treatment.a, "a") }]} held=${held} />`;
  return html`<div class="call-bar">
      <button type="button" class="quiet later" onClick=${leave}><${Icon} name="back" />Cancel</button>
      <strong class="serif two-lines"><${Words} text="Treating ${nameOf(treatment.patient)}" /></strong>
      <${Odds} question=${treatment} healer=${treatment.a} />
    </div>
    <${ContestPad} Entry=${DrawEntry} hands=${keys.map((key) => handOf(treatment, prospect, key))} held=${held}
      options=${notice || ask} onChange=${keepPad} onTaken=${leave}
      actionFor=${(/** @type {string[][]} */ hands) => withHands(action, keys, hands)}>
      <${TreatmentEditor} contest=${treatment} keepsPatient=${hasPatient().value} onChange=${onChange} />
    <//>`;
}

/** The healer still chooses their own skill, gear and effort. @param {{id: string}} props */
export function OpenTreatment({ id }) {
  const open = /** @type {Treatment} */ (state().contests[id]);
  const choices = draft("healer", /** @type {{id?: string, changes?: Partial<Treatment>}} */ ({}));
  const changes = (choices.value.id === id && choices.value.changes) || {};
  const isChecking = sideAtPad(id)?.key === "a";
  const treatment = { ...open, ...changes };
  /** @type {Fields} */
  const answer = isChecking ? { ...changes, a: replacing(open.a, sendable(treatment.a)) } : {};
  const question = { contest: id, ...answer };
  /** @type {Prospect} */
  const prospect = useAnswer("treatment", question, { keep: true });
  const means = `${open.canine ? "Canine " : ""}${MEANS[open.means].toLowerCase()}`;

  /** @param {Partial<Treatment>} more */
  function onChange(more) {
    choices.value = { id, changes: { ...changes, ...more } };
  }

  /** @param {{key: SideKey}} side @param {string[]} codes */
  const answerFor = ({ key }, codes) => ({ ...answer, [key]: { ...answer[key], ...drawnFrom(codes) } });

  return html`<${OpenContest} id=${id} title="Treating ${nameOf(open.patient)}: ${means}" Entry=${DrawEntry} answerFor=${answerFor}
    handOf=${(/** @type {{key: string}} */ side) => handOf(treatment, prospect, side.key)}
    odds=${isChecking && html`<${Odds} question=${question} healer=${open.a} />`}>
    ${isChecking && html`<${TreatmentEditor} contest=${treatment} only=${["a"]} onChange=${onChange} fixed=${() => setByGm(id, ({ a }) => a)} />`}
  <//>`;
}

/**
 * With `only`, the patient, the healer and the means are settled.
 * @param {{contest: Treatment, keepsPatient?: boolean, only?: SideKey[], fixed?: (key: SideKey) => Side,
 *   onChange: (changes: Partial<Treatment>) => void}} props
 */
export function TreatmentEditor({ contest, keepsPatient, only, fixed, onChange }) {
  const { a, target, patient, means, gear } = contest;
  const question = { a: { ...a, cards: undefined, dice: undefined }, patient, means, gear, target };
  const factors = useAnswer("treatment", question, { keep: true, corrects: true })?.factors ?? [];
  const setUp = { character: a.character, name: nameOf(a, "a"), factors };
  const hurt = [...new Set([...patients(), patient.character])].filter((id) => id in characters());
  const options = characterOptions(hurt).map((option) => {
    const { veiled, health, max_health } = characters()[option.value];
    return { ...option, hint: veiled ?? `${figure(health)} of ${max_health}` };
  });
  const choose = (/** @type {string} */ character) => onChange({ patient: { character } });
  const change = (/** @type {Partial<Treatment>} */ changes) =>
    onChange("target" in changes ? { target: changes.target ?? facts().usual_target } : changes);
  return html`<div class="treatment side-lines column">
    ${!only && !keepsPatient && options.length > 1 && html`<${Line} class="who" label="Patient" options=${options} value=${patient.character} onChange=${choose} />`}
    ${!only && html`<${Means} treatment=${contest} onChange=${onChange} />`}
    <${SideEditor} check=${{ a, target }} sideKey="a" setUp=${setUp} called=${Boolean(only)} fixed=${fixed?.("a")} onChange=${change} />
  </div>`;
}

/** @param {{treatment: Treatment, onChange: (changes: Partial<Treatment>) => void}} props */
function Means({ treatment: { means, canine = false, gear = 0, kit = false }, onChange }) {
  const mostGear = facts().means_gear[means][Number(canine)];
  const options = Object.entries(MEANS).map(([value, name]) => ({ value, name }));
  const toggle = (/** @type {string} */ name, /** @type {boolean} */ on, /** @type {Partial<Treatment>} */ changes) =>
    html`<button type="button" aria-pressed=${on} onClick=${() => onChange(changes)}>${name}</button>`;
  return html`<div class="means row">
    <${Choice} label="Means" hideLabel options=${options} value=${means}
      onChange=${(/** @type {Treatment["means"]} */ next) => onChange({ means: next, gear: 0, kit: false })} />
    ${toggle("Canine", Boolean(canine), { canine: !canine, gear: 0 })}
    ${means === "infirmary" && toggle("With a kit", Boolean(kit), { kit: !kit })}
    ${
      mostGear > 0 &&
      html`<${Amount} label="Its gear" value=${gear} values=${span(0, mostGear)} format=${signed}
        onChange=${(/** @type {number} */ next) => onChange({ gear: next })} />`
    }
  </div>`;
}
