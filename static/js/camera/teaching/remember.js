/** The offer to teach a card that the player has corrected. */
import { cardName, theCard } from "../../cards/codes.js";
import { Icon, Problem, useAttempt } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { isJoker } from "../checking/card-lists.js";
import { centreOf, distance, overlaps, widthOf } from "../checking/outlines.js";
import { scan } from "../reading/scanning.js";
import { forgetTaught } from "./pictures.js";
import { teach } from "./teach.js";

/** @import { Item, Photo } from "../types.js" */

/** @param {{photo: Photo, item: Item, items: Item[]}} props */
export function Remember({ photo, item, items }) {
  const [result, setResult] = useState(/** @type {"sure" | "doubtful" | "failed" | null} */ (null));
  const { attempt, busy, problem } = useAttempt();
  const { card, outline, overruled } = item;
  if (!card || !outline) return null;
  if (!showsWhole(item, items)) {
    return isJoker(card) ? html`<p class="muted">Lay a Joker apart, and the camera can remember it.</p>` : null;
  }

  const remember = async () => {
    const { id } = await teach(photo.blob, card, outline);
    // The photo is read again, so that no more is claimed than is so.
    const reach = widthOf(item, photo.aspect) / 2;
    const { cards } = await scan(photo.blob);
    const here = cards.filter((found) => distance(centreOf(found), centreOf(item), photo.aspect) < reach);
    const found = here.find((each) => each.card === card || (!each.sure && each.choices[0] === card));
    if (!found) await forgetTaught(id);
    setResult(!found ? "failed" : found.sure ? "sure" : "doubtful");
  };

  if (result) {
    const said = {
      sure: html`<${Icon} name="check" /> The camera knows this ${cardName(card)} now.`,
      doubtful: `The camera kept this ${cardName(card)}, but is not sure of it and will still ask.`,
      failed: `The camera could not learn this ${cardName(card)} from this picture. Nothing was kept.`,
    };
    return html`<p class="muted" role="status">${said[result]}</p>`;
  }
  const question =
    overruled && overruled !== card
      ? `The camera is sure that this is ${theCard(overruled)}. Always take it for ${theCard(card)}?`
      : `Know this ${cardName(card)} next time?`;
  return html`<div class="row">
      <p class="grow">${question}</p>
      <button type="button" disabled=${busy} onClick=${() => attempt(remember)}>Remember it</button>
    </div>
    <${Problem} text=${problem} />`;
}

/** A card that another overlaps would be learnt with a piece of that one. @param {Item} item @param {Item[]} items */
function showsWhole(item, items) {
  const inPicture = item.outline?.flat().every((fraction) => fraction > -0.02 && fraction < 1.02);
  return inPicture && !overlaps(item, items);
}
