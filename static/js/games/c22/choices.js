/** A drawn hand's choices: its face cards, its skill and target, and in a turn what each card is given to. */
import { html, useState } from "../../lib.js";
import { Card, CardRow, Words } from "../../parts/card.js";
import { cardName, describeCard } from "../../parts/codes.js";
import { Choice, signed } from "../../parts/controls.js";
import { outcomeOf } from "../../parts/entry.js";
import { isGm } from "../../parts/hooks.js";
import { Sheet } from "../../parts/sheet.js";
import { AttackValue, ManeuverChips, OpponentChips, SkillChips, TargetButton } from "./pickers.js";
import { isMine, LETTERS, remember, seatOf, setupDraft, sheetOf, targetDraft } from "./seats.js";

/** @import { Action, Entry, Fields, Json } from "../../types.js" */
/** @import { Aim, Drawn, Face, Letter, Means, Side } from "./shapes.js" */
/** @typedef {{entry: Entry, action: Action, onSave: (action: Action) => void, remembers?: boolean,
 *   children?: import("../../types.js").Children}} Props */

/** @type {Record<string, string>} */
const CHOICE_NAMES = { use: "Use", jack: "As Jack", store: "Store", discard: "Discard" };
/** @type {Record<string, string>} */
const SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };

/** A card as `Words` takes it. @param {string} code */
export function written(code) {
  const { rank, suit, name } = describeCard(code);
  return SIGNS[suit] ? rank + SIGNS[suit] : name;
}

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
          { value: "success", name: result.b ? html`<bdi>${result.a.name}</bdi> wins` : "Success" },
          { value: "failure", name: result.b ? html`<bdi>${result.b.name}</bdi> wins` : "Failure" },
        ]} />`
    }
    ${entry.kind === "turn" && html`<${Assignment} ...${props} />`}
    ${own.map((letter) => html`<${FaceCards} ...${props} letter=${letter} drawn=${result[letter]} />`)}
    ${props.children}
    ${entry.kind === "check" && own.map((letter) => html`<${SkillChoice} ...${props} letter=${letter} drawn=${result[letter]} />`)}
    ${entry.kind === "turn" && html`<${Aiming} ...${props} />`}
    ${setsTarget && html`<div class="row"><${TargetButton} target=${action.target} onChange=${aimAt} /></div>`}
  </div>`;
}

/** @param {Props & {letter: Letter, drawn: Drawn}} props */
function FaceCards({ action, onSave, letter, drawn }) {
  const [storing, setStoring] = useState("");
  /** @type {Side} */
  const side = action[letter];
  const save = (/** @type {Side} */ changes) => onSave({ ...action, [letter]: { ...side, ...changes } });
  const swapped = Object.entries(side.swaps ?? {}).flatMap(([card, old]) =>
    side.faces?.[card] === "store" ? [old] : [],
  );
  const spendable = drawn.stored.filter((card) => !swapped.includes(card));

  /** @param {string} card @param {string} choice @param {string} [old] The stored card that makes way. */
  function decide(card, choice, old) {
    setStoring("");
    if (choice === "store" && !drawn.room && !old && side.faces?.[card] !== "store") return setStoring(card);
    const swaps = { ...side.swaps, [card]: /** @type {string} */ (old) };
    save({ faces: { ...side.faces, [card]: choice }, swaps });
  }

  return html`
    ${[...drawn.faces, ...drawn.spent]
      .filter(({ options }) => options.length > 1)
      .map(
        (face) =>
          html`<${FaceChoice} face=${face} onChange=${(/** @type {string} */ choice) => choice !== face.choice && decide(face.card, choice)} />`,
      )}
    ${drawn.suits.map(
      ({
        cards,
        chosen,
        totals,
      }) => html`<${CardChoice} label="Suit from" totals=${totals} cards=${cards} chosen=${[chosen]}
        onChange=${(/** @type {string} */ card) => save({ suit_from: card })} />`,
    )}
    ${
      drawn.may_spend &&
      spendable.length > 0 &&
      html`<${CardChoice} label="Use a stored card" cards=${spendable} chosen=${side.spend ?? []}
        onChange=${(/** @type {string} */ card) => save({ spend: side.spend?.includes(card) ? [] : [card], suit_from: undefined })} />`
    }
    ${
      storing &&
      html`<${Sheet} title="Which stored card makes way?" onClose=${() => setStoring("")}>
        <${CardRow} cards=${spendable} verb="Swap out" onTap=${(/** @type {number} */ index) => decide(storing, "store", spendable[index])} />
        <button type="button" onClick=${() => decide(storing, "discard")}>None: discard the ${cardName(storing)}</button>
      <//>`
    }
  `;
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

  return html`<span class="label">${action.b ? html`<bdi>${drawn.name}</bdi>'s skill` : "Skill"}</span>
    <${SkillChips} seat=${seat} means=${side} onChange=${choose} />`;
}

/** @param {number | null | undefined} total */
function makes(total) {
  return typeof total === "number" ? `makes ${total < 0 ? signed(total) : total}` : undefined;
}

/** @param {{face: Face, onChange: (choice: string) => void}} props */
function FaceChoice({ face, onChange }) {
  const options = face.options.map(({ choice, total }) => ({
    value: choice,
    name: CHOICE_NAMES[choice],
    hint: makes(total),
  }));
  return html`<div class="c22-face">
    <${Card} code=${face.card} small />
    <${Choice} label=${cardName(face.card)} hideLabel options=${options} value=${face.choice} onChange=${onChange} />
  </div>`;
}

/** @param {{label: string, cards: string[], chosen: string[], totals?: Record<string, number | null>,
 *   onChange: (card: string) => void}} props */
function CardChoice({ label, cards, chosen, totals, onChange }) {
  const options = [...new Set(cards)].map((value) => ({
    value,
    name: html`<${Words} text=${written(value)} />`,
    hint: makes(totals?.[value]),
  }));
  return html`<div class="c22-inline"><${Choice} label=${label} chips options=${options} value=${chosen} onChange=${onChange} /></div>`;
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

/** @param {Props} props */
function Aiming({ entry, action, onSave, remembers }) {
  const seat = seatOf(outcomeOf(entry).result.a);
  /** @param {Aim} aim */
  function save(aim) {
    if (remembers) remember(seat, { ...aim, attack: { ...setupDraft(seat).value.attack, ...aim.attack } });
    onSave({ ...action, ...aim });
  }
  const isUnarmed = action.opponent && !action.attack?.weapon;
  return html`${
    isUnarmed &&
    html`<${AttackValue} value=${action.attack?.value}
      onChange=${(/** @type {number} */ value) => save({ attack: { ...action.attack, value } })} />`
  }
    <div class="c22-inline">
      <${ManeuverChips} seat=${seat} maneuver=${action.maneuver} onChange=${(/** @type {Json} */ maneuver) => save({ maneuver })} />
    </div>
    <${OpponentChips} seat=${seat} opponent=${action.opponent} unlessAlone onChange=${(/** @type {string} */ opponent) => save({ opponent })} />`;
}
