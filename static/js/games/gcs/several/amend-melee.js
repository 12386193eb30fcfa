/** Correcting a `melee`, which comes from a script or an earlier release. */
import { cardName } from "../../../cards/codes.js";
import { Choice, Stepper } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { namesOf } from "../sides.js";

/** @import { AmendProps } from "../../../types.js" */
/** @import { Pairing, Side } from "../types.js" */

/** If its shares do not add up, the refusal gives the totals. @param {AmendProps} props */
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
