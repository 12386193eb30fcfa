/** Who knows the cards of a hand. That rests on how each card came, and not on the table's setting now. */
import { isMine, listed } from "../../../contest/calls.js";
import { actionOf, isCorrection, outcomeOf, standingEntries } from "../../../results/entry.js";
import { entries, isGm, state } from "../../../sync/index.js";
import { handOf, holds, parts } from "../table.js";

/** @import { Entry } from "../../../types.js" */

const GM = "the GM";

/** @param {string} character */
export function whoSees(character) {
  const hand = handOf(character);
  const gmSees = parts().hands.gm_sees && !isGm();
  if (!isMine({ character })) {
    if (hand.length) return `Their player and you${share(hand.length, holds(character))}`;
    return parts().hands.gm_sees && !holds(character) ? "Their player and you" : "Hidden from you";
  }
  if (!hand.length) return gmSees ? "You and the GM" : "Only you";
  const newestFirst = standingEntries()
    .filter((entry) => !isCorrection(entry))
    .reverse();
  const known = hand.map(({ deck, card }) => witnesses(newestFirst, character, `${deck}:${card}`));
  if (known.includes(null)) return gmSees ? "The GM may know these" : "Private";
  const others = [...new Set(known.flat())].map(
    (name) => name + share(known.filter((names) => names?.includes(name ?? "")).length, hand.length),
  );
  const label = others.length ? listed(["You", ...others]) : "Only you";
  return gmSees && !others.includes(GM) ? `${label}. The GM sees new cards` : label;
}

/** @param {number} some @param {number} all */
const share = (some, all) => (some < all ? ` (${some} of ${all})` : "");

/** Who else has seen a card since it came into the hand. Null if that was before the entries that are loaded.
 * @param {Entry[]} newestFirst @param {string} character @param {string} key */
function witnesses(newestFirst, character, key) {
  /** @type {Set<string>} */
  const names = new Set();
  for (const entry of newestFirst) {
    const changes = outcomeOf(entry).effects.filter(({ path }) => path?.[1] === character && path[2] === "hand");
    const came = changes.some(({ path, amount = 0 }) => path?.[3] === key && amount > 0);
    const recount = changes.find(({ path }) => path?.length === 3);
    if (recount && !recount.value?.[key]) return [...names];
    if (!came && !recount) continue;
    if (!entry.audience) return ["everyone"];
    const { kind, character: giver } = actionOf(entry);
    if (!isGm() && (entry.audience.includes("gm") || entry.author.role === "gm")) names.add(GM);
    if (kind === "pass" && !isMine({ character: giver })) names.add(state().characters[giver]?.name ?? "another");
    if (came) return [...names];
  }
  return entries.value[0]?.seq > 1 ? null : [...names];
}
