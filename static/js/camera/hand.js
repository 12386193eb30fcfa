/** From a photo or the live camera to a hand. */
import { Dialog, messageOf } from "../controls/index.js";
import { html, useEffect, useState } from "../lib.js";
import { PictureButtons } from "./buttons.js";
import { showsEveryHand } from "./checking/assign-hands.js";
import { codesOf } from "./checking/card-lists.js";
import { CheckCards } from "./checking/check-cards.js";
import { Picture } from "./checking/picture.js";
import { countRemark, recordRemarks } from "./checking/remarks.js";
import { LiveCamera } from "./live/live.js";
import { ReaderProgress } from "./reading/download.js";
import { read } from "./reading/photos.js";

/** @import { HandProps, Photo, Seen, Shot } from "./types.js" */
/** @typedef {File | "live" | null} Source */

/** Open for as long as there is a source. @param {HandProps & {source: Source, onSource: (source: Source) => void}} props */
export function HandCamera({ source, onSource, hands, active, deck, onCards }) {
  const [photo, setPhoto] = useState(/** @type {Photo | null} */ (null));
  const [shot, setShot] = useState(/** @type {Shot | null} */ (null));
  const [failure, setFailure] = useState("");
  const [attempt, setAttempt] = useState(0);
  const hand = hands[active];
  const close = () => onSource(null);

  useEffect(() => {
    if (!(source instanceof File)) return;
    const stop = new AbortController();
    const unlessStopped = (/** @type {() => void} */ step) => stop.signal.aborted || step();
    read(source, { signal: stop.signal, onPhoto: (small) => unlessStopped(() => setPhoto(small)) }).then(
      (seen) => unlessStopped(() => setShot(seen)),
      (error) => unlessStopped(() => setFailure(messageOf(error))),
    );
    return () => stop.abort();
  }, [source, attempt]);

  /** @param {Source} next */
  function restart(next) {
    setPhoto(null);
    setShot(null);
    setFailure("");
    setAttempt(attempt + 1);
    onSource(next);
  }

  /** @param {(string[] | null)[]} cards */
  function use(cards) {
    close();
    onCards(cards);
  }

  /** @param {Seen} seen */
  function remarkOn(seen) {
    if (showsEveryHand(seen, hands, active))
      return hands.length > 2 ? "Every hand is in view." : "Both sides are in view.";
    return countRemark(hand, seen.items) ?? recordRemarks(codesOf(seen.items), deck)[0] ?? null;
  }

  /** @param {Seen} seen */
  const useAtOnce = (seen) => use(hands.map((_, number) => (number === active ? codesOf(seen.items) : null)));
  const onFiles = (/** @type {File[]} */ [file]) => restart(file);
  const retake = html`<${PictureButtons} onFiles=${onFiles} onLive=${() => restart("live")} />`;

  if (shot) {
    return html`<${CheckCards} shot=${shot} hands=${hands} active=${active} deck=${deck} retake=${retake} onCards=${use}
      onClose=${close} />`;
  }
  if (source === "live") {
    return html`<${LiveCamera} title=${hand.name} remarkOn=${remarkOn} onSure=${useAtOnce} onShot=${setShot}
      onFiles=${onFiles} onClose=${close} />`;
  }
  const footer = html`<div class="tools retake">${retake}</div>
    <button type="button" class="primary" disabled=${!failure} onClick=${() => restart(source)}>
      ${failure ? "Try again" : "Reading…"}
    </button>`;
  return html`<${Dialog} title=${hand.name} onClose=${close} footer=${footer} wide>
    ${
      failure
        ? html`<p class="notice bad" role="alert">${failure}</p>`
        : html`<div class="camera-view">
            ${photo && html`<${Picture} photo=${photo} busy />`}
            <div class="stack"><${ReaderProgress} /><p class="muted awaited" role="status">Reading the cards…</p></div>
          </div>`
    }
  <//>`;
}
