/** A drawn hand's choices: its face cards, its skill and target, and in a turn what each card is given to. */
import { Words } from "../../../cards/card.js";
import { written } from "../../../cards/codes.js";
import { watching } from "../../../cards/watched.js";
import { isMine, SIDES } from "../../../contest/calls.js";
import { Choice } from "../../../controls/index.js";
import { html, useEffect, useRef } from "../../../lib.js";
import { outcomeOf } from "../../../results/entry.js";
import { isGm } from "../../../sync/index.js";
import { keyOf, sheetOf } from "../drawers.js";
import { NumberPicker } from "../number-picker.js";
import { FaceCards } from "./face-cards.js";
import { ManeuverChips, OpponentChips, SkillChips, TargetButton, WeaponChips } from "./pickers.js";
import { toDecide } from "./results.js";

/** @import { Action, Entry, Fields, Json, SideKey } from "../../../types.js" */
/** @import { Aim, Drawn, Means, Side } from "../types.js" */
/** @typedef {{entry: Entry, action: Action, onSave: (action: Action) => void, children?: import("../../../types.js").Children}} Props */

/** `children` come after the face cards, as in the clean-up. @param {Props} props */
export function Choices(props) {
  const { entry, action, onSave } = props;
  const { result } = outcomeOf(entry);
  const drawnSides = SIDES.filter((key) => result[key] && action[key]?.cards);
  const own = drawnSides.filter((key) => isGm() || drawnSides.length === 1 || isMine(result[key]));
  const setsTarget = entry.kind === "check" && !action.b && !result.open && (isGm() || !entry.contest);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const asked = watching.value && toDecide(entry);

  // What is asked comes first here, and would be behind the camera's picture.
  useEffect(() => {
    if (!asked) return;
    box.current?.firstElementChild?.scrollIntoView({ block: "center" });
    return () => scrollTo(0, 0);
  }, [asked]);

  return html`<div class="c22-choices column" ref=${box}>
    ${
      result.tied &&
      isGm() &&
      html`<${Choice} label="The Dealer calls the tie" value=${action.tie} onChange=${(/** @type {string} */ tie) => onSave({ ...action, tie })}
        options=${[
          { value: "success", name: result.b ? `${result.a.name} wins` : "Success" },
          { value: "failure", name: result.b ? `${result.b.name} wins` : "Failure" },
        ]} />`
    }
    ${entry.kind === "turn" && html`<${Numbers} ...${props} /><${Assignment} ...${props} />`}
    ${own.map(
      (key) => html`<${FaceCards} side=${action[key]} drawn=${result[key]}
      onChange=${(/** @type {Side} */ changes) => onSave({ ...action, [key]: { ...action[key], ...changes } })} />`,
    )}
    ${props.children}
    ${entry.kind === "check" && own.map((key) => html`<${SkillChoice} ...${props} sideKey=${key} drawn=${result[key]} />`)}
    ${entry.kind === "turn" && html`<${Aiming} ...${props} />`}
    ${setsTarget && html`<div class="row"><${TargetButton} target=${action.target} onChange=${(/** @type {Json} */ target) => onSave({ ...action, target })} /></div>`}
  </div>`;
}

/** @param {Props & {sideKey: SideKey, drawn: Drawn}} props */
function SkillChoice({ action, onSave, sideKey: key, drawn }) {
  /** @type {Side} */
  const side = action[key];
  const who = keyOf(drawn);

  /** The old skill's symbols no longer grant anything. The new one is spelled out, as it may be newer than the hand.
   * @param {Means} means */
  function choose(means) {
    const { color, bonus, symbols } = sheetOf(who)?.skills.find(({ name }) => name === means.skill) ?? means;
    const faces = Object.fromEntries(Object.entries(side.faces ?? {}).filter(([, choice]) => choice !== "jack"));
    onSave({ ...action, [key]: { ...side, skill: means.skill, color, bonus, symbols, faces, spend: undefined } });
  }

  return html`<span class="label">${action.b ? html`<bdi>${drawn.name}</bdi>’s skill` : "Skill"}</span>
    <${SkillChips} who=${who} means=${side} onChange=${choose} />`;
}

/** @param {Props} props */
function Assignment({ entry, action, onSave }) {
  const { assignments, weapon_card } = outcomeOf(entry).result;
  const options = assignments.map((/** @type {Fields} */ { weapon, summary }, /** @type {number} */ value) => ({
    value,
    name: html`<${Words} text="${weapon ? written(weapon) : "Nothing"} attacks" />`,
    hint: summary,
  }));
  return html`<div class="c22-assignment">
    <${Choice} label="Which card goes to the weapon" hideLabel options=${options} value=${weapon_card}
      onChange=${(/** @type {number} */ chosen) => chosen !== weapon_card && onSave({ ...action, weapon_card: chosen })} />
  </div>`;
}

/** Numbers are asked for only where no sheet has them. @param {Props} props */
function Numbers({ entry, action, onSave }) {
  const { opponent, attack } = action;
  const lacksAvoidance = outcomeOf(entry).result.hits === null || attack?.avoidance !== undefined;
  const number = (/** @type {string} */ label, /** @type {string} */ key) =>
    html`<${NumberPicker} label=${label} value=${attack?.[key]}
      onChange=${(/** @type {number} */ value) => onSave({ ...action, attack: { ...attack, [key]: value } })} />`;

  return html`${opponent && lacksAvoidance && number("Their Avoidance", "avoidance")}
    ${opponent && !attack?.weapon && number("Attack value", "value")}`;
}

/** @param {Props} props */
function Aiming({ entry, action, onSave }) {
  const { result } = outcomeOf(entry);
  const who = keyOf(result.a);
  const { opponent, attack, maneuver } = action;

  const save = (/** @type {Aim} */ aim) => onSave({ ...action, ...aim });

  /** Numbers that were given for one opponent do not go to the next. @param {string} chosen */
  function aimAt(chosen) {
    if (chosen === opponent) return;
    const plain = maneuver && { ...maneuver, resistance: undefined };
    save({ opponent: chosen, attack: { ...attack, avoidance: undefined, armor: undefined }, maneuver: plain });
  }

  return html`<${WeaponChips} who=${who} weapon=${attack?.weapon}
      onChange=${(/** @type {string} */ weapon) => weapon !== attack?.weapon && save({ attack: { ...attack, weapon, value: undefined } })} />
    <${ManeuverChips} who=${who} maneuver=${maneuver} onChange=${(/** @type {Json} */ chosen) => save({ maneuver: chosen })} />
    <${OpponentChips} who=${who} opponent=${opponent} unlessAlone onChange=${aimAt} />`;
}
