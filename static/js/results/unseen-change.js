/** Tells the GM that a secret result has changed a player's character, whose own sheet does not show it. */
import { Words } from "../cards/card.js";
import { isMine, listed } from "../contest/calls.js";
import { act } from "../controls/index.js";
import { html } from "../lib.js";
import { state } from "../sync/index.js";
import { outcomeOf } from "./entry.js";

/** @import { Entry } from "../types.js" */

/** @param {{entry: Entry}} props */
export function UnseenChange({ entry }) {
  const { audience, author, id, provisional, undone } = entry;
  if (!audience || audience.includes("player") || author?.role !== "gm" || provisional || undone) return null;
  const counted = outcomeOf(entry).effects.filter(({ effect, path }) => effect === "add" && path[0] === "characters");
  const unaware = Object.entries(state().characters).filter(
    ([character]) =>
      counted.some(({ path }) => path[1] === character) &&
      !isMine({ character }) &&
      !audience.includes(`character:${character}`),
  );
  if (!unaware.length) return null;
  const names = listed(unaware.map(([, { name }]) => name));
  return html`<div class="notice row">
    <p class="grow"><${Words} text=${`Until you reveal this, the players see ${names} as before.`} /></p>
    <button type="button" onClick=${() => act({ kind: "reveal", target: id })}>Reveal to all</button>
  </div>`;
}
