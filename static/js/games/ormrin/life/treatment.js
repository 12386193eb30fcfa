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
import { Choice, Dialog, figure, Icon, Switch, signed, span } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { draft, isGm, state, useAnswer } from "../../../sync/index.js";
import { DrawEntry, drawOf } from "../draws.js";
import { characterOptions, characters, facts, nameOf } from "../people.js";
import { handIn } from "../play/check-parts.js";
import { asideDraft, heldDraft, keepPad, modeDraft, replacing, sendable, touchedDraft } from "../play/drafts.js";
import { SideEditor, Target } from "../play/side-editor.js";
import { healingSkill, patients, treatmentDraft } from "./treating.js";

/** @import { Api, Fields, SideKey } from "../../../types.js" */
/** @import { Side, Treatment } from "../types.js" */
/** @typedef {Api["OrmrinProspect"] | null} Prospect */
/** @typedef {{treatment: Treatment, onChange: (changes: Partial<Treatment>) => void, onClose: () => void}} DialogProps */

const MEANS = { kit: "Kit", infirmary: "Infirmary", hospital: "Hospital" };

/** @param {Treatment} treatment @param {Prospect} prospect @param {string} key */
function handOf({ a }, prospect, key) {
  if (key === "a") return handIn({ a }, "a", { a: prospect });
  const head = html`<${HandHead} name="Amount" detail=${drawOf("few").recipe} />`;
  return { name: "Amount", width: "few", head, expected: null };
}

/** The chance is of healing anything, which a near miss of the target also does. @param {{question: Fields}} props */
function Odds({ question }) {
  return html`<${OddsChip} question="treatment" body=${question}
    whose=${(/** @type {{chance: number}} */ { chance }) => ({ name: "Heals", chance })}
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
    touchedDraft().value = null;
    held.value = NO_CARDS;
    modeDraft().value = "check";
    asideDraft().value = false;
  }

  const notice = prospect?.refusal && html`<p class="notice" role="status"><${Words} text=${prospect.refusal} /></p>`;
  const ask = html`<${AskToDraw} action=${action} sides=${[{ ...treatment.a, name: nameOf(treatment.a, "a") }]} held=${held} />`;
  return html`<div class="call-bar">
      <button type="button" class="quiet later" onClick=${leave}><${Icon} name="back" />Cancel</button>
      <strong class="serif two-lines"><${Words} text="Treating ${nameOf(treatment.patient)}" /></strong>
      <${Odds} question=${treatment} />
    </div>
    <${ContestPad} Entry=${DrawEntry} hands=${keys.map((key) => handOf(treatment, prospect, key))} held=${held}
      options=${notice || ask} onChange=${keepPad} onTaken=${leave}
      actionFor=${(/** @type {string[][]} */ hands) => withHands(action, keys, hands)}>
      <${TreatmentEditor} contest=${treatment} onChange=${onChange} />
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

  /** @param {Partial<Treatment>} more */
  function onChange(more) {
    choices.value = { id, changes: { ...changes, ...more } };
  }

  /** @param {{key: SideKey}} side @param {string[]} codes */
  const answerFor = ({ key }, codes) => ({ ...answer, [key]: { ...answer[key], ...drawnFrom(codes) } });

  return html`<${OpenContest} id=${id} title="Treating ${nameOf(open.patient)}" Entry=${DrawEntry} answerFor=${answerFor}
    handOf=${(/** @type {{key: string}} */ side) => handOf(treatment, prospect, side.key)}
    odds=${isChecking && html`<${Odds} question=${question} />`}>
    ${isChecking && html`<${TreatmentEditor} contest=${treatment} only=${["a"]} onChange=${onChange} fixed=${() => setByGm(id, ({ a }) => a)} />`}
  <//>`;
}

/**
 * With `only`, the patient, the healer and the means are settled.
 * @param {{contest: Treatment, only?: SideKey[], fixed?: (key: SideKey) => Side, correcting?: boolean,
 *   onChange: (changes: Partial<Treatment>) => void}} props
 */
