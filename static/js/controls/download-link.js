/**
 * A link to a file of the open table. The page fetches the file itself where a link cannot: from the engine on this
 * device, and in an installed iOS app, where it goes to the share sheet.
 */
import { noteCopy } from "../device/copies.js";
import { isOnDevice } from "../device/place.js";
import { html } from "../lib.js";
import { requestFile, state } from "../sync/index.js";
import { Dialog, openOverlay } from "./dialog.js";
import { toastError } from "./toast.js";

/** @import { Children } from "../types.js" */

// Long enough for any browser to have read the file.
const KEEP_URL = 60_000;
const mustShare = "standalone" in navigator && navigator.standalone && "share" in navigator;

/** @param {{path: string, option?: boolean, primary?: boolean, children?: Children}} props */
export function DownloadLink({ path, option = false, primary = false, children }) {
  /** @param {Event} event */
  function fetchItself(event) {
    const { id, seq } = state();
    if (!mustShare && !isOnDevice(id)) return;
    event.preventDefault();
    const onSaved = () => path.endsWith("/export") && noteCopy(id, seq);
    requestFile(path).then((file) => saveFile(file, onSaved), toastError);
  }
  const kind = option ? "button option" : primary ? "button primary" : "button";
  return html`<a class=${kind} href=${path} download onClick=${fetchItself}>${children}</a>`;
}

/** @param {File} file @param {() => void} [onSaved] */
export function saveFile(file, onSaved = () => {}) {
  (mustShare ? share : save)(file, onSaved);
}

/** @param {File} file @param {() => void} onSaved */
function save(file, onSaved) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(URL.revokeObjectURL, KEEP_URL, href);
  onSaved();
}

/** Safari shares only just after a tap, so a file that was slow to come takes a second one.
 * @param {File} file @param {() => void} onSaved */
function share(file, onSaved) {
  const attempt = (/** @type {(error: Error) => void} */ onRefused) =>
    navigator.share({ files: [file] }).then(onSaved, (error) => {
      if (error.name === "NotAllowedError") onRefused(error);
      else if (error.name !== "AbortError") toastError(error);
    });

  attempt(() => {
    const retry = () => {
      close();
      attempt(toastError);
    };
    const close = openOverlay(html`<${Dialog} title="Your file is ready" onClose=${() => close()}>
      <button type="button" class="primary" onClick=${retry}>Save <bdi>${file.name}</bdi></button>
    <//>`);
  });
}
