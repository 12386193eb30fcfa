/** The label of a hand on the pad. */
import { Words } from "../../../cards/card.js";
import { Icon, Meter } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { sheetOf } from "../sides.js";

/**
 * Who holds a hand, with their life points. With `onSetup` it opens the set-up.
 * @param {{name: string, side: import("../types.js").Side, detail: string, onSetup?: () => void}} props
 */
export function HandHead({ name, side, detail, onSetup }) {
  const { life, max_life } = sheetOf(side) ?? {};
  const meter =
    life !== undefined &&
    html`<span class="life">
      <${Meter} label="Life points" value=${life} max=${max_life ?? life} />
      <span aria-hidden="true">${life > 0 ? life : "Down"}</span>
    </span>`;
  if (!onSetup)
    return html`<div><strong><bdi>${name}</bdi></strong><small><${Words} text=${detail} /></small>${meter}</div>`;
  return html`<button type="button" onClick=${onSetup}>
    <strong><span class="sr-only">Set up </span><bdi>${name}</bdi><${Icon} name="down" /></strong>
    <small><${Words} text=${detail || (side.difficulty === undefined ? "Tap to set up" : "")} /></small>
    ${meter}
  </button>`;
}
