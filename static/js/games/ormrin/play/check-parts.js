/** What a check shows of each side, and its odds, whether it is set up here or open at the table. */

import { HandHead } from "../../../cards/hand-row.js";
import { otherSide } from "../../../contest/calls.js";
import { OddsChip } from "../../../contest/odds.js";
import { figure, signed } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { state, useAnswer } from "../../../sync/index.js";
import { beingOf, nameOf, readableSheet, sheetOf } from "../people.js";

/** @import { Api, Fields, Json, SideKey } from "../../../types.js" */
/** @import { Check } from "../types.js" */

/** What the rules say counts for a side, once they have answered for this character.
 * @param {Fields} question @param {Check} check @returns {(key: SideKey) => Api["DrawSetUp"] | undefined} */
export function useFactors(question, check) {
  const sides = /** @type {Api["DrawSetUp"][]} */ (
    useAnswer("setup", question, { keep: true, corrects: true })?.sides ?? []
  );
  return (key) => sides.find((side) => side.key === key && side.character === (check[key]?.character ?? null));
}

/** A side's row, with what it adds by the server's `sums`.
 * @param {Check} check @param {SideKey} key @param {Json} sums @param {() => void} [onSetup] */
export function handIn(check, key, sums, onSetup) {
  const side = check[key] ?? {};
  const [name, { width }, sum] = [nameOf(side, key), beingOf(side), sums?.[key]];
  const isKnown = sum && side.resists !== false && !sheetOf(side)?.veiled;
  const adds = isKnown ? `${width} ${sum.bonus ? signed(sum.bonus) : ""}` : "";
  const detail = [adds.trim(), key === "a" && check.audience && "secret"].filter(Boolean).join(" · ");
  // In a fight, the token has it.
  const sheet = !state().fight && readableSheet(side);
  const vitals =
    sheet &&
    (sheet.object
      ? `Structure ${figure(sheet.health)}`
      : `Health ${figure(sheet.health)} · Stamina ${figure(sheet.stamina)}`);
  const head = html`<${HandHead} name=${name} onSetup=${onSetup}>
    <small>${detail}${vitals && html`<span class="vitals">${detail && " · "}${vitals}</span>`}</small>
  <//>`;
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
