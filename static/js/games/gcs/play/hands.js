/** The rows of a contest's hands, its odds, and a pile that runs out under them. */

import { HandHead } from "../../../cards/hand-row.js";
import { otherSide, SIDES } from "../../../contest/calls.js";
import { Factors } from "../../../contest/factors.js";
import { OddsChip } from "../../../contest/odds.js";
import { Life } from "../../../fight/camps.js";
import { html, useLayoutEffect, useRef } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { deckOf, describe, nameIn, sendable, sheetOf } from "../sides.js";

/** @import { Hand, Held } from "../../../cards/hand-entry.js" */
/** @import { Api, Children, Json, SideKey, Signal } from "../../../types.js" */
/** @import { Contest, Side } from "../types.js" */

/** @type {Api["Factor"]} */
const NO_CARDS = { name: "No cards", effect: "tap Done", source: "rule", trait: null, counts: true, field: null };

/** What counts for each of these sides. Its room is kept while the rules are asked, so that the keys do not move.
 * @param {{sides: Side[], setUps: (Api["DrawSetUp"] | undefined)[]}} props */
export function Counting({ sides, setUps }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => markCrowded(box.current), [JSON.stringify(setUps), innerWidth]);
  if (!sides.some(sheetOf)) return null;
  const shown = setUps.map((side) =>
    setUps.length === 1 && side?.hand_size === 0 ? { ...side, factors: [NO_CARDS, ...side.factors] } : side,
  );
  return html`<div class="counting" ref=${box}>${shown.map((side) => html`<div><${Factors} side=${side} /></div>`)}</div>`;
}

/** Factors are `crowded` when their further rows would go under the pad or push it off the screen.
 * @param {HTMLElement | null} box */
function markCrowded(box) {
  const [first, pad] = [box?.querySelector(".factor"), box?.parentElement?.querySelector(".pad-area")];
  if (!box || !first || !pad) return;
  box.classList.remove("crowded");
  const { top, bottom } = pad.getBoundingClientRect();
  const isTight = top < box.getBoundingClientRect().bottom || bottom + scrollY > innerHeight;
  box.classList.toggle("crowded", isTight && box.clientHeight > 1.5 * first.clientHeight);
}

/** @param {string} name @param {Side} side @param {number | null | undefined} expected
 * @param {() => void} [onSetup] @param {string} [spell] */
export function handOf(name, side, expected, onSetup, spell) {
  const prompt = onSetup && side.difficulty === undefined ? "Tap to set up" : "";
  const detail = [describe(side), spell].filter(Boolean).join(" · ") || prompt;
  const head = html`<${HandHead} name=${name} character=${side.character} detail=${detail} onSetup=${onSetup}>${side.character && html`<${Life} id=${side.character} />`}<//>`;
  return { name, head, expected: expected ?? null, deck: deckOf(sendable(side)) };
}

/** `size` is the server's. Without it, as when offline, a size that the set-up states will do.
 * @param {Contest} contest @param {SideKey} key @param {number | null | undefined} size @param {() => void} [onSetup] */
export function handIn(contest, key, size, onSetup) {
  const { [key]: side, spell } = contest;
  const stated = spell || side.card_modifier ? null : (side.draws ?? side.difficulty);
  const casting = spell && (key === "a" ? spell.skills.join(", ") : `Base ${spell.base}`);
  return handOf(nameIn(contest, key), side, size ?? stated, onSetup, casting);
}

/** The chip shows the chance of `side`. @param {{contest: Contest, body: Json, side?: SideKey}} props */
export function Odds({ contest, body, side = "a" }) {
  const [a, b] = SIDES.map((key) => nameIn(contest, key));
  const resisted = contest.spell || contest.b.difficulty !== undefined;
  const outcomes = { a: `${a} succeeds`, b: resisted ? "Something bad happens" : `${b} succeeds` };
  const details = (/** @type {Json} */ odds) => [
    [outcomes[side], odds[side]],
    ["… with one more card", odds.more.card],
    ["… with one more point of red", odds.more.red],
    [outcomes[otherSide(side)], odds[otherSide(side)]],
  ];
  return html`<${OddsChip} body=${body && { ...body, side }} details=${details} />`;
}

/** Shown when the next card must come from the discards. The record counts that shuffle by itself.
 * In mid-hand it takes the place of `children`, so that the keys do not move.
 * @param {{hands: Hand[], held: Signal<Held>, children?: Children}} props */
export function RunOut({ hands, held, children }) {
  const { cards } = held.value;
  const active = Math.min(held.value.active, hands.length - 1);
  const { deck: id, expected } = hands[active];
  const deck = state().decks[id ?? ""];
  if (!deck?.places.discard.length || (cards[active]?.length ?? 0) >= (expected ?? Infinity)) return children;
  const drawn = hands.flatMap((hand, index) => (hand.deck === id && cards[index]) || []);
  if (drawn.length !== Math.max(0, deck.places.draw.length - deck.unseen)) return children;
  return html`<p class="notice run-out" role="alert">The pile has run out: shuffle the discards.</p>
    ${!cards.flat().length && children}`;
}
