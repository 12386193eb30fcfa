/** A fight whose order is dealt each round: who acts on which card, first to act first. */
import { Card } from "../cards/card.js";
import { Badge, colourOf } from "../characters/colours.js";
import { conditionsOf } from "../characters/traits.js";
import { figure, Icon } from "../controls/index.js";
import { html } from "../lib.js";
import { state } from "../sync/index.js";

/** @import { Api, Children, Fighter } from "../types.js" */

const WORDS = { waiting: "To be dealt", ready: "", free: "Acts at any time", holding: "Holding", done: "Done" };

/**
 * @param {object} props
 * @param {(turn: Api["Turn"]) => Children} [props.more] Buttons in a row.
 * @param {(fighter: Fighter) => Children} [props.beside] A button after those.
 * @param {boolean} [props.compact] Only the notice about the deck, to leave room for a pad.
 */
export function Order({ more, beside, compact = false }) {
  const { fight, characters } = state();
  if (!fight) return null;

  /** @param {Api["Turn"]} turn */
  function row(turn) {
    const { key, name, members, card, status } = turn;
    const fighter = fight?.fighters.find((each) => each.key === key);
    const isTurn = key === fight?.turn;
    /** @type {Api["NamedCounter"][]} */
    const counters = members.length > 1 ? [] : Object.values(characters[key]?.counters ?? {});
    const notes = [
      isTurn ? "Acts now" : WORDS[status],
      members.length > 1 && `${members.length} of them`,
      ...counters.map((counter) => `${counter.name} ${figure(counter.value ?? 0)}`),
    ];
    return html`<li key=${key} data-status=${status} aria-current=${isTurn || undefined} style=${{ "--who": colourOf(key) }}>
      ${card ? html`<${Card} code=${card} />` : html`<span class="card slot"></span>`}
      <${Badge} id=${key} name=${name} foe=${fighter?.camp === "foes"} />
      <span class="token-text">
        <strong class="serif one-line"><bdi>${name}</bdi></strong>
        <span class="token-marks">
          <small><bdi>${notes.filter(Boolean).join(" · ")}</bdi></small>
          ${members.length === 1 && conditionsOf(key).map((each) => html`<bdi class="tag bad">${each.name}</bdi>`)}
        </span>
      </span>
      ${more?.(turn)}${fighter && beside?.({ ...fighter, name })}
    </li>`;
  }

  return html`<div role="status">${fight.notice && html`<p class="notice reshuffle"><${Icon} name="shuffle" />${fight.notice}</p>`}</div>
    ${!compact && html`<ol class="order bare-list" aria-label="Order of initiative">${fight.order.map(row)}</ol>`}`;
}
