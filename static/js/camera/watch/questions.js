/** Why the watch has stopped, and the taps that answer it. Most are also answered by moving the card. */
import { Words } from "../../cards/card.js";
import { cardName, theCard } from "../../cards/codes.js";
import { html } from "../../lib.js";
import { isJoker } from "../checking/card-lists.js";
import { halvesOf, openHands } from "./sides.js";

/** @import { Question, Round } from "./round.js" */
/** @import { Spot } from "./spot.js" */
/** @import { Stop, WatchedPad } from "./types.js" */

/** @param {Question} question @param {WatchedPad | null} pad */
export function wordsOf({ stop, spot, hand = 0, text = "" }, pad) {
  const card = spot?.card ? theCard(spot.card) : "";
  const doubt = isJoker(spot?.card ?? null) ? "Is the Joker red or black?" : `Is that ${card}?`;
  /** @type {Record<Stop, string>} */
  const words = {
    doubt: card ? doubt : "There is a card that cannot be read.",
    side: `Whose is ${card}?`,
    record: text,
    again: `Was ${card} drawn again?`,
    surplus: `One card too many for ${pad?.hands[hand]?.name}: ${card}.`,
    late: `Is ${card} one too many? If it belongs to this draw, undo or correct that.`,
    unwanted: `No draw is set up for ${card}.`,
    removed: `The hand is not whole, and ${card} was taken away.`,
    refused: "The cards were not recorded.",
  };
  return words[stop];
}

/** `onOther` opens the whole pad for a card.
 * @param {{question: Question, round: Round, pad: WatchedPad | null, onOther: (spot: Spot) => void}} props */
export function Asking({ question, round, pad, onOther }) {
  return html`<div class="watch-question" role="alert">
    <p class="serif"><${Words} text=${wordsOf(question, pad)} /></p>
    <div class="row">
      ${answersTo(question, round, pad, onOther).map(
        ([label, onClick]) => html`<button type="button" key=${label} onClick=${onClick}><bdi>${label}</bdi></button>`,
      )}
    </div>
  </div>`;
}

/** @typedef {[label: string, answer: () => void]} Answer */

/** @param {Question} question @param {Round} round @param {WatchedPad | null} pad @param {(spot: Spot) => void} onOther
 * @returns {Answer[]} */
function answersTo({ stop, spot, hand }, round, pad, onOther) {
  if (!spot) return [];
  /** @type {(label: string) => Answer} */
  const allowing = (label) => [label, () => round.allow(spot, stop)];
  /** @type {(card: string, label?: string) => Answer} */
  const naming = (card, label = cardName(card)) => [label, () => round.name(spot, card)];
  /** @type {(hand: number) => Answer} */
  const giving = (hand) => [`For ${pad?.hands[hand].name}`, () => round.allow(spot, "side", hand)];
  /** @type {Answer[]} */
  const [leaveOut, other] = [
    ["Leave out", () => round.leaveOut(spot)],
    [spot.card ? "Another card" : "Name it", () => onOther(spot)],
  ];
  if (stop === "late") return [allowing("It begins the next"), leaveOut];
  if (!pad) return [leaveOut];
  if (stop === "removed") return [allowing("Keep it"), ["Take it back", () => round.takeBack(round.unseen, pad)]];
  if (stop === "side") return [...(halvesOf(pad, round.sides) ?? []).map(giving), leaveOut];
  if (stop === "surplus")
    return [
      ...openHands(pad)
        .filter((open) => open !== hand)
        .slice(0, 1)
        .map(giving),
      allowing("Count it"),
      leaveOut,
    ];
  if (stop === "again") return [allowing("Yes"), leaveOut];
  if (stop === "record") return [allowing("Count it"), other, leaveOut];
  if (isJoker(spot.card)) return [naming("RJ", "Red"), naming("BJ", "Black"), other, leaveOut];
  return [...(spot.card ? [naming(spot.card, "Yes")] : []), other, leaveOut];
}
