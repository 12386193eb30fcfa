/** A deck audit: photograph a pile, see how it differs from the record, and recount. */
import { CardRow } from "../../cards/card.js";
import { cardName, counted, PACK, sortCards } from "../../cards/codes.js";
import { CardPad } from "../../cards/pad.js";
import { keysFor } from "../../cards/tarot-pad.js";
import { act, Choice, Confirm, Dialog, Icon, toastError } from "../../controls/index.js";
import { lazy } from "../../lazy.js";
import { html, useEffect, useMemo, useState } from "../../lib.js";
import { state } from "../../sync/index.js";
import { FileButton, PictureButtons, WatchButton } from "../buttons.js";
import { copies, without } from "../checking/card-lists.js";
import { Naming, renamed } from "../checking/naming.js";
import { ItemRow, Picture } from "../checking/picture.js";
import { ADVICE } from "../checking/remarks.js";
import { LiveCamera } from "../live/live.js";
import { ReaderProgress } from "../reading/download.js";
import { newItem, read } from "../reading/photos.js";
import { cardsIn, differences, repeatsIn, withoutGuesses } from "./counting.js";

/** @import { PadProps } from "../../cards/pad.js" */
/** @import { Children } from "../../types.js" */
/** @import { Item, Shot } from "../types.js" */
/** @typedef {"discard" | "draw" | "all"} Pile */

const Watch = lazy(() => import("../watch/view.js"), "Watch", { styles: ["watch"] });

const PILES = [
  { value: "discard", name: "Discards" },
  { value: "draw", name: "Draw pile" },
  { value: "all", name: "Whole deck" },
];

/** An audit that was left by the browser's Back goes on when it is next opened, unless the record has changed.
 * @type {{subject: string, pile: Pile, shots: Shot[], vouched: string[]} | null} */
let unfinished = null;

