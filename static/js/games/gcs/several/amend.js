/** Correcting a fight of several. Other cards make other totals, which then have to be divided again. */
import { cardName } from "../../../cards/codes.js";
import { mayDraw } from "../../../contest/calls.js";
import { Choice, Dialog, Stepper } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { amendable, isOwn, leftOpen, sameContest } from "../../../results/entry.js";
import { ask, isGm, newId } from "../../../sync/index.js";
import { becoming, CAMPS, campsOf, namesOf } from "../sides.js";
import { Division } from "./division.js";
import { CampsSetup } from "./setup.js";

/** @import { Action, AmendProps, Component } from "../../../types.js" */
/** @import { Division as Answer, Fighter, Pairing, Several, Side } from "../types.js" */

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

/** A `melee` comes from a script or an earlier release. If its shares do not add up, the refusal gives the totals.
 * @param {AmendProps} props */
export function AmendPairings({ action, onChange }) {
  const pairings = /** @type {Pairing[]} */ (action.pairings);
  const opponents = pairings.flatMap((each) => each.opponents);
  const [allyNames, names] = [namesOf(action.allies, "allies"), namesOf(opponents, "opponents")];
  const namesIn = (/** @type {Pairing} */ each) => each.opponents.map((side) => names[opponents.indexOf(side)]);
  const indexed = (/** @type {string[]} */ all) => all.map((name, value) => ({ value, name }));
  const aces = [
    ...new Set(action.allies.flatMap((/** @type {Side} */ side) => side.cards?.filter((code) => code[0] === "A"))),
  ];

  /** @param {Pairing} pairing */
  function editor(pairing) {
    const set = (/** @type {string} */ field) => (/** @type {number} */ value) =>
      onChange({
        ...action,
        pairings: pairings.map((each) => (each === pairing ? { ...each, [field]: value } : each)),
      });
    /** @param {string} ace */
    function give(ace) {
      const held = (/** @type {Pairing} */ each) =>
        each.aces?.filter((other) => other !== ace && aces.includes(other)) ?? [];
      onChange({
        ...action,
        pairings: pairings.map((each) => ({ ...each, aces: each === pairing ? [...held(each), ace] : held(each) })),
      });
    }
    const title = namesIn(pairing).join(" and ");
    return html`<section class="column" aria-label=${title}>
      <h3 class="divider"><bdi>${title}</bdi></h3>
      ${
        pairings.length > 1 &&
        html`<${Stepper} label="Red" value=${pairing.red ?? 0} min=${0} max=${9999} onChange=${set("red")} />
        <${Stepper} label="Black" value=${pairing.black ?? 0} min=${0} max=${9999} onChange=${set("black")} />
        ${aces.length > 0 && html`<${Choice} label="Aces" chips value=${pairing.aces ?? []} onChange=${give} options=${aces.map((value) => ({ value, name: cardName(String(value)) }))} />`}`
      }
      ${pairing.opponents.length > 1 && html`<${Choice} label="Your damage goes to" chips options=${indexed(namesIn(pairing))} value=${pairing.opponent_hit ?? 0} onChange=${set("opponent_hit")} />`}
      ${allyNames.length > 1 && html`<${Choice} label="Their damage goes to" chips options=${indexed(allyNames)} value=${pairing.ally_hit ?? 0} onChange=${set("ally_hit")} />`}
    </section>`;
  }

  return html`<details><summary>Divide differently</summary><div class="stack">${pairings.map(editor)}</div></details>`;
}
