/** How card codes are named and ordered on screen. A die's face is the code "1" to "6". */

export const SUITS = ["S", "H", "C", "D"];
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string[]>} */
const TAROT_COURT = { 1: ["A", "Ace"], 11: ["P", "Page"], 12: ["Kn", "Knight"], 13: ["Q", "Queen"], 14: ["K", "King"] };
/** Some packs swap Strength and Justice: the number is what is recorded. */
export const MAJOR_NAMES = [
  ...["The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor", "The Hierophant", "The Lovers"],
  ...["The Chariot", "Strength", "The Hermit", "Wheel of Fortune", "Justice", "The Hanged Man", "Death", "Temperance"],
  ...["The Devil", "The Tower", "The Star", "The Moon", "The Sun", "Judgement", "The World"],
];

/** @type {Record<import("../types.js").Place, string>} */
export const PLACE_NAMES = {
  draw: "Draw pile",
  table: "On the table",
  discard: "Discards",
  removed: "Removed",
  stored: "Stored",
};

/** A 54-card pack, in the pad's order. */
export const PACK = [...SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)), "RJ", "BJ"];

/**
 * What to print on a card, and what to call it aloud.
 * @param {string} code
 * @returns {{rank: string, suit: string, ink: "red" | "black" | "tarot", name: string}}
 */
export function describeCard(code) {
  if (code === "RJ") return { rank: "Joker", suit: code, ink: "red", name: "Red Joker" };
  if (code === "BJ") return { rank: "Joker", suit: code, ink: "black", name: "Black Joker" };
  if (/^M\d+$/.test(code)) {
    return { rank: code.slice(1), suit: "major", ink: "tarot", name: MAJOR_NAMES[Number(code.slice(1))] };
  }
  if (code.includes("-")) {
    const [suit, number] = code.split("-");
    const [rank, name] = TAROT_COURT[number] ?? [number, number];
    return { rank, suit, ink: "tarot", name: `${name} of ${suit}` };
  }
  if (isDie(code)) return { rank: code, suit: "", ink: "black", name: `Die showing ${code}` };
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  const ink = suit === "H" || suit === "D" ? "red" : "black";
  return { rank, suit, ink, name: `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}` };
}

/** @param {string} code */
export function cardName(code) {
  return describeCard(code).name;
}

/** A card as `Words` takes it: "K♥", "Red Joker". A die is its number. @param {string} code */
export function written(code) {
  const { rank, suit, name } = describeCard(code);
  if (isDie(code)) return code;
  return SUITS.includes(suit) ? rank + "♠♥♣♦"[SUITS.indexOf(suit)] : name;
}

/** The codes of a hand's cards and dice. @param {{cards?: string[], dice?: number[]}} hand */
export function piecesOf({ cards = [], dice = [] }) {
  return [...cards, ...dice.map(String)];
}

/** Codes as an action takes them. @param {string[]} codes @returns {{cards?: string[], dice?: number[]}} */
export function drawnFrom(codes) {
  return codes.length && codes.every(isDie) ? { dice: codes.map(Number) } : { cards: codes };
}

/** Within a sentence: "the King of hearts", "the Tower". @param {string} code */
export function theCard(code) {
  const { suit, name } = describeCard(code);
  return `the ${suit === "major" && !name.includes(" ") ? `${name} card` : name.replace(/^The /, "")}`;
}

/** @param {string} code */
export function isDie(code) {
  return /^[1-6]$/.test(code);
}

/** A copy in the pad's order, with tarot cards last. @param {string[]} cards */
export function sortCards(cards) {
  const place = (/** @type {string} */ code) => (PACK.includes(code) ? PACK.indexOf(code) : PACK.length);
  return [...cards].sort((a, b) => place(a) - place(b) || a.localeCompare(b, "en", { numeric: true }));
}

/** "1 card", "3 cards". @param {number} count @param {string} [noun] */
export function counted(count, noun = "card") {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
