/** Correcting who drew in a contest, and with what. */
import { html } from "../lib.js";
import { amendable, isOwn, mayAmendHand, outcomeOf, sameContest } from "../results/entry.js";
import { isGm } from "../sync/index.js";
import { SIDES } from "./calls.js";
import { setByGm } from "./seat.js";

/** @import { AmendProps, Component, Fields, Json } from "../types.js" */

/** A null takes a field away on the server. To the controls it is no field at all. @param {Fields} fields @returns {Fields} */
function withoutNulls(fields) {
  return JSON.parse(JSON.stringify(fields, (_, value) => value ?? undefined));
}

/**
 * `Editor` is the game's set-up controls. They take `contest`, and give `onChange` what changed. Where others had a part
 * in the contest, `only` lists the sides that this player may change, and `fixed` gives what the GM set on one.
 * `replacing` gives the fields that turn one side into another.
 * @param {AmendProps & {title: string, Editor: Component, replacing: (earlier: Json, later: Json) => Fields}} props
 */
export function AmendSetup({ entry, action, Editor, replacing, onChange, title }) {
  const earlier = amendable(entry);
  const { hands } = outcomeOf(entry);
  const isShared = !isGm() && !sameContest(entry).every(isOwn);
  const drawn = SIDES.filter((key) => action[key]?.cards || action[key]?.dice);
  const only = isShared ? drawn.filter((_, index) => hands[index] && mayAmendHand(entry, hands[index])) : undefined;
  const fixed = (/** @type {string} */ key) =>
    only ? setByGm(entry.contest ?? "", (setup) => setup[key], earlier) : {};

  /** @param {Fields} changes */
  function change(changes) {
    const cleared = Object.entries(changes).map(([key, value]) => {
      if (key === "a" || key === "b") {
        const { cards, dice } = action[key];
        return [key, replacing(earlier[key], { ...value, cards, dice })];
      }
      return [key, key === "target" ? (value ?? null) : value];
    });
    onChange({ ...action, ...Object.fromEntries(cleared) });
  }

  if (only && !only.length) return null;
  return html`<details>
    <summary>${title}</summary>
    <div class="stack"><${Editor} contest=${withoutNulls(action)} only=${only} fixed=${fixed} onChange=${change} /></div>
  </details>`;
}
