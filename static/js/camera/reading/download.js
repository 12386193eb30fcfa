/** The download of the reader that works with no server. */
import { Icon, Problem } from "../../controls/index.js";
import { Download } from "../../device/progress.js";
import { html, useEffect, useState } from "../../lib.js";
import { failure, progress, stage } from "../../reader/index.js";
import { isReaderKept, prepareForAway, readsHere } from "./scanning.js";

const LABEL = "Downloading the card reader, this once";

/** Shows while a picture waits for it. */
export function ReaderProgress() {
  return progress.value && readsHere() && html`<${Download} label=${LABEL} ...${progress.value} />`;
}

/** Fetches it on request, ahead of an evening with no network. */
export function KeepReader() {
  const [isKept, setKept] = useState(/** @type {boolean | null} */ (null));
  useEffect(() => {
    // A slow look in the cache must not overwrite the news that the download is done.
    let wanted = true;
    isReaderKept().then((kept) => wanted && setKept(kept));
    return () => {
      wanted = false;
    };
  }, [stage.value]);

  if (progress.value) return html`<${Download} label=${LABEL} ...${progress.value} />`;
  if (isKept) {
    const until = isSecureContext ? "" : " until this page is closed";
    return html`<p class="muted" role="status"><${Icon} name="check" /> The camera works with no network${until}.</p>`;
  }
  return html`<button type="button" disabled=${isKept === null || stage.value === "fetching"} onClick=${prepareForAway}>
      <${Icon} name="camera" />Keep the camera for offline (7 MB)
    </button>
    <${Problem} text=${failure.value} />`;
}
