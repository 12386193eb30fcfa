/** A drawn hand's choices: its face cards, its skill and target, and in a turn what each card is given to. */
import { Words } from "../../../cards/card.js";
import { Choice } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { outcomeOf } from "../../../results/entry.js";
import { isGm } from "../../../sync/index.js";
import { isMine, LETTERS, remember, seatOf, setupDraft, sheetOf, targetDraft } from "../drawers.js";
import { written } from "../marks.js";
import { FaceCards } from "./face-cards.js";
import { ManeuverChips, NumberChips, OpponentChips, SkillChips, TargetButton } from "./pickers.js";
import { defenceOf } from "./plans.js";

/** @import { Action, Entry, Fields, Json } from "../../../types.js" */
/** @import { Aim, Drawn, Letter, Means, Side } from "../types.js" */
/** @typedef {{entry: Entry, action: Action, onSave: (action: Action) => void, remembers?: boolean,
 *   children?: import("../../../types.js").Children}} Props */

/** With `remembers`, a skill, target or aim that is chosen here is kept for the next draw too.
 * `children` come after the face cards, as in the clean-up. @param {Props} props */
export function Choices(props) {
  const { entry, action, onSave, remembers } = props;
  const { result } = outcomeOf(entry);
  const letters = LETTERS.filter((letter) => result[letter] && action[letter]?.cards);
  const own = letters.filter((letter) => isGm() || letters.length === 1 || isMine(seatOf(result[letter])));
  const setsTarget = entry.kind === "check" && !action.b && !result.open && (isGm() || !entry.contest);

  /** @param {number | null} target */
  function aimAt(target) {
    if (remembers) targetDraft().value = target;
    onSave({ ...action, target });
  }

  return html`<div class="c22-choices">
    ${
      result.tied &&
      isGm() &&
      html`<${Choice} label="The Dealer calls the tie" value=${action.tie} onChange=${(/** @type {string} */ tie) => onSave({ ...action, tie })}
        options=${[
          { value: "success", name: result.b ? `${result.a.name} wins` : "Success" },
          { value: "failure", name: result.b ? `${result.b.name} wins` : "Failure" },
        ]} />`
    }
    ${entry.kind === "turn" && html`<${Assignment} ...${props} />`}
    ${own.map(
      (letter) => html`<${FaceCards} side=${action[letter]} drawn=${result[letter]}
      onChange=${(/** @type {Side} */ changes) => onSave({ ...action, [letter]: { ...action[letter], ...changes } })} />`,
    )}
    ${props.children}
    ${entry.kind === "check" && own.map((letter) => html`<${SkillChoice} ...${props} letter=${letter} drawn=${result[letter]} />`)}
    ${entry.kind === "turn" && html`<${Aiming} ...${props} />`}
    ${setsTarget && html`<div class="row"><${TargetButton} target=${action.target} onChange=${aimAt} /></div>`}
  </div>`;
}

/** @param {Props & {letter: Letter, drawn: Drawn}} props */
function SkillChoice({ action, onSave, remembers, letter, drawn }) {
  /** @type {Side} */
  const side = action[letter];
  const seat = seatOf(drawn);

  /** The old skill's symbols no longer grant anything. The new one is spelled out, as it may be newer than the hand.
   * @param {Means} means */
  function choose(means) {
    if (remembers) remember(seat, { means });
    const { color, bonus, symbols } = sheetOf(seat)?.skills.find(({ name }) => name === means.skill) ?? means;
    const faces = Object.fromEntries(Object.entries(side.faces ?? {}).filter(([, choice]) => choice !== "jack"));
    onSave({ ...action, [letter]: { ...side, skill: means.skill, color, bonus, symbols, faces, spend: undefined } });
  }

  return html`<span class="label">${action.b ? html`<bdi>${drawn.name}</bdi>’s skill` : "Skill"}</span>
    <${SkillChips} seat=${seat} means=${side} onChange=${choose} />`;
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
function Aiming({ entry, action, onSave, remembers }) {
  const seat = seatOf(outcomeOf(entry).result.a);
  const { opponent, attack, maneuver } = action;

  /** @param {Aim} aim */
  function save(aim) {
    if (remembers) remember(seat, { ...aim, attack: { ...setupDraft(seat).value.attack, ...aim.attack } });
    const changed = { ...action, ...aim };
    onSave({ ...changed, attack: { ...changed.attack, ...defenceOf(changed.opponent, changed.attack) } });
  }

  const number = (/** @type {string} */ label, /** @type {string} */ key) =>
    html`<${NumberChips} label=${label} value=${attack?.[key]}
      onChange=${(/** @type {number} */ value) => save({ attack: { ...attack, [key]: value } })} />`;

  return html`${opponent && !attack?.weapon && number("Attack value", "value")}
    ${opponent && sheetOf(opponent)?.avoidance === undefined && number("Their Avoidance", "avoidance")}
    <${ManeuverChips} seat=${seat} maneuver=${maneuver} onChange=${(/** @type {Json} */ chosen) => save({ maneuver: chosen })} />
    <${OpponentChips} seat=${seat} opponent=${opponent} unlessAlone onChange=${(/** @type {string} */ chosen) => save({ opponent: chosen })} />`;
}
