/** A picture is believed for good once it is taught, so it is read first: a plain 10 must not become a Joker unasked. */
import { PACK, theCard } from "../../cards/codes.js";
import { isJoker } from "../checking/card-lists.js";
import { scan } from "../reading/scanning.js";

export const UNREAD = "The camera cannot tell which card this is.";

/** Why the picture may not show this card, or "" if nothing speaks against it. @param {Blob} picture @param {string} card */
export async function doubtAbout(picture, card) {
  // Without the taught cards, which a server would learn all over again after each one of a long pass.
  const { cards, unread } = await scan(picture, { taught: false });
  const isTarot = !PACK.includes(card);
  const named = cards.filter((found) => found.sure || !isTarot);
  const other = named.find((found) => found.card !== card && !(isJoker(card) && isJoker(found.card)));
  if (named.length > 1) return "The camera sees more than one card.";
  if (other) return `The camera reads this as ${isJoker(other.card) ? "a Joker" : theCard(other.card)}.`;
  // Many a tarot card gets no outline until it is taught.
  if (!cards.length && !unread.length) return isTarot ? UNREAD : "The camera sees no card here.";
  return isTarot || named.length ? "" : UNREAD;
}
