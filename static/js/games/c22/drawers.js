/** Who can draw. A seat is a character's id, or GUEST or DEALER for someone with no sheet. */
import { NO_CARDS } from "../../cards/hand-entry.js";
import { draft, isGm, state } from "../../sync/index.js";

/** @import { Call, CharacterSheet, Letter, Setup, Side } from "./types.js" */

export const GUEST = "@guest";
export const DEALER = "@dealer";
/** @type {Letter[]} */
export const LETTERS = ["a", "b"];

export function characters() {
  return /** @type {Record<string, CharacterSheet>} */ (state().characters);
}

/** @param {string | null | undefined} seat @returns {CharacterSheet | undefined} */
export function sheetOf(seat) {
  return characters()[seat ?? ""];
}

/** @param {string} seat */
export function nameOf(seat) {
  return sheetOf(seat)?.name ?? (seat === DEALER ? "Dealer" : "Guest");
}

/** For a `Choice`. @param {string[]} among */
export function seatOptions(among) {
  return among.map((seat) => ({ value: seat, name: nameOf(seat) }));
}

/** @param {string} seat */
export function isDealers(seat) {
  return sheetOf(seat)?.dealer ?? seat === DEALER;
}

/** @param {string} seat */
export function deckOf(seat) {
  if (isDealers(seat)) return "adventure";
  if (seat === GUEST) return "guest";
  const { decks } = state();
  return [seat, ...Object.keys(decks).sort()].find((id) => decks[id]?.owner === seat) ?? seat;
}

/** @param {string} seat @returns {Side} */
export function sideOf(seat) {
  return sheetOf(seat) ? { character: seat } : { deck: deckOf(seat) };
}

/** @param {{character?: string | null, deck?: string}} side */
export function seatOf({ character, deck }) {
  return character ?? (deck === "adventure" ? DEALER : GUEST);
}

/** Whether this device is the one that usually enters the seat's cards. @param {string} seat */
export function isMine(seat) {
  return sheetOf(seat) ? state().you.characters.includes(seat) : isGm();
}

/** The players' characters, then the Dealer's. */
export function allCharacters() {
  return Object.keys(characters()).sort((a, b) => Number(isDealers(a)) - Number(isDealers(b)));
}

export function playersCharacters() {
  return allCharacters().filter((seat) => !isDealers(seat));
}

/** The seats that this device can draw for, the likeliest first. */
export function seats() {
  const own = allCharacters().filter((seat) => isGm() || isMine(seat));
  const players = own.filter((seat) => !isDealers(seat));
  const guest = state().decks.guest && !players.length ? [GUEST] : [];
  const all = [...guest, ...own, ...(isGm() ? [DEALER] : [])];
  return all.length ? all : [GUEST];
}

/** Every side of an open check that has not drawn yet. @returns {Call[]} */
export function calls() {
  return Object.entries(state().contests).flatMap(([id, contest]) =>
    LETTERS.filter((letter) => contest[letter] && !contest[letter].cards).map((letter) => ({
      id,
      letter,
      contest,
      side: contest[letter],
      seat: seatOf(contest[letter]),
    })),
  );
}

export function inEncounter() {
  const { called, initiative } = state().table.encounter;
  return called.length > 0 || Object.keys(initiative).length > 0;
}

/** Those who were called into the encounter and have not drawn for initiative. @returns {string[]} */
export function awaitingInitiative() {
  const { called, initiative } = state().table.encounter;
  return called.filter((/** @type {string} */ seat) => sheetOf(seat) && !initiative[seat]);
}

/** @param {CharacterSheet} sheet */
export function conditionOf({ health, mortal_wounds }) {
  if (mortal_wounds) return "Dead";
  return health !== undefined && health <= 0 ? "Unconscious" : null;
}

/** @param {string} seat */
export function heldDraft(seat) {
  return draft(`held:${seat}`, NO_CARDS);
}

/** @param {string} seat */
export function setupDraft(seat) {
  return draft(`setup:${seat}`, /** @type {Setup} */ ({}));
}

/** @param {string} seat @param {Setup} changes */
export function remember(seat, changes) {
  const setup = setupDraft(seat);
  setup.value = { ...setup.value, ...changes };
}

/** The last target is kept for the whole table, since several people often check against the same one. */
export function targetDraft() {
  return draft("target", /** @type {number | null} */ (null));
}

/** Keep the pad on this seat, or with `pinned` false let it go. @param {string} seat @param {boolean} pinned */
export function pin(seat, pinned) {
  seatDraft().value = { seat, pinned };
}

/** The seat that last drew here, and whether it is `pinned`: if not, a call or the next turn takes the pad. */
export function seatDraft() {
  return draft("seat", { seat: "", pinned: false });
}
