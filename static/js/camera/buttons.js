/** The buttons that get a picture. */
import { Icon } from "../controls/index.js";
import { isOnDevice } from "../device/place.js";
import { html, useRef } from "../lib.js";
import { state } from "../sync/index.js";
import { allowSound } from "./watch/sounds.js";

/** @import { Children } from "../types.js" */

/** Browsers give a page the camera's video only over https, or on the machine that serves it. */
export const canGoLive = Boolean(navigator.mediaDevices?.getUserMedia);

const ICONS = {
  video: "M2.5 6.5h13v11h-13zM15.5 10.5l6-3.5v10l-6-3.5",
  torch: "M13.5 2.5L5 13.5h6l-.5 8 8.5-11h-6z",
  voice: "M3 9.5h4l5-4.5v14l-5-4.5H3zM15.5 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  reverse: "M20 8H4M8 4L4 8l4 4M4 16h16M16 12l4 4-4 4",
};

/** The icons that only the camera uses. @param {{name: keyof typeof ICONS}} props */
export function CameraIcon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/**
 * A button that asks for pictures. With `capture` it opens the camera app: some phones offer no camera without that.
 * Other props go to the button.
 * @param {{onFiles: (files: File[]) => void, capture?: boolean, multiple?: boolean, folder?: boolean,
 *   children?: Children}} props
 */
export function FileButton({ onFiles, capture = false, multiple = false, folder = false, children, ...rest }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** @param {{currentTarget: HTMLInputElement}} event */
  function onChange({ currentTarget }) {
    const files = [...(currentTarget.files ?? [])];
    // Or choosing the same file again would say nothing.
    currentTarget.value = "";
    if (files.length) onFiles(files);
  }

  function ask() {
    input.current?.click();
    // The reader can download while the picture is being taken.
    if (isOnDevice(state().id)) import("../reader/index.js").then(({ fetchReader }) => fetchReader());
  }

  return html`<button type="button" onClick=${ask} ...${rest}>${children}</button>
    <input ref=${input} hidden type="file" accept="image/*" capture=${capture ? "environment" : undefined}
      multiple=${multiple || folder} webkitdirectory=${folder} onChange=${onChange} />`;
}

/** Starts the hands-free view. Other props go to the button. @param {{onWatch: () => void}} props */
export function WatchButton({ onWatch, ...rest }) {
  function start() {
    allowSound();
    onWatch();
  }
  if (!canGoLive) return null;
  return html`<button type="button" aria-label="Watch the table" onClick=${start} ...${rest}><${Icon} name="eye" />Watch</button>`;
}

/**
 * For a row of `tools`. The one that matters least here is `spare`, and gives way on the narrowest phones.
 * @param {{onFiles: (files: File[]) => void, onLive: () => void, multiple?: boolean}} props
 */
export function PictureButtons({ onFiles, onLive, multiple }) {
  return html`<button type="button" class="tool ${canGoLive ? "" : "spare"}" aria-label="Live camera" onClick=${onLive}>
      <${CameraIcon} name="video" />Live
    </button>
    <${FileButton} class="tool ${canGoLive ? "spare" : ""}" capture onFiles=${onFiles}><${Icon} name="camera" />Photo<//>
    <${FileButton} class="tool" multiple=${multiple} onFiles=${onFiles}><${Icon} name="photo" />Gallery<//>`;
}