/** @param {{id: string, onClose: () => void}} props */
export function Audit({ id, onClose }) {
  const { name, places } = state().decks[id];
  const subject = JSON.stringify([state().id, id, places]);
  const left = unfinished?.subject === subject ? unfinished : null;
  const [pile, setPile] = useState(left?.pile ?? /** @type {Pile} */ (places.discard.length ? "discard" : "all"));
  const [shots, setShots] = useState(left?.shots ?? []);
  const [vouched, setVouched] = useState(left?.vouched ?? []);
  const [asked, setAsked] = useState(/** @type {Item | null} */ (null));
  const [waiting, setWaiting] = useState(0);
  const [live, setLive] = useState(false);
  const [watched, setWatched] = useState(false);
  const [leaving, setLeaving] = useState(false);

  useEffect(() => {
    unfinished = { subject, pile, shots, vouched };
  }, [pile, shots, vouched]);

  const whole = Object.values(places).flat();
  const recorded = pile === "all" ? without(whole, places.removed) : places[pile];
  const repeats = useMemo(() => repeatsIn(shots), [shots]);
  const seen = cardsIn(shots, repeats.flat(), whole);
  const { cards, missing, surplus, addedSurplus, addedAsRecorded } = differences(seen, vouched, recorded);
  const foreign = without(cards, whole);
  const items = shots.flatMap((shot) => shot.items);
  // Of two readings of one card, either may be the wrong one.
  const extra = [...new Set(surplus)].flatMap((code) => items.filter((item) => item.card === code));
  const unsure = items.filter((item) => !item.sure && !extra.includes(item));
  const pad = useMemo(
    () => (/** @type {PadProps} */ props) => html`<${CardPad} keys=${keysFor(whole)} ...${props} />`,
    [id],
  );
  const askedIn = shots.find((shot) => asked && shot.items.includes(asked));

  /** @param {Shot} shot */
  function add(shot) {
    setLive(false);
    setShots((earlier) => [...earlier, withoutGuesses(shot, whole)]);
  }

  /** @param {File[]} files */
  async function addFiles(files) {
    setLive(false);
    setWaiting((count) => count + files.length);
    for (const file of files) {
      await read(file).then(add, toastError);
      setWaiting((count) => count - 1);
    }
  }

  /** @param {string | null} card */
  function nameAsked(card) {
    if (asked && askedIn) {
      setShots(shots.map((shot) => (shot === askedIn ? { ...shot, items: renamed(shot.items, asked, card) } : shot)));
    } else if (card) {
      vouch(card, 1);
    }
    setAsked(null);
  }

  /** What is kept is how many are there in all, so that a later photo of the card does not count it again.
   * @param {string} code @param {number} more */
  function vouch(code, more) {
    const count = copies(cards, code) + more;
    setVouched([
      ...vouched.filter((other) => other !== code),
      ...Array(count > copies(seen, code) ? count : 0).fill(code),
    ]);
  }

  /** @param {string[]} codes */
  const toTakeBack = (codes) =>
    codes.length > 0 &&
    html`<${CardRow} cards=${codes} small verb="Take back" onTap=${(/** @type {number} */ place) => vouch(codes[place], -1)} />`;

  /** A hand that is never whole, and that takes any card. @returns {import("../watch/pad.js").ShownPad} */
  const padNow = () => ({
    ...{ hands: [{ name, isFull: () => false }], cards: [vouched], ended: [], active: 0, subject: id, keys: [pad] },
    keeps: true,
    isOut: () => false,
    objection: (card, _, [counted]) =>
      copies(whole, card) > copies(counted, card)
        ? undefined
        : `This deck has no ${whole.includes(card) ? "other " : ""}${cardName(card)}.`,
    enter: ([counted]) => setVouched(counted),
  });

  function finish() {
    unfinished = null;
    onClose();
  }

  async function recount() {
    setWaiting(1);
    if (await act({ kind: "recount", deck: id, place: pile === "all" ? "draw" : pile, cards })) finish();
    else setWaiting(0);
  }

  // Escape and a phone's Back have closed the dialog already, so this one takes its place.
  if (leaving) {
    return html`<${Confirm} title="Leave the audit?" verb="Leave" onConfirm=${finish} onClose=${() => setLeaving(false)}>
      <p>That drops ${shots.length ? counted(shots.length, "photo") : counted(cards.length)}, and nothing is recounted.</p>
    <//>`;
  }
  const unread = items.filter((item) => !item.card).length;
  const end = html`<button type="button" class="primary" disabled=${waiting > 0} onClick=${recount}>
    <span>Recount<br /><small>
      ${cards.length} ${pile === "discard" ? "discarded" : "to draw"}${unread > 0 && `, without ${unread} unread`}
    </small></span>
  </button>`;
  const begin = html`<${FileButton} class="primary" capture disabled=${waiting > 0} onFiles=${addFiles}>Take a photo<//>`;
  const footer = html`<div class="tools retake">
      <${PictureButtons} multiple onFiles=${addFiles} onLive=${() => setLive(true)} />
    </div>
    ${cards.length ? end : begin}`;
  const agrees = cards.length > 0 && !missing.length && cards.length === recorded.length;
  const isTarot = whole.some((code) => !PACK.includes(code));
  const onLeave = shots.length || vouched.length ? () => setLeaving(true) : finish;

  return html`<${Dialog} title="Audit: ${name}" onClose=${onLeave} footer=${footer} wide>
    <${Choice} label="What are you counting?" hideLabel options=${PILES} value=${pile} onChange=${setPile} />
    ${
      watched
        ? html`<${Watch} padNow=${padNow} onClose=${() => setWatched(false)} />`
        : html`<${WatchButton} onWatch=${() => setWatched(true)} />`
    }
    <div role="status">
      ${
        shots.length || watched || cards.length
          ? html`<p class="audit-sum ${agrees ? "ready" : ""}">${agrees && html`<${Icon} name="check" />`}
              ${counted(cards.length)} seen${agrees ? ", just as recorded." : `; the record has ${recorded.length}.`}</p>`
          : html`<p>Fan the cards out face up, with a corner of each showing, and take a photo. A big pile can take
              several, and they may overlap. The record has ${counted(recorded.length)} here.</p>`
      }
      ${shots.length > 0 && !items.length && html`<p>No cards found. Lay them face up, with a corner of each showing.</p>`}
      ${isTarot && (!shots.length || unread > 0) && html`<p>The camera reads tarot only once it is taught: see Teach, in Decks.</p>`}
      ${waiting > 0 && html`<p class="muted">Reading…</p>`}
    </div>
    <${ReaderProgress} />
    ${
      (items.length > 0 || cards.length > 0) &&
      html`<${Finding} title="Missing" count=${missing.length} hint="Add a photo, or tap any that is there after all.">
          <${CardRow} cards=${missing} small verb="It is there:"
            onTap=${(/** @type {number} */ place) => vouch(missing[place], 1)} />
        <//>
        <${Finding} title="Extra" count=${surplus.length + addedSurplus.length}
          hint="More than the record has here. Tap any that was misread.">
          ${extra.length > 0 && html`<${ItemRow} items=${extra} onTap=${setAsked} />`}${toTakeBack(addedSurplus)}
        <//>
        <${Finding} title=${watched ? "Counted" : "Added by hand"} count=${addedAsRecorded.length} hint="Tap one to take it back.">
          ${toTakeBack(addedAsRecorded)}
        <//>
        <${Finding} title="To check" count=${unsure.length} hint="The camera is not sure of these.">
          <${ItemRow} items=${unsure} onTap=${setAsked} />
        <//>
        ${foreign.length > 0 && html`<p class="notice">Recount would add to the deck: ${sortCards(foreign).map(cardName).join(", ")}.</p>`}
        <button type="button" onClick=${() => setAsked(newItem({}))}><${Icon} name="plus" />Add a card</button>`
    }
    ${shots.map(
      (shot, place) => html`<div class="stack audit-photo">
        <${Picture} photo=${shot} items=${shot.items} onTap=${setAsked} />
        <div class="row">
          <p class="grow muted">${counted(shot.items.length)}${repeats[place].length > 0 && `, ${repeats[place].length} also in an earlier photo`}.
            ${" "}${shot.advice.map((advice) => ADVICE[advice]).join(" ")}</p>
          <button type="button" class="quiet" onClick=${() => setShots(shots.filter((other) => other !== shot))}>
            <${Icon} name="trash" />Drop photo ${place + 1}
          </button>
        </div>
      </div>`,
    )}
    ${
      asked &&
      html`<${Naming} photo=${askedIn} item=${asked} deck=${null} pad=${pad}
      onName=${nameAsked} onClose=${() => setAsked(null)} />`
    }
    ${live && html`<${LiveCamera} title=${name} keeps onShot=${add} onFiles=${addFiles} onClose=${() => setLive(false)} />`}
  <//>`;
}

/** @param {{title: string, count: number, hint: string, children?: Children}} props */
function Finding({ title, count, hint, children }) {
  if (!count) return null;
  return html`<div class="column" role="group" aria-label=${title}>
    <p><strong>${title}: ${count}.</strong> <span class="muted">${hint}</span></p>
    ${children}
  </div>`;
}
