/** A guided pass: Deckhand asks for each card in turn, and learns it from one picture. */
import { Card } from "../../cards/card.js";
import { cardName, theCard } from "../../cards/codes.js";
import { Dialog, Icon, Problem, useAttempt } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { canGoLive, FileButton } from "../buttons.js";
import { Outlined } from "../checking/picture.js";
import { LensTools, useLens, Video } from "../live/device-camera.js";
import { ReaderProgress } from "../reading/download.js";
import { teach } from "../reading/scanning.js";
import { photoOf } from "../reading/snapshots.js";
import { forgetTaught, TaughtImage } from "./pictures.js";

/** @import { Children } from "../../types.js" */
/** @import { Photo, Taught } from "../types.js" */

/** @param {{cards: string[], onClose: () => void}} props */
export function Pass({ cards, onClose }) {
  const [place, setPlace] = useState(0);
  const [last, setLast] = useState(/** @type {Taught | null} */ (null));
  const { attempt, busy, problem } = useAttempt();
  const card = cards[place];

  /** @param {Promise<Photo>} photo */
  const learn = (photo) =>
    attempt(async () => {
      setLast(await teach((await photo).blob, card));
      setPlace(place + 1);
    });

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
      <${TaughtImage} id=${last.id} alt="What was learnt" />
      <p class="grow">${cardName(last.card)} learnt. <span class="muted">It should show the card alone.</span></p>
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
