/** A guided pass: Deckhand asks for each card in turn, and learns it from one picture. */
import { Card } from "../../cards/card.js";
import { cardName, theCard } from "../../cards/codes.js";
import { Dialog, Icon, Problem, useAttempt } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { canGoLive, FileButton } from "../buttons.js";
import { Outlined, Picture } from "../checking/picture.js";
import { LensTools, useLens, Video } from "../live/device-camera.js";
import { ReaderProgress } from "../reading/download.js";
import { photoOf } from "../reading/snapshots.js";
import { doubtAbout, UNREAD } from "./doubts.js";
import { forgetTaught, TaughtImage } from "./pictures.js";
import { teach } from "./teach.js";

/** @import { Children } from "../../types.js" */
/** @import { Photo, Taught } from "../types.js" */

/** @param {{cards: string[], onClose: () => void}} props */
export function GuidedPass({ cards, onClose }) {
  const [place, setPlace] = useState(0);
  const [last, setLast] = useState(/** @type {Taught | null} */ (null));
  const [doubted, setDoubted] = useState(/** @type {{photo: Photo, doubt: string} | null} */ (null));
  // A pack that is taught because it cannot be read is asked about once, not for every card.
  const [isOddPack, setOddPack] = useState(false);
  const { attempt, busy, problem } = useAttempt();
  const card = cards[place];

  /** @param {Photo} photo */
  async function keep(photo) {
    setDoubted(null);
    setLast(await teach(photo.blob, card));
    setPlace(place + 1);
  }

  /** @param {Promise<Photo>} taking */
  const learn = (taking) =>
    attempt(async () => {
      const photo = await taking;
      const doubt = await doubtAbout(photo.blob, card);
      if (doubt && !(isOddPack && doubt === UNREAD)) setDoubted({ photo, doubt });
      else await keep(photo);
    });

  /** @param {{photo: Photo, doubt: string}} doubted */
  function insist({ photo, doubt }) {
    if (doubt === UNREAD && cards.length > 2) setOddPack(true);
    attempt(() => keep(photo));
  }

  /** @param {Taught} taught */
  const retake = (taught) =>
    attempt(async () => {
      await forgetTaught(taught.id);
      setPlace(cards.indexOf(taught.card));
      setLast(null);
    });

  const alert = html`<${Problem} text=${problem} /><${ReaderProgress} />`;
  const learnt =
    last &&
    html`<div class="row learnt" role="status">
      <${TaughtImage} id=${last.id} alt="What was kept" />
      <p class="grow">${cardName(last.card)} kept. <span class="muted">It should show the card alone.</span></p>
      <button type="button" disabled=${busy} onClick=${() => retake(last)}>Retake</button>
    </div>`;
  if (!card) {
    return html`<${Dialog} title="That was the last card" onClose=${onClose} done="Done">${alert}${learnt}<//>`;
  }
  const skip = html`<button type="button" class="tool" disabled=${busy} onClick=${() => setPlace(place + 1)}>
    <${Icon} name="next" />Skip
  </button>`;
  return html`<${canGoLive ? ByLens : ByPhoto} title="Show ${theCard(card)}" busy=${busy} tools=${skip}
    onPhoto=${learn} onClose=${onClose}>
    ${alert}
    <div class="row nowrap">
      <${Card} code=${card} />
      <p class="grow" role="status">
        <strong>Card ${place + 1} of ${cards.length}</strong><br /><span class="muted">Alone and large, on something dark and plain.</span>
      </p>
    </div>
    ${learnt}
  <//>
  ${
    doubted &&
    html`<${Doubt} card=${card} ...${doubted} onInsist=${() => insist(doubted)} onClose=${() => setDoubted(null)} />`
  }`;
}

/** @param {{card: string, photo: Photo, doubt: string, onInsist: () => void, onClose: () => void}} props */
function Doubt({ card, photo, doubt, onInsist, onClose }) {
  const footer = html`<button type="button" onClick=${onInsist}>Teach it anyway</button>`;
  return html`<${Dialog} title="Is this ${theCard(card)}?" onClose=${onClose} footer=${footer} done="Take another">
    <p class="notice">${doubt} Once taught, whatever looks like it is read as ${theCard(card)}.</p>
    <div class="doubted-photo"><${Picture} photo=${photo} /></div>
  <//>`;
}

/** @typedef {{title: string, busy: boolean, tools: Children, onPhoto: (photo: Promise<Photo>) => void,
 *   onClose: () => void, children?: Children}} TakingProps */

/** @param {TakingProps} props */
function ByPhoto({ title, busy, tools, onPhoto, onClose, children }) {
  const onFiles = (/** @type {File[]} */ [file]) => onPhoto(photoOf(file));
  const footer = html`<div class="tools retake">
      ${tools}<${FileButton} class="tool" disabled=${busy} onFiles=${onFiles}><${Icon} name="photo" />Gallery<//>
    </div>
    <${FileButton} class="primary" capture disabled=${busy} onFiles=${onFiles}><${Icon} name="camera" />Take it<//>`;
  return html`<${Dialog} title=${title} onClose=${onClose} footer=${footer}>${children}<//>`;
}

/** @param {TakingProps} props */
function ByLens(props) {
  const { title, busy, tools, onPhoto, onClose, children } = props;
  const lens = useLens();
  if (lens.failure) return html`<${ByPhoto} ...${props} />`;
  const take = () => lens.video.current && onPhoto(photoOf(lens.video.current));
  const footer = html`<div class="tools retake">${tools}<${LensTools} lens=${lens} /></div>
    <button type="button" class="primary" disabled=${busy || !lens.running} onClick=${take}>
      <${Icon} name="camera" />Take it
    </button>`;
  return html`<${Dialog} title=${title} onClose=${onClose} footer=${footer} wide>
    <div class="camera-view">
      <${Outlined} aspect=${lens.aspect} items=${[]}><${Video} lens=${lens} /><//>
      <div class="stack">${children}</div>
    </div>
  <//>`;
}
