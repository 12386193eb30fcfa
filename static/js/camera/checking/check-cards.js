/** The camera proposes and the player sees: a picture's cards, to be checked, put right and used. */
import { counted } from "../../cards/codes.js";
import { Choice, Dialog, Icon } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { CameraIcon } from "../buttons.js";
import { newItem } from "../reading/photos.js";
import { Remember } from "../teaching/remember.js";
import { drawing, passedOn, showsEveryHand, split } from "./assign-hands.js";
import { codesOf, isJoker } from "./card-lists.js";
import { Naming, renamed, WhichJoker } from "./naming.js";
import { ItemRow, Picture } from "./picture.js";
import { ADVICE, countRemark, recordRemarks } from "./remarks.js";

/** @import { Children } from "../../types.js" */
/** @import { HandProps, Item, Shot } from "../types.js" */

const ORDINALS = ["the first", "the second", "the third"];

/** `retake` is the tools for another picture. @param {HandProps & {shot: Shot, retake: Children, onClose: () => void}} props */
export function CheckCards({ shot, hands, active, deck, retake, onCards, onClose }) {
  /** @param {Item[]} cards @param {boolean} amongAll */
  const dealt = (cards, amongAll) =>
    amongAll ? split({ ...shot, items: cards }, hands) : cards.map((item) => ({ ...item, hand: active }));
  const [isSplit, setIsSplit] = useState(() => showsEveryHand(shot, hands, active));
  const [items, setItems] = useState(() => dealt(shot.items, isSplit));
  const [asked, setAsked] = useState(() => nextUnread(items));
  const shown = isSplit ? drawing(hands) : [active];
  const deckOf = (/** @type {number} */ hand) => (hand === active ? deck : (hands[hand].deck ?? null));
  const codes = codesOf(items);

  /** An unread card is asked about at once, if its hand is known to be short. @param {Item[]} cards */
  function nextUnread(cards) {
    const isShort = (/** @type {number} */ hand) => codesOf(inHand(cards, hand)).length < (hands[hand].expected ?? 1);
    return cards.find((item) => !item.card && isShort(item.hand)) ?? null;
  }

  /** @param {Item} item @param {string | null} card */
  function name(item, card) {
    const next = renamed(items, item, card);
    setItems(next);
    setAsked(item.card ? null : nextUnread(next));
  }

  /** @param {Item[]} next */
  function rearrange(next) {
    setItems(next);
    setAsked(null);
  }

  /** @param {boolean} amongAll */
  function chooseSplit(amongAll) {
    setIsSplit(amongAll);
    setItems(dealt(items, amongAll));
  }

  const use = () => onCards(hands.map((_, hand) => nullIfEmpty(codesOf(inHand(items, hand)))));
  const caveat = caveatOn(items);
  const footer = html`<div class="tools retake">${retake}</div>
    <button type="button" class="primary" disabled=${!codes.length} onClick=${use}>
      <span>Use ${counted(codes.length)}${caveat && html`<br /><small>${caveat}</small>`}</span>
    </button>`;
  const whose = [
    { value: false, name: html`<bdi>${hands[active].name}</bdi> only` },
    { value: true, name: drawing(hands).length > 2 ? "Every hand" : "Both sides" },
  ];

  return html`<${Dialog} title=${isSplit ? "Check the cards" : hands[active].name} onClose=${onClose} footer=${footer} wide>
    <div class="camera-view">
      <${Picture} photo=${shot} items=${items} onTap=${setAsked} />
      <div class="stack">
        ${shown.map(
          (hand) => html`<div class="seen-hand row" role="group" aria-label=${hands[hand].name}>
            ${isSplit && html`<strong><bdi>${hands[hand].name}</bdi></strong>`}
            <${ItemRow} items=${inHand(items, hand)} onTap=${setAsked}>
              <button type="button" class="square" aria-label="Add a card" onClick=${() => setAsked(newItem({ hand }))}>
                <${Icon} name="plus" />
              </button>
            <//>
          </div>`,
        )}
        <${Questions} shot=${shot} items=${items} onName=${name} />
        <${Remarks} items=${items} lines=${[
          ...(items.length ? shown.map((hand) => countRemark(hands[hand], inHand(items, hand))) : []),
          ...[...new Set(shown.map(deckOf))].flatMap((id) =>
            recordRemarks(codesOf(items.filter(({ hand }) => deckOf(hand) === id)), id),
          ),
          ...shot.advice.map((advice) => ADVICE[advice]),
        ]} />
        ${
          items.length > 1 &&
          html`<div class="row arranging">
            ${
              drawing(hands).length > 1 &&
              html`<${Choice} label="Whose cards" hideLabel options=${whose} value=${isSplit} onChange=${chooseSplit} />`
            }
            ${
              isSplit &&
              html`<button type="button" class="tool" aria-label="Swap sides"
                onClick=${() => setItems(passedOn(items, hands))}><${Icon} name="swap" />Swap</button>`
            }
            <button type="button" class="tool" aria-label="Reverse the order"
              onClick=${() => setItems([...items].reverse())}><${CameraIcon} name="reverse" />Reverse</button>
          </div>`
        }
      </div>
    </div>
  <//>
    ${
      asked &&
      html`<${Naming} key=${asked.id} photo=${shot} item=${asked} deck=${deckOf(asked.hand)}
        pad=${hands[asked.hand].pad}
        onName=${(/** @type {string | null} */ card) => name(asked, card)} onClose=${() => setAsked(null)}>
        <${Moves} item=${asked} items=${items} hands=${isSplit ? hands : []} onChange=${rearrange} />
      <//>`
    }`;
}

/** @param {Item[]} items @param {number} hand */
function inHand(items, hand) {
  return items.filter((item) => item.hand === hand);
}

/** The remarks may have scrolled out of view, but the button has not. @param {Item[]} items */
function caveatOn(items) {
  const unread = items.filter((item) => !item.card).length;
  const unchecked = items.filter((item) => !item.sure).length;
  if (unread) return `without ${unread} unread`;
  return unchecked ? `${unchecked} not checked` : "";
}

/** @param {string[]} codes */
function nullIfEmpty(codes) {
  return codes.length ? codes : null;
}

/** @param {{items: Item[], lines: (string | null)[]}} props */
function Remarks({ items, lines }) {
  const unread = items.filter((item) => !item.card).length;
  const doubtful = items.filter((item) => item.card && !item.sure && !isJoker(item.card)).length;
  const all = [
    !items.length && "No cards found. Lay them face up, with a corner of each showing.",
    unread > 0 && `${counted(unread)} could not be read: tap to name.`,
    doubtful > 0 && `Check the ${doubtful > 1 ? "cards" : "card"} marked “?”.`,
    ...lines,
  ].filter(Boolean);
  if (!all.length && items.some((item) => item.corrected || !item.sure)) return null;
  return html`<div class=${all.length ? "notice" : "muted"} role="status">
    ${all.length ? all.map((line) => html`<p>${line}</p>`) : "Tap a card to change or move it."}
  </div>`;
}

/** @param {{shot: Shot, items: Item[], onName: (item: Item, card: string) => void}} props */
function Questions({ shot, items, onName }) {
  const jokers = items.filter((item) => isJoker(item.card));
  const open = jokers.find((item) => !item.sure);
  const nth = open && jokers.length > 1 ? (ORDINALS[jokers.indexOf(open)] ?? "the next") : "the";
  return html`${open && html`<${WhichJoker} nth=${nth} onName=${(/** @type {string} */ card) => onName(open, card)} />`}
    ${items
      .filter((item) => item.corrected)
      .map((item) => html`<${Remember} key="${item.id} ${item.card}" photo=${shot} item=${item} items=${items} />`)}`;
}

/** Tools that move a card along its hand, or to another of `hands`.
 * @param {{item: Item, items: Item[], hands: HandProps["hands"], onChange: (items: Item[]) => void}} props */
function Moves({ item, items, hands, onChange }) {
  const row = inHand(items, item.hand);
  const [before, after] = [-1, 1].map((step) => row[row.indexOf(item) + step]);
  /** @param {Item} other */
  const swapWith = (other) => onChange(items.map((each) => (each === item ? other : each === other ? item : each)));
  /** @param {number} hand */
  const giveTo = (hand) => onChange(items.map((each) => (each === item ? { ...item, hand } : each)));

  return html`<button type="button" class="tool" disabled=${!before} onClick=${() => swapWith(before)}>
      <${Icon} name="back" />Earlier
    </button>
    <button type="button" class="tool" disabled=${!after} onClick=${() => swapWith(after)}>
      <${Icon} name="next" />Later
    </button>
    ${drawing(hands)
      .filter((hand) => hand !== item.hand)
      .map(
        (hand) => html`<button type="button" class="tool give" aria-label="Give to ${hands[hand].name}"
          onClick=${() => giveTo(hand)}><${Icon} name="swap" /><bdi>${hands[hand].name}</bdi></button>`,
      )}`;
}
