/** Matching the cards of a frame to those that were being followed. */

/**
 * For each reading, the followed card that it continues, cheapest pairs first. A cost of null rules a pair out.
 * @template Followed, Reading
 * @param {Followed[]} followed @param {Reading[]} readings
 * @param {(card: Followed, reading: Reading) => number | null} costOf
 */
export function pairUp(followed, readings, costOf) {
  const pairs = followed.flatMap((card) =>
    readings.flatMap((reading, place) => {
      const cost = costOf(card, reading);
      return cost === null ? [] : [{ card, place, cost }];
    }),
  );
  /** @type {(Followed | undefined)[]} */
  const paired = readings.map(() => undefined);
  for (const { card, place } of pairs.sort((a, b) => a.cost - b.cost)) {
    if (!paired[place] && !paired.includes(card)) paired[place] = card;
  }
  return paired;
}
