/** The camera. Only its buttons load with the pad; the rest comes when one is used. */
import { lazy, loadStylesheet } from "../lazy.js";
import { html, useState } from "../lib.js";
import { PictureButtons } from "./tools.js";

/** @import { HandProps } from "./shapes.js" */

await loadStylesheet("/static/css/camera.css");

const HandCamera = lazy(() => import("./hand.js"), "HandCamera");
const Audit = lazy(() => import("./audit.js"), "Audit");
export const TaughtCards = lazy(() => import("./taught.js"), "TaughtCards");

/** For a row of `tools`: fills one hand, or several, from a photo or the live camera. @param {HandProps} props */
export function CameraButtons(props) {
  const [source, setSource] = useState(/** @type {File | "live" | null} */ (null));
  return html`<${PictureButtons} onFiles=${(/** @type {File[]} */ [file]) => setSource(file)}
      onLive=${() => setSource("live")} />
    ${source && html`<${HandCamera} ...${props} source=${source} onSource=${setSource} />`}`;
}

/** @param {{deck: string}} props */
export function DeckAudit({ deck }) {
  const [open, setOpen] = useState(false);
  return html`<button type="button" onClick=${() => setOpen(true)}>Audit by photo</button>
    ${open && html`<${Audit} id=${deck} onClose=${() => setOpen(false)} />`}`;
}
