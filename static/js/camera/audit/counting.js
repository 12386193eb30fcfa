/** The cards that an audit's photos add up to. `deck` is every card that the deck has, wherever it lies. */
import { sortCards } from "../../cards/codes.js";
import { codesOf, copies, without } from "../checking/card-lists.js";
import { shownInBoth } from "./overlap.js";

/** @import { Seen } from "../types.js" */

/** A doubtful reading of a card that the deck lacks, such as a tarot card taken for a Joker, is no reading.
 * @template {Seen} T @param {T} shot @param {string[]} deck @returns {T} */
export function withoutGuesses(shot, deck) {
  const items = shot.items.map((item) => {
    const choices = item.choices.filter((code) => deck.includes(code));
    return item.sure || deck.includes(item.card ?? "") ? item : { ...item, card: null, choices };
  });
  return { ...shot, items };
}

/** For each photo, its items that an earlier one shows too. @param {Seen[]} shots */
export function repeatsIn(shots) {
  return shots.map((shot, place) => [
    ...new Set(shots.slice(0, place).flatMap((earlier) => shownInBoth(earlier, shot))),
  ]);
}

/**
 * Cards may have moved between photos, so one also counts no more often than the deck has it, unless one photo is sure
 * of more.
 * @param {Seen[]} shots @param {Seen["items"]} repeats @param {string[]} deck @returns {string[]}
 */
export function cardsIn(shots, repeats, deck) {
  const all = codesOf(shots.flatMap((shot) => shot.items).filter((item) => !repeats.includes(item)));
  const sure = shots.map((shot) => codesOf(shot.items.filter((item) => item.sure)));
  return [...new Set(all)].flatMap((code) => {
    const inOnePhoto = sure.map((cards) => copies(cards, code));
    return Array(Math.max(Math.min(copies(all, code), copies(deck, code)), ...inOnePhoto)).fill(code);
  });
}

/**
 * How a count differs from the record. The `cards` are those `seen` in photos, and any more that a person `vouched` for.
 * @param {string[]} seen @param {string[]} vouched @param {string[]} recorded
 */
export function differences(seen, vouched, recorded) {
  const added = sortCards(without(vouched, seen));
  const cards = [...seen, ...added];
  const surplus = sortCards(without(seen, recorded));
  const addedSurplus = sortCards(without(without(cards, recorded), surplus));
  const missing = sortCards(without(recorded, cards));
  return { cards, missing, surplus, addedSurplus, addedAsRecorded: without(added, addedSurplus) };
}
