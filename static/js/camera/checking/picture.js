/** A picture with its cards outlined, and those cards in a row. */
import { Card } from "../../cards/card.js";
import { cardName, describeCard } from "../../cards/codes.js";
import { Suit } from "../../controls/index.js";
import { html, useEffect, useMemo } from "../../lib.js";
import { centreOf, overlaps, widthOf } from "./outlines.js";

/** @import { Children } from "../../types.js" */
/** @import { Item, Photo, Point } from "../types.js" */

let masksMade = 0;

/** @param {Blob} blob */
function useUrl(blob) {
  const url = useMemo(() => URL.createObjectURL(blob), [blob]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}

/** @param {Item} item */
function statusOf({ card, sure, isOld }) {
  if (isOld) return "old";
  if (!card) return "unread";
  return sure ? "sure" : "doubtful";
}

/** @param {Point[]} outline @param {number} aspect */
function pathOf(outline, aspect) {
  return `M${outline.map(([x, y]) => `${(x * aspect).toFixed(4)} ${y.toFixed(4)}`).join("L")}Z`;
}

/** In the middle of a card that lies alone. In a fan, just outside its index, where there is most room.
 * @param {Item} item @param {Point[]} outline @param {Item[]} items */
function tagPlace(item, outline, items) {
  const centre = centreOf(item);
  const from = item.index && overlaps(item, items) ? item.index : centre;
  const down = [0, 1].map((axis) => outline[3][axis] - outline[0][axis]);
  const outwards = Math.sign(down[0] * (from[0] - centre[0]) + down[1] * (from[1] - centre[1]));
  const [left, top] = [0, 1].map((axis) => Math.min(0.95, Math.max(0.05, from[axis] + 0.2 * outwards * down[axis])));
  return { left: `${100 * left}%`, top: `${100 * top}%` };
}

/**
 * Outlines over `children`, an image or a video. They can be tapped, but `ItemRow` is what a keyboard reaches.
 * @param {{aspect: number, items: Item[], onTap?: (item: Item) => void, look?: string, children?: Children}} props
 */
export function Outlined({ aspect, items, onTap, look = "", children }) {
  // Each outline hides those before it, as the cards of a fan do.
  const mask = useMemo(() => `outlines-${++masksMade}`, []);
  const shown = items.flatMap((item) => (item.outline ? [{ item, outline: item.outline }] : []));
  return html`<div class="outlined ${look} ${shown.length > 13 ? "crowded" : ""}" style=${{ "--aspect": aspect }}>
    ${children}
    <svg viewBox="0 0 ${aspect} 1" aria-hidden="true">
      <mask id=${mask} maskUnits="userSpaceOnUse" x="0" y="0" width=${aspect} height="1">
        ${shown.map(({ item, outline }) => html`<path key=${item.id} d=${pathOf(outline, aspect)} />`)}
      </mask>
      ${shown.map(
        ({ item, outline }) => html`<path key=${item.id} class=${statusOf(item)} d=${pathOf(outline, aspect)}
          mask=${item.sure ? `url(#${mask})` : undefined} onClick=${() => onTap?.(item)} />`,
      )}
    </svg>
    ${shown.map(({ item, outline }) => {
      const { rank, suit, ink } = item.card ? describeCard(item.card) : { rank: "", suit: "", ink: "" };
      return html`<span key=${item.id} class="outline-tag ${statusOf(item)} ${ink}" aria-hidden="true"
        style=${tagPlace(item, outline, items)} onClick=${() => onTap?.(item)}>
        ${rank}${suit && html`<${Suit} suit=${suit} />`}${!item.sure && "?"}
      </span>`;
    })}
  </div>`;
}

/** @param {{photo: Photo, items?: Item[], onTap?: (item: Item) => void, busy?: boolean}} props */
export function Picture({ photo, items = [], onTap, busy }) {
  return html`<${Outlined} aspect=${photo.aspect} items=${items} onTap=${onTap} look=${busy ? "reading" : ""}>
    <img src=${useUrl(photo.blob)} alt="Your cards" />
  <//>`;
}

/** One card of a photo, enlarged. @param {{photo: Photo, item: Item}} props */
export function CloseUp({ photo: { blob, aspect }, item }) {
  const url = useUrl(blob);
  if (!item.outline) return null;
  const width = widthOf(item, aspect);
  const centre = centreOf(item);
  const index = item.index ?? centre;
  // Towards the index, which may be all that shows of the card.
  const [x, y] = [0, 1].map((axis) => (centre[axis] + index[axis]) / 2);
  const reach = (item.index ? 0.7 : 0.9) * width;
  return html`<svg class="close-up" viewBox="${x * aspect - reach} ${y - reach} ${2 * reach} ${2 * reach}" role="img"
    aria-label="The card in the picture">
    <image href=${url} width=${aspect} height="1" preserveAspectRatio="none" />
    <path class=${statusOf(item)} d=${pathOf(item.outline, aspect)} />
    ${item.index && html`<circle cx=${index[0] * aspect} cy=${index[1]} r=${0.24 * width} />`}
  </svg>`;
}

/** `children` follow the cards. @param {{items: Item[], onTap: (item: Item) => void, children?: Children}} props */
export function ItemRow({ items, onTap, children }) {
  return html`<div class="card-row seen-cards">
    ${items.map((item) => {
      const label = item.card ? `${item.sure ? "Change" : "Check"} ${cardName(item.card)}` : "Name the unread card";
      return html`<button key=${item.id} type="button" class="card-button ${statusOf(item)}" aria-label=${label}
        onClick=${() => onTap(item)}>
        ${item.card ? html`<${Card} code=${item.card} />` : html`<span class="card slot"></span>`}
      </button>`;
    })}
    ${children}
  </div>`;
}
