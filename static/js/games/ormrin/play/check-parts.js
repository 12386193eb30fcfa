/** What a check shows of each side, and its odds, whether it is set up here or open at the table. */

import { HandHead } from "../../../cards/hand-row.js";
import { otherSide } from "../../../contest/calls.js";
import { OddsChip } from "../../../contest/odds.js";
import { signed } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { beingOf, nameOf, sheetOf } from "../people.js";
import { Vitals } from "../vitals.js";

/** @import { Fields, Json, SideKey } from "../../../types.js" */
/** @import { Check } from "../types.js" */

/** A side's row, with what it adds by the server's `sums`.
 * @param {Check} check @param {SideKey} key @param {Json} sums @param {() => void} [onSetup] */
export function handIn(check, key, sums, onSetup) {
  const side = check[key] ?? {};
  const [name, { width }, sum] = [nameOf(side, key), beingOf(side), sums?.[key]];
  const adds = sum && side.resists !== false ? `${width} ${sum.bonus ? signed(sum.bonus) : ""}` : "";
  const detail = [adds.trim(), key === "a" && check.audience && "secret"].filter(Boolean).join(" · ");
  const head = html`<${HandHead} name=${name} detail=${detail} onSetup=${onSetup}><${Vitals} sheet=${sheetOf(side)} /><//>`;
  return { name, width, head, expected: null };
}

/** The chip shows the chance of `side`. @param {{check: Check, body: Fields, side?: SideKey}} props */
export function Odds({ check, body, side = "a" }) {
  const other = otherSide(side);
  const name = nameOf(check[side] ?? {}, side);

  /** @param {Json} odds */
  function details(odds) {
    const isOpposed = odds.b !== null;
    const otherwise = [
      [`${nameOf(check[other] ?? {}, other)} wins`, odds[other]],
      ["Neither wins", odds.tie],
    ];
    return [
      [`${name} ${isOpposed ? "wins" : "succeeds"}`, odds[side]],
      ["… with one more point", odds.more.point],
      ...Object.entries(odds.more.effort).map(([attribute, chance]) => [`… with effort on ${attribute}`, chance]),
      ...(isOpposed ? otherwise : []),
      [`Fatal failure for ${name}`, odds.fatal_failure],
      [`Total success for ${name}`, odds.total_success],
    ];
  }

  return html`<${OddsChip} body=${{ ...body, side }} details=${details} />`;
}
