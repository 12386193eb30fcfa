/** Correcting a fight of several. Other cards make other totals, which then have to be divided again. */
import { mayDraw } from "../../../contest/calls.js";
import { Dialog } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { amendable, isOwn, leftOpen, sameContest } from "../../../results/entry.js";
import { ask, isGm, newId } from "../../../sync/index.js";
import { becoming, CAMPS, campsOf } from "../sides.js";
import { Division } from "./division.js";
import { CampsSetup } from "./setup.js";

/** @import { Action, AmendProps, Component } from "../../../types.js" */
/** @import { Division as Answer, Fighter, Several, Side } from "../types.js" */

/** @param {Action} action @param {Fighter[]} changes @returns {Fighter[]} */
function changed({ fighters }, changes) {
  return fighters.map((/** @type {Fighter} */ each) => {
    const { pooled = each.pooled, shares = each.shares } = changes.find(({ key }) => key === each.key) ?? {};
    return { ...each, pooled, shares };
  });
}

/** The action with these changes, and with no division that they or the cards have outdated.
 * @param {Action} action @param {Fighter[]} changes @param {Answer} answer */
function divided(action, changes, { bands }) {
  const speaks = (/** @type {string} */ key) => changes.some((each) => each.key === key && each.shares);
  const holds = (/** @type {string} */ key) =>
    speaks(key) || bands.some(({ members, chosen }) => chosen && members.includes(key) && !members.some(speaks));
  const fighters = changed(action, changes).map((each) => (holds(each.key) ? each : { ...each, shares: undefined }));
  return { ...action, fighters };
}

/** @param {AmendProps & {Hands: Component}} props */
export function AmendSkirmish({ Hands, ...props }) {
  const { entry, action, onChange, onSave, saver } = props;
  const [dividing, setDividing] = useState(false);
  const fighters = /** @type {Fighter[]} */ (action.fighters).filter(({ gone }) => !gone);
  const earlier = /** @type {Fighter[]} */ (amendable(entry).fighters);
  const mayChangeAll = isGm() || sameContest(entry).every(isOwn);

  /** @param {Action} next */
  async function save(next) {
    if (leftOpen(entry)) return onSave(next);
    /** @type {Answer | null} */
    const answer = await ask("division", { fighters: next.fighters, harm: next.harm }, entry.seq).catch(() => null);
    if (!answer) return onSave(next);
    if (answer.bands.every((band) => band.chosen || !band.chooses)) return onSave(divided(next, [], answer));
    onChange(next);
    setDividing(true);
  }
  saver.current = save;

  /** @param {Partial<Several>} changes */
  function changeCamps({ harm = action.harm, ...changes }) {
    const camps = { ...campsOf(fighters), ...changes };
    const staying = CAMPS.flatMap((camp) =>
      camps[camp].map((side) => {
        const { key = newId(), cards = [] } = /** @type {Partial<Fighter>} */ (side);
        return { ...becoming(earlier.find((each) => each.key === key) ?? {}, side), key, camp, cards };
      }),
    );
    const gone = earlier
      .filter(({ key }) => !staying.some((each) => each.key === key))
      .map(({ key }) => ({ key, gone: true }));
    onChange({ ...action, harm, fighters: [...staying, ...gone] });
  }

  /** @param {Fighter[]} changes @param {Answer} answer */
  function score(changes, answer) {
    setDividing(false);
    onSave(divided(action, changes, answer));
  }

  if (leftOpen(entry)) return html`<${Hands} ...${props} />`;
  return html`<${Hands} ...${props} onSave=${save} />
    <details>
      <summary>Who drew, and modifiers</summary>
      <div class="stack">
        <${CampsSetup} camps=${{ ...campsOf(fighters), harm: action.harm ?? true }} onChange=${changeCamps}
          only=${mayChangeAll ? undefined : (/** @type {Side} */ side) => side.character && mayDraw(side)} />
      </div>
    </details>
    <button type="button" onClick=${() => setDividing(true)}>Pool or divide differently</button>
    ${
      dividing &&
      html`<${Dialog} title="Divide red and black" onClose=${() => setDividing(false)} tall>
        <${Division} whole fighters=${fighters} onDone=${score}
          about=${(/** @type {Fighter[]} */ changes) => ({ fighters: changed(action, changes), harm: action.harm })} />
      <//>`
    }`;
}
