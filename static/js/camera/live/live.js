/** The live camera: hold it over the cards, and one tap takes them. */
import { counted } from "../../cards/codes.js";
import { Dialog, Icon, toastError } from "../../controls/index.js";
import { html, useEffect, useState } from "../../lib.js";
import { SecureMove } from "../../on-demand.js";
import { canGoLive, FileButton } from "../buttons.js";
import { ItemRow, Outlined } from "../checking/picture.js";
import { ADVICE } from "../checking/remarks.js";
import { ReaderProgress } from "../reading/download.js";
import { read } from "../reading/photos.js";
import { readsHere } from "../reading/scanning.js";
import { LensTools, useLens, Video } from "./device-camera.js";
import { readFrames } from "./frames.js";
import { Tracker } from "./tracking.js";

/** @import { Children } from "../../types.js" */
/** @import { Seen, Shot } from "../types.js" */

/**
 * @typedef {object} LiveProps
 * @property {string} title
 * @property {(shot: Shot) => void} onShot Gets a photo to be checked.
 * @property {(seen: Seen) => void} [onSure] Gets a steady hand of sure cards that nothing was remarked on.
 * @property {(seen: Seen) => string | null} [remarkOn] Why these cards should be checked, if they should.
 * @property {boolean} [keeps] Begin by keeping the cards that leave the view.
 * @property {(files: File[]) => void} onFiles Gets a photo taken where there is no live camera.
 * @property {() => void} onClose
 */

/** @param {LiveProps} props */
export function LiveCamera(props) {
  if (canGoLive) return html`<${Viewfinder} ...${props} />`;
  return html`<${PhotoInstead} onFiles=${props.onFiles} onClose=${props.onClose}><${SecureMove} /><//>`;
}

/** @param {Pick<LiveProps, "onFiles" | "onClose"> & {children?: Children}} props */
function PhotoInstead({ onFiles, onClose, children }) {
  const footer = html`<${FileButton} capture onFiles=${onFiles}><${Icon} name="camera" />Take a photo instead<//>`;
  return html`<${Dialog} title="Live camera" onClose=${onClose} footer=${footer}>${children}<//>`;
}

/** @param {LiveProps} props */
function Viewfinder({ title, onShot, onSure, remarkOn, keeps = false, onFiles, onClose }) {
  const lens = useLens();
  const [tracker] = useState(() => Object.assign(new Tracker(), { keeps }));
  const [frame, setFrame] = useState(/** @type {Seen | null} */ (null));
  const [trouble, setTrouble] = useState("");
  const [taking, setTaking] = useState(false);
  const [keeping, setKeeping] = useState(keeps);

  useEffect(() => {
    if (!lens.running || taking || !lens.video.current) return;
    const stop = new AbortController();
    /** @param {Seen} seen */
    function onFrame(seen) {
      tracker.see(seen);
      setFrame(seen);
      setTrouble("");
    }
    readFrames(lens.video.current, onFrame, setTrouble, stop.signal);
    return () => stop.abort();
  }, [lens.running, taking]);

  const items = trouble ? [] : tracker.items;
  const shot = frame && { ...frame, items };
  const remark = shot && items.length > 0 ? remarkOn?.(shot) : null;
  const steady = lens.running && !trouble && tracker.steady;
  const ready = steady && !remark && items.every((item) => item.sure);

  useEffect(() => {
    if (ready) navigator.vibrate?.(30);
  }, [ready]);

  async function check() {
    if (!lens.video.current || taking) return;
    setTaking(true);
    try {
      onShot(tracker.settle(await read(lens.video.current)));
    } catch (error) {
      toastError(error);
      setTaking(false);
    }
  }

  function switchKeeping() {
    tracker.keeps = !keeping;
    setKeeping(!keeping);
  }

  function status() {
    if (!lens.running) return "Starting the camera…";
    if (trouble || taking) return trouble || "Reading the cards…";
    if (!frame && readsHere()) return "Starting the card reader…";
    if (ready) return `Steady: ${counted(items.length)}.`;
    if (steady && remark) return remark;
    if (frame?.advice.length) return ADVICE[frame.advice[0]];
    if (steady) return "Steady, but those marked “?” need a look.";
    if (items.length) return "Hold still…";
    return keeping ? "Show the cards one after another." : "Hold the camera over the cards.";
  }

  if (lens.failure) {
    return html`<${PhotoInstead} onFiles=${onFiles} onClose=${onClose}>
      <p class="notice" role="alert">${lens.failure} A photo does the same job.</p>
    <//>`;
  }
  const usable = ready && onSure && shot;
  const footer = html`<div class="tools retake">
      <${LensTools} lens=${lens} />
      <button type="button" class="tool" aria-pressed=${keeping} onClick=${switchKeeping}>
        <${Icon} name="decks" />One by one
      </button>
    </div>
    <button type="button" class=${steady ? "primary" : ""} disabled=${!lens.running || taking}
      onClick=${usable ? () => onSure(shot) : check}>${usable ? `Use ${counted(items.length)}` : "Take and check"}</button>`;

  return html`<${Dialog} title=${title} onClose=${onClose} footer=${footer} wide>
    <div class="camera-view live">
      <${Outlined} aspect=${lens.aspect} items=${items} onTap=${check} look=${ready ? "steady" : ""}>
        <${Video} lens=${lens} />
      <//>
      <div class="stack">
        <${ItemRow} items=${items} onTap=${check} />
        <p class="live-status ${ready ? "ready" : ""}" role="status">${ready && html`<${Icon} name="check" />`}${status()}</p>
        <${ReaderProgress} />
      </div>
    </div>
  <//>`;
}
