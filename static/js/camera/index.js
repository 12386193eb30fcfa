/** The camera. Only its buttons load with the pad; the rest comes when one is used. */
import { watching } from "../cards/watched.js";
import { lazy } from "../lazy.js";
import { html, useState } from "../lib.js";
import { PictureButtons, WatchButton } from "./buttons.js";

/** @import { HandProps } from "./types.js" */

const HandCamera = lazy(() => import("./hand.js"), "HandCamera");
const Audit = lazy(() => import("./audit/audit.js"), "Audit");

/** For a row of `tools`: fills one hand, or several, from a photo or the live camera. @param {HandProps} props */
export function CameraButtons(props) {
  const [source, setSource] = useState(/** @type {File | "live" | null} */ (null));
  if (watching.value && !source) return null;
  return html`<${WatchButton} class="tool watch-start" onWatch=${() => (watching.value = true)} />
    <${PictureButtons} onFiles=${(/** @type {File[]} */ [file]) => setSource(file)}
      onLive=${() => setSource("live")} />
    ${source && html`<${HandCamera} ...${props} source=${source} onSource=${setSource} />`}`;
}

/** @param {{deck: string}} props */
export function DeckAudit({ deck }) {
  const [open, setOpen] = useState(false);
  return html`<button type="button" onClick=${() => setOpen(true)}>Audit by photo</button>
    ${open && html`<${Audit} id=${deck} onClose=${() => setOpen(false)} />`}`;
}
