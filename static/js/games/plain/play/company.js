/** The characters at the table, with their hands and counters. */
import { Card } from "../../../cards/card.js";
import { counted } from "../../../cards/codes.js";
import { Badge, colourOf } from "../../../characters/colours.js";
import { Counters } from "../../../characters/counters.js";
import { isMine } from "../../../contest/calls.js";
import { html } from "../../../lib.js";
import { isGm, state } from "../../../sync/index.js";
import { holds, parts, uncovered } from "../table.js";

/** @import { Children } from "../../../types.js" */

/** Cards face up, and then some `blanks`. @param {{cards?: string[], blanks: number, blank?: "back" | "slot"}} props */
export function Fan({ cards = [], blanks, blank = "back" }) {
  return html`<span class="fan">
    ${cards.map((card) => html`<span class="fanned"><${Card} code=${card} /></span>`)}
    ${Array.from({ length: blanks }, () => html`<span class="fanned"><span class="card ${blank}"></span></span>`)}
  </span>`;
}

/** A card that was passed to another player shows as a back, since it may have gone on unseen. @param {{id: string}} props */
function Held({ id }) {
  const sees = isMine({ character: id }) || (isGm() && parts().hands?.gm_sees);
  const cards = sees ? uncovered(id).map(({ card }) => card) : [];
  const backs = Math.max(0, holds(id) - cards.length);
  if (!backs && !cards.length) return null;
  return html`<${Fan} cards=${cards} blanks=${backs} />
    ${backs > 0 && html`<span class="sr-only">${counted(backs)} face down</span>`}`;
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
        <${Held} id=${id} />
        ${state().characters[id].counters && html`<${Counters} character=${id} inPlay />`}
      </li>`,
    )}
  </ul>`;
}

/** Where a part needs somebody to play it. @param {{children: Children}} props */
export function NobodyYet({ children }) {
  return html`<div class="empty">
    <${Fan} blanks=${3} />
    <p>${children}</p>
    <a class="button primary" href="/t/${state().id}/characters">Add characters</a>
  </div>`;
}