export function TreatmentEditor({ contest, only, fixed, correcting, onChange }) {
  const { a, target, patient, means, gear } = contest;
  const question = { a: { ...a, cards: undefined, dice: undefined }, patient, means, gear, target };
  const factors = useAnswer("treatment", question, { keep: true, corrects: true })?.factors ?? [];
  const setUp = { character: a.character, name: nameOf(a, "a"), factors };
  const [open, setOpen] = useState("");
  const close = () => setOpen("");

  /** @param {string} label @param {string} words */
  const term = (label, words) =>
    html`<button type="button" class="amount term" disabled=${Boolean(only)} onClick=${() => setOpen(label)}>
      <small>${label}</small> <bdi>${words}</bdi>
    </button>`;

  return html`<div class="side-lines column">
    <div class="amounts row nowrap">
      ${term("Patient", nameOf(patient))}${term("Means", meansOf(contest))}
      <${Target} value=${target} disabled=${only && !isGm()} onChange=${(/** @type {number} */ next) => onChange({ target: next })} />
    </div>
    <${SideEditor} check=${{ a }} sideKey="a" setUp=${setUp} brief called=${Boolean(only)} fixed=${fixed?.("a")}
      correcting=${correcting} onChange=${onChange} />
    ${open === "Patient" && html`<${PatientDialog} treatment=${contest} onChange=${onChange} onClose=${close} />`}
    ${open === "Means" && html`<${MeansDialog} treatment=${contest} onChange=${onChange} onClose=${close} />`}
  </div>`;
}

/** "Canine hospital +3". @param {Treatment} treatment */
function meansOf({ means, canine, kit, gear }) {
  const name = canine ? `Canine ${means}` : MEANS[means];
  return [name, kit && "with a kit", gear && signed(gear)].filter(Boolean).join(" ");
}

/** @param {DialogProps} props */
function PatientDialog({ treatment: { patient }, onChange, onClose }) {
  const hurt = [...new Set([...patients(), patient.character])].filter((id) => id in characters());
  const options = characterOptions(hurt).map((option) => {
    const { veiled, health, max_health } = characters()[option.value];
    return { ...option, hint: veiled ?? `${figure(health)} of ${max_health}` };
  });

  /** @param {string} character */
  function choose(character) {
    onChange({ patient: { character } });
    onClose();
  }

  return html`<${Dialog} title="Patient" onClose=${onClose}>
    <${Choice} label="Patient" hideLabel chips options=${options} value=${patient.character} onChange=${choose} />
  <//>`;
}

/** @param {DialogProps} props */
function MeansDialog({ treatment: { means, canine, gear, kit }, onChange, onClose }) {
  const mostGear = facts().means_gear[means][Number(Boolean(canine))];
  const options = Object.entries(MEANS).map(([value, name]) => ({ value, name }));
  return html`<${Dialog} title="Means" onClose=${onClose} done="Done" tall>
    <${Choice} label="Means" hideLabel options=${options} value=${means}
      onChange=${(/** @type {Treatment["means"]} */ next) => onChange({ means: next, gear: 0, kit: false })} />
    <${Switch} label="Canine" checked=${Boolean(canine)} onChange=${(/** @type {boolean} */ on) => onChange({ canine: on, gear: 0 })} />
    ${
      means === "infirmary" &&
      html`<${Switch} label="With a kit" hint="Gives a second attempt" checked=${Boolean(kit)}
        onChange=${(/** @type {boolean} */ on) => onChange({ kit: on })} />`
    }
    ${
      mostGear > 0 &&
      html`<${Choice} label="Its gear adds" options=${span(0, mostGear).map((value) => ({ value, name: signed(value) }))} value=${gear ?? 0}
        onChange=${(/** @type {number} */ next) => onChange({ gear: next })} />`
    }
  <//>`;
}
