/** Correcting a contest: its cards, its set-up, or how a melee's totals were divided. */

import { AmendSetup } from "../../contest/amend-setup.js";
import { SIDES } from "../../contest/calls.js";
import { Dialog } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { AmendCards } from "../../results/amend-cards.js";
import { actionOf } from "../../results/entry.js";
import { ask } from "../../sync/index.js";
import { Split } from "./melee/split.js";
import { ContestSetup } from "./play/contest-setup.js";
import { SideEditor } from "./play/side-editor.js";
import { nameIn, replacing } from "./sides.js";

/** @import { Action, AmendProps, SideKey } from "../../types.js" */
/** @import { Contest, Pairing, Side } from "./types.js" */

/** @param {Action} action @returns {Side[]} */
function sidesIn(action) {
  if (action.kind !== "melee") return SIDES.flatMap((key) => action[key] ?? []);
  return [...action.allies, ...action.pairings.flatMap((/** @type {Pairing} */ pairing) => pairing.opponents)];
}

/** A stated hand size follows a hand that has grown or shrunk. @param {AmendProps} props */
function AmendHands({ onChange, ...props }) {
  /** @param {Action} changed */
  function restate(changed) {
    const [action, before] = [structuredClone(changed), sidesIn(props.action)];
    sidesIn(action).forEach((side, index) => {
      if (typeof side.draws !== "number" || !side.cards || side.cards.length === before[index].cards?.length) return;
      side.draws = Math.max(0, side.cards.length - (side.card_modifier ?? 0));
    });
    onChange(action);
  }
  return html`<${AmendCards} ...${props} onChange=${restate} />`;
}

/** A correction may make a side somebody else, and then nothing of the first one stays. @param {Side} earlier @param {Side} side */
function becoming(earlier, side) {
  const who = /** @type {const} */ (["character", "name", "ability", "difficulty", "draws", "deck"]);
  const gone = who.filter((field) => earlier[field] !== undefined && side[field] === undefined);
  return { ...replacing(earlier, side), ...Object.fromEntries(gone.map((field) => [field, null])) };
}

/** @param {AmendProps} props */
export function Amend(props) {
  const { kind, a, b } = props.action;
  if (kind === "melee") return html`<${AmendMelee} ...${props} />`;
  const setup = html`<${AmendSetup} ...${props} title="Who drew, and modifiers" Editor=${Setup} replacing=${becoming} />`;
  return html`<${AmendHands} ...${props} />${kind === "contest" && a && b && setup}`;
}

/** @param {{contest: Contest, only?: SideKey[], fixed: (key: SideKey) => Side,
 *   onChange: (changes: Partial<Contest>) => void}} props */
function Setup({ contest, only, fixed, onChange }) {
  if (!only) return html`<${ContestSetup} contest=${contest} onChange=${onChange} />`;
  return only.map(
    (key) => html`<${SideEditor} label=${nameIn(contest, key)} side=${contest[key]} settled fixed=${fixed(key)}
      onChange=${(/** @type {Side} */ side) => onChange({ [key]: side })} />`,
  );
}

/** Other cards make other totals, which then have to be divided again. @param {AmendProps} props */
function AmendMelee(props) {
  const { entry, action, onChange, onSave, saver } = props;
  const [dividing, setDividing] = useState(false);

  /** @param {Action} changed */
  function save(changed) {
    const [{ red, black, aces, ...whole }, ...others] = changed.pairings;
    if (JSON.stringify(changed.allies) === JSON.stringify(actionOf(entry).allies)) return onSave(changed);
    if (!others.length) return onSave({ ...changed, pairings: [whole] });
    onChange(changed);
    setDividing(true);
  }
  saver.current = save;

  /** @param {Pairing[]} pairings */
  function score(pairings) {
    setDividing(false);
    onSave({ ...action, pairings });
  }

  return html`<${AmendHands} ...${props} onSave=${save} />
    <button type="button" onClick=${() => setDividing(true)}>Pool or divide differently</button>
    ${
      dividing &&
      html`<${Dialog} title="Divide red and black" onClose=${() => setDividing(false)} tall>
        <${Split} allies=${action.allies} pairings=${action.pairings} onScore=${score} />
      <//>`
    }`;
}

/** A contest that is played again later keeps its hands' sizes, whatever castings and ranks have come since.
 * @param {Action} action @returns {Promise<Action>} */
export async function replayed(action) {
  const { kind, a, b, spell, overrule } = action;
  if (kind !== "contest" || !a || !b || overrule) return action;
  const sizes = await ask("draws", { a, b, spell });
  const sides = SIDES.map((key) => {
    const { cards, card_modifier = 0 } = action[key];
    const change = cards && sizes[key] !== null ? cards.length - sizes[key] : 0;
    return [key, change ? { ...action[key], card_modifier: card_modifier + change } : action[key]];
  });
  return { ...action, ...Object.fromEntries(sides) };
}
