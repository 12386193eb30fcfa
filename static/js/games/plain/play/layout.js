/** What the parts' views share: a tablet's two columns, and the characters with their hands and counters. */
import { Card } from "../../../cards/card.js";
import { counted } from "../../../cards/codes.js";
import { Badge, colourOf } from "../../../characters/colours.js";
import { Counters } from "../../../characters/counters.js";
import { useWide } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { covered, handOf, holds } from "../table.js";

/** @import { Children } from "../../../types.js" */

/** A phone shows only `children`. A tablet shows them at the pad's width, and `felt` in the rest.
 * @param {{felt: Children, children: Children}} props */
export function Layout({ felt, children }) {
  if (!useWide()) return html`${children}`;
  return html`<div class="plain-table"><div class="felt panel stack">${felt}</div><div class="column">${children}</div></div>`;
}

/** A hand as far as this device knows it, with a back for each other card. @param {{id: string}} props */
function Fan({ id }) {
  const known = covered().value ? [] : handOf(id);
  const backs = Math.max(0, holds(id) - known.length);
  if (!backs && !known.length) return null;
  return html`<div class="fan">
    ${known.map(({ card }) => html`<span class="fanned"><${Card} code=${card} /></span>`)}
    ${Array.from({ length: backs }, () => html`<span class="fanned"><span class="card back"></span></span>`)}
    ${backs > 0 && html`<span class="sr-only">${counted(backs)} face down</span>`}
  </div>`;
}

/** The players' characters, and those of the GM's that hold cards. @param {{shows?: (id: string) => boolean}} props */
export function Company({ shows = () => true }) {
  const seated = state().drawers.flatMap(({ character: id, name, npc }) =>
    id && shows(id) && (!npc || holds(id)) ? [{ id, name, npc }] : [],
  );
  if (!seated.length) return null;
  return html`<ul class="company bare-list" aria-label="At the table">
    ${seated.map(
      ({ id, name, npc }) => html`<li class="column" key=${id} aria-label=${name} style=${{ "--who": colourOf(id) }}>
        <div class="row nowrap">
          <${Badge} id=${id} name=${name} foe=${npc} /><strong class="serif grow one-line"><bdi>${name}</bdi></strong>
          ${holds(id) > 0 && html`<small class="muted">${counted(holds(id))}</small>`}
        </div>
        <${Fan} id=${id} />
        ${state().characters[id].counters && html`<${Counters} character=${id} inPlay />`}
      </li>`,
    )}
  </ul>`;
}

/** Where a part needs somebody to play it. @param {{children: Children}} props */
export function NobodyYet({ children }) {
  return html`<div class="empty">
    <div class="fan" aria-hidden="true">${[0, 1, 2].map(() => html`<span class="fanned"><span class="card back"></span></span>`)}</div>
    <p>${children}</p>
    <a class="button primary" href="/t/${state().id}/characters">Add characters</a>
  </div>`;
}
