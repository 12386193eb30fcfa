/** Right-to-left names inside English sentences. Left alone, they would pull the numbers beside them out of order. */
import { html } from "../lib.js";

const RTL = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";
// What the server has already set apart, or else right-to-left words with only spaces, hyphens and quotes between them.
const APART = new RegExp(`\\u2068([^\\u2069]*)\\u2069|(${RTL}(?:[ '’"\\-\\u200c\\u200d]*${RTL})*)`, "u");
const OVERRIDES = /[\u202a-\u202e]/g;

/**
 * `text` with each such name in a `bdi`. Anything but a string is left as it is.
 * @param {import("../types.js").Children} text
 * @param {(piece: string) => import("../types.js").Children} [draw] Draws each piece.
 */
export function isolated(text, draw = (piece) => piece) {
  if (typeof text !== "string") return text;
  const pieces = text.replace(OVERRIDES, "").split(APART);
  // Of every three pieces, the first lies between matches and the others are the pattern's two groups.
  return pieces.map((piece, index) => {
    if (!piece) return null;
    return index % 3 ? html`<bdi>${draw(piece)}</bdi>` : draw(piece);
  });
}
