/** A deck audit: photograph a pile, see how it differs from the record, and recount. */
import { CardRow } from "../../cards/card.js";
import { counted, sortCards } from "../../cards/codes.js";
import { act, Choice, Dialog, Icon, toastError } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { state } from "../../sync/index.js";
import { FileButton, PictureButtons } from "../buttons.js";
import { Naming, renamed } from "../checking/naming.js";
import { ItemRow, Picture } from "../checking/picture.js";
import { ADVICE, codesOf, copies, without } from "../checking/remarks.js";
import { LiveCamera } from "../live/live.js";
import { ReaderProgress } from "../reading/download.js";
import { read } from "../reading/photos.js";

/** @import { Children } from "../../types.js" */
/** @import { Item, Shot } from "../types.js" */
/** @typedef {"discard" | "draw" | "all"} Pile */

const PILES = [
  { value: "discard", name: "Discards" },
  { value: "draw", name: "Draw pile" },
  { value: "all", name: "Whole deck" },
];

/**
 * The cards of all the photos. Photos may overlap, so a card counts no more often than the deck has it, unless one
 * photo shows more.
 * @param {Shot[]} shots @param {string[]} deck
 */
function cardsIn(shots, deck) {
  const each = shots.map((shot) => codesOf(shot.items));
  return [...new Set(each.flat())].flatMap((code) => {
    const most = Math.max(copies(deck, code), ...each.map((cards) => copies(cards, code)));
    return Array(Math.min(most, copies(each.flat(), code))).fill(code);
  });
}

/** @param {{id: string, onClose: () => void}} props */
export function Audit({ id, onClose }) {
  const { name, places } = state().decks[id];
  const [pile, setPile] = useState(/** @type {Pile} */ (places.discard.length ? "discard" : "all"));
  const [shots, setShots] = useState(/** @type {Shot[]} */ ([]));
  const [vouched, setVouched] = useState(/** @type {string[]} */ ([]));
  const [asked, setAsked] = useState(/** @type {Item | null} */ (null));
  const [waiting, setWaiting] = useState(0);
  const [live, setLive] = useState(false);

  const whole = Object.values(places).flat();
  const recorded = pile === "all" ? without(whole, places.removed) : places[pile];
  const seen = cardsIn(shots, whole);
  const cards = [...seen, ...without(vouched, seen)];
  const missing = sortCards(without(recorded, cards));
  const items = shots.flatMap((shot) => shot.items);
  const surplus = without(cards, recorded);
  // Of two readings of one card, either may be the wrong one.
  const extra = [...new Set(sortCards(surplus))].flatMap((code) => items.filter((item) => item.card === code));
  const unsure = items.filter((item) => !item.sure && !extra.includes(item));
  const askedIn = shots.find((shot) => asked && shot.items.includes(asked));

  /** @param {Shot} shot */
  function add(shot) {
    setLive(false);
    setShots((earlier) => [...earlier, shot]);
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
    setShots(
      shots.map((shot) => (asked && shot === askedIn ? { ...shot, items: renamed(shot.items, asked, card) } : shot)),
    );
    setAsked(null);
  }

  /** @param {number} place */
  function vouchFor(place) {
    const code = missing[place];
    setVouched([...vouched.filter((other) => other !== code), ...Array(copies(cards, code) + 1).fill(code)]);
  }

  /** @param {Pile} next */
  function choose(next) {
    setPile(next);
    setVouched([]);
  }

  async function recount() {
    setWaiting(1);
    if (await act({ kind: "recount", deck: id, place: pile === "all" ? "draw" : pile, cards })) onClose();
    else setWaiting(0);
  }

  const finish = html`<button type="button" class="primary" disabled=${waiting > 0} onClick=${recount}>
    <span>Recount<br /><small>${cards.length} ${pile === "discard" ? "discarded" : "to draw"}</small></span>
  </button>`;
  const begin = html`<${FileButton} class="primary" capture disabled=${waiting > 0} onFiles=${addFiles}>Take a photo<//>`;
  const footer = html`<div class="tools retake">
      <${PictureButtons} multiple onFiles=${addFiles} onLive=${() => setLive(true)} />
    </div>
    ${shots.length ? finish : begin}`;
  const agrees = !missing.length && !surplus.length;

  return html`<${Dialog} title="Audit: ${name}" onClose=${onClose} footer=${footer} wide>
    <${Choice} label="What are you counting?" hideLabel options=${PILES} value=${pile} onChange=${choose} />
    <div role="status">
      ${
        shots.length
          ? html`<p class="audit-sum ${agrees ? "ready" : ""}">${agrees && html`<${Icon} name="check" />`}
              ${counted(cards.length)} seen${agrees ? ", just as recorded." : `; the record has ${recorded.length}.`}</p>`
          : html`<p>Fan the cards out face up, with a corner of each showing, and take a photo. A big pile can take
              several, and they may overlap. The record has ${counted(recorded.length)} here.</p>`
      }
      ${waiting > 0 && html`<p class="muted">Reading…</p>`}
    </div>
    <${ReaderProgress} />
    ${
      shots.length > 0 &&
      html`<${Finding} title="Missing" count=${missing.length} hint="Add a photo, or tap any that is there after all.">
          <${CardRow} cards=${missing} small verb="It is there:" onTap=${vouchFor} />
        <//>
        <${Finding} title="Extra" count=${surplus.length} hint="More than the record has here. Tap any that was misread.">
          <${ItemRow} items=${extra} onTap=${setAsked} />
        <//>
        <${Finding} title="To check" count=${unsure.length} hint="The camera is not sure of these.">
          <${ItemRow} items=${unsure} onTap=${setAsked} />
        <//>`
    }
    ${shots.map(
      (shot, place) => html`<div class="stack audit-photo">
        <${Picture} photo=${shot} items=${shot.items} onTap=${setAsked} />
        <div class="row">
          <p class="grow muted">${counted(shot.items.length)}. ${shot.advice.map((advice) => ADVICE[advice]).join(" ")}</p>
          <button type="button" class="quiet" onClick=${() => setShots(shots.filter((other) => other !== shot))}>
            <${Icon} name="trash" />Drop photo ${place + 1}
          </button>
        </div>
      </div>`,
    )}
    ${askedIn && html`<${Naming} photo=${askedIn} item=${asked} deck=${null} onName=${nameAsked} onClose=${() => setAsked(null)} />`}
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
