/** Saving a file that the API gives, where a plain link cannot: from the engine, or in an app installed on iOS. */
import { Dialog, Icon, openOverlay, toastError } from "../controls/index.js";
import { html } from "../lib.js";
import { requestFile, state } from "../sync/index.js";
import { noteCopy } from "./copies.js";

// Long enough for any browser to have read it.
const KEEP_URL = 60_000;

/** @param {string} path */
export async function saveFrom(path) {
  const { id, seq } = state();
  const onSaved = () => path.endsWith("/export") && noteCopy(id, seq);
  try {
    const file = await requestFile(path);
    if ("standalone" in navigator && navigator.standalone) return offerToShare(file, onSaved);
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(URL.revokeObjectURL, KEEP_URL, href);
    onSaved();
  } catch (error) {
    toastError(error);
  }
}

/** Sharing must follow a tap at once, so it takes a tap of its own. @param {File} file @param {() => void} onSaved */
function offerToShare(file, onSaved) {
  async function share() {
    try {
      await navigator.share({ files: [file] });
      onSaved();
      close();
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) toastError(error);
    }
  }
  const close = openOverlay(html`<${Dialog} title="Your file is ready" onClose=${() => close()}>
    <p><bdi>${file.name}</bdi></p>
    <button type="button" class="primary large" onClick=${share}><${Icon} name="share" />Save or send it</button>
  <//>`);
}
