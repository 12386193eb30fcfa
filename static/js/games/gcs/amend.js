/** Correcting a contest: its cards, its set-up, or how its totals were shared. */

import { AmendSetup } from "../../contest/amend-setup.js";
import { SIDES } from "../../contest/calls.js";
import { Dialog } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { AmendCards } from "../../results/amend-cards.js";
import { leftOpen } from "../../results/entry.js";
import { ask } from "../../sync/index.js";
import { ContestSetup } from "./play/contest-setup.js";
import { SideEditor } from "./play/side-editor.js";
import { AmendSkirmish } from "./several/amend.js";
import { AmendPairings } from "./several/amend-melee.js";
import { SpellSharing } from "./several/spell.js";
import { becoming, nameIn } from "./sides.js";

/** @import { Action, AmendProps, SideKey } from "../../types.js" */
/** @import { Contest, Pairing, Side } from "./types.js" */

/** @param {Action} action @returns {Side[]} */
function sidesIn(action) {
  if (action.kind === "skirmish") return action.fighters;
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

/** @param {AmendProps} props */
export function Amend(props) {
  const { kind } = props.action;
  if (kind === "skirmish") return html`<${AmendSkirmish} ...${props} Hands=${AmendHands} />`;
  if (kind === "contest") return html`<${AmendContest} ...${props} />`;
  return html`<${AmendHands} ...${props} />${kind === "melee" && html`<${AmendPairings} ...${props} />`}`;
}

/** A spell whose margin has changed has to be shared again. @param {AmendProps} props */
function AmendContest(props) {
  const { entry, action, onChange, onSave, saver } = props;
  const [sharing, setSharing] = useState(false);
  const about = (/** @type {Action} */ { a, b, spell, portions }) => ({ a, b, spell, portions });

  /** @param {Action} next */
  async function save(next) {
    if (!(next.spell?.targets?.length > 1) || leftOpen(entry)) return onSave(next);
    const answer = await ask("sharing", about(next), entry.seq).catch(() => null);
    const isShared = Object.entries(answer?.portions ?? {}).every(
      ([key, points]) => (next.portions?.[key] ?? 0) === points,
    );
    if (isShared) return onSave(next);
    onChange(next);
    setSharing(true);
  }
  saver.current = save;

  /** @param {Record<string, number>} portions */
  function score(portions) {
    setSharing(false);
    onSave({ ...action, portions });
  }

  return html`<${AmendHands} ...${props} onSave=${save} />
    ${action.a && action.b && html`<${AmendSetup} ...${props} title="Who drew, and modifiers" Editor=${Setup} replacing=${becoming} />`}
    ${action.portions && html`<button type="button" onClick=${() => setSharing(true)}>Share differently</button>`}
    ${
      sharing &&
      html`<${Dialog} title="Share the spell" onClose=${() => setSharing(false)} tall>
        <${SpellSharing} about=${about(action)} heals=${action.spell.heals} onDone=${score} />
      <//>`
    }`;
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
