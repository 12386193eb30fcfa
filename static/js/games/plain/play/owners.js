/** Who laid each of a deck's cards in play. With two packs a code is not enough, so the log is followed. */
import { actionOf, isCorrection, outcomeOf, standingEntries } from "../../../results/entry.js";
import { state } from "../../../sync/index.js";

/** @param {string} deck @returns {{code: string, character?: string}[]} */
export function cardsInPlay(deck) {
  /** @type {{code: string, character?: string}[]} */
  let laid = [];
  for (const entry of standingEntries().filter((each) => !isCorrection(each))) {
    const { effects, hands } = outcomeOf(entry);
    for (const { source, to, cards = [], places } of effects.filter((effect) => effect.deck === deck)) {
      if (places?.includes("table")) laid = [];
      for (const code of cards) {
        const character =
          actionOf(entry).character ?? hands.find((hand) => hand.cards.includes(code))?.character ?? undefined;
        const copies = laid.filter((each) => each.code === code);
        const taken = copies.find((each) => each.character === character) ?? copies[0];
        if (source === "table") laid = laid.filter((each) => each !== taken);
        if (to === "table") laid.push({ code, character });
      }
    }
  }
  // The state has the last word, since only the end of the log is loaded.
  return state().decks[deck].places.table.map((code) => {
    const at = laid.findLastIndex((each) => each.code === code);
    return at < 0 ? { code } : laid.splice(at, 1)[0];
  });
}
