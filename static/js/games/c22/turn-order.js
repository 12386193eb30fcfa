/** The order of initiative, for the shared screen. */
import { cardName } from "../../cards/codes.js";
import { ask } from "../../sync/index.js";

/** @returns {Promise<import("../../types.js").Fighter[]>} */
export async function turnOrder() {
  const { order, waiting, next } = await ask("encounter", {});
  return order.map((/** @type {import("../../types.js").Json} */ { key, name, card, out }) => ({
    name,
    note: card ? cardName(card) : "",
    isNext: !waiting.length && key === next,
    isOut: Boolean(out),
  }));
}
