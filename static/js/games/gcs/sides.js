/** The sides of a contest while it is set up: their words, and what is sent of them. */

import { drawerOf, mayDraw } from "../../contest/calls.js";
import { signed } from "../../controls/index.js";
import { game } from "../../game.js";
import { mayUseDeck, state } from "../../sync/index.js";

/** @import { SideKey } from "../../types.js" */
/** @import { Camp, CharacterSheet, Contest, Doing, Fighter, Several, Side } from "./types.js" */

/** @type {Camp[]} */
export const CAMPS = ["allies", "opponents"];

export function characters() {
  return /** @type {Record<string, CharacterSheet>} */ (state().characters);
}

/** @param {{character?: string | null}} side @returns {CharacterSheet | undefined} */
export function sheetOf(side) {
  return characters()[side.character ?? ""];
}

/** Those on stage, without the GM's fallen, who would soon crowd out the rest. The `kept` stay in any case.
 * @param {(string | null | undefined)[]} [kept] */
export function present(kept = []) {
  return state().drawers.filter(
    (each) =>
      sheetOf(each) && (kept.includes(each.character) || !(sheetOf(each)?.offstage || (each.npc && each.condition))),
  );
}

/** @param {Side} side @param {string} otherwise */
function nameOf(side, otherwise) {
  return (
    sheetOf(side)?.name || side.name || (side.difficulty === undefined ? otherwise : `Difficulty ${side.difficulty}`)
  );
}

/** @param {Contest} contest @param {SideKey} key */
export function nameIn(contest, key) {
  return nameOf(contest[key], key === "a" ? "Player" : contest.spell ? "Difficulty" : "Opponent");
}

/** @param {Side[]} sides @param {Camp} camp */
export function namesOf(sides, camp) {
  return sides.map((side, index) => nameOf(side, `${camp === "allies" ? "Ally" : "Opponent"} ${index + 1}`));
}

/** What a side of a contest does, where the kind of contest says. @param {Contest} contest @param {string} key
 * @returns {Doing | undefined} */
export function doingIn({ spell, shooting, harm }, key) {
  if (spell) return "casting";
  if (shooting) return shooting === key || shooting === "both" ? "shooting" : "dodging";
  return harm === false ? "checking" : undefined;
}

/** A character with the best ability and skill on their sheet for what they do. By default those in a fight are fighting.
 * @param {string} character @param {Doing} [doing] @returns {Side} */
export function sideFor(character, doing) {
  const { abilities = {}, skills = {} } = characters()[character] ?? {};
  const isFighting = state().fight?.fighters.some(({ key }) => key === character);
  const suited = game().info.facts.suited[doing ?? (isFighting ? "fighting" : "checking")];
  /** @param {Record<string, number>} ranks @param {string[]} names */
  const best = (ranks, names) =>
    names
      .flatMap((name) => Object.keys(ranks).filter((own) => own.toLowerCase() === name.toLowerCase()))
      .sort((x, y) => ranks[y] - ranks[x])[0];
  const ability = best(abilities, suited.abilities) ?? Object.keys(abilities)[0];
  return { character, ability, skill: ability && best(skills, suited.skills) };
}

/** The camps as an action, with no hands. @param {Several} camps */
export function skirmishOf(camps) {
  const fighters = CAMPS.flatMap((camp) =>
    camps[camp].map((side, index) => ({ ...sendable(side), key: `${camp}-${index + 1}`, camp })),
  );
  return { kind: "skirmish", fighters, harm: camps.harm, audience: camps.audience };
}

/** @param {Fighter[]} fighters @returns {Record<Camp, Side[]>} */
export function campsOf(fighters) {
  const [allies, opponents] = CAMPS.map((camp) => fighters.filter((each) => each.camp === camp));
  return { allies, opponents };
}

/** What a side draws on, in a few words. @param {Side} side */
export function describe(side) {
  return [
    [side.ability, side.skill].filter(Boolean).join(" + "),
    side.card_modifier && `cards ${signed(side.card_modifier)}`,
    side.red_bonus && `red ${signed(side.red_bonus)}`,
    side.black_bonus && `black ${signed(side.black_bonus)}`,
    side.deck !== drawerOf(side)?.deck && state().decks[side.deck ?? ""]?.name,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The deck that was chosen for a side, or else its usual one. @param {Side} side */
export function deckOf(side) {
  return side.deck ?? drawerOf(side)?.deck;
}

/** The side as the server takes it, without a character or deck that has since left. @param {Side} side @returns {Side} */
export function sendable({ guessed, ...side }) {
  if (side.character && !sheetOf(side)) return { cards: side.cards };
  return side.deck && !state().decks[side.deck] ? { ...side, deck: undefined } : side;
}

/** An open contest keeps a field that is left out, so one that was cleared is sent as null or 0.
 * @param {Side} earlier @param {Side} side @returns {Side} */
export function replacing(earlier, side) {
  /** @param {"card_modifier" | "red_bonus" | "black_bonus"} field */
  const modifier = (field) => side[field] ?? (earlier[field] && 0);
  return {
    ...side,
    skill: side.skill ?? (earlier.skill && null),
    card_modifier: modifier("card_modifier"),
    red_bonus: modifier("red_bonus"),
    black_bonus: modifier("black_bonus"),
  };
}

/** A correction may make a side somebody else, and then nothing of the first one stays. @param {Side} earlier @param {Side} side */
export function becoming(earlier, side) {
  const who = /** @type {const} */ (["character", "name", "ability", "difficulty", "draws", "deck"]);
  const gone = who.filter((field) => earlier[field] !== undefined && side[field] === undefined);
  return { ...replacing(earlier, side), ...Object.fromEntries(gone.map((field) => [field, null])) };
}

/** The side, ready for another round. One with no known size is expected to draw as many again.
 * @param {Partial<Fighter>} side @returns {Side} */
export function forNextRound({ cards = [], key, camp, pooled, shares, ...side }) {
  if (side.deck === drawerOf(side)?.deck || (mayDraw(side) && !mayUseDeck(side.deck))) side.deck = undefined;
  const sized = side.ability || side.difficulty !== undefined || side.card_modifier || sheetOf(side)?.traits;
  return sized || !cards.length ? side : { ...side, draws: cards.length, guessed: true };
}
