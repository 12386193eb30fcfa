/** A deck's counts, the same on every screen. Cards that nobody saw leave the pile are still listed in it. */

/** @param {import("../types.js").Deck} deck */
export function pileCounts({ places, unseen, held = 0 }) {
  const toDraw = Math.max(0, places.draw.length - unseen - held);
  const discarded = places.discard.length + unseen;
  const parts = [`${toDraw} to draw`, `${discarded} discarded`, ...(held ? [`${held} in hands`] : [])];
  return { toDraw, discarded, words: parts.map((words) => words.replaceAll(" ", "\u00a0")).join(" · ") };
}
