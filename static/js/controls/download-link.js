/** A link to a file. An installed iOS app cannot download, so there the file goes to the share sheet. */
import { html } from "../lib.js";
import { fetchFile } from "../sync/files.js";
import { Dialog, openOverlay } from "./dialog.js";
import { toastError } from "./toast.js";

/** @import { Children } from "../types.js" */

/** @param {{path: string, option?: boolean, children?: Children}} props */
export function DownloadLink({ path, option = false, children }) {
  /** @param {Event} event */
  function shareOnIos(event) {
    if (!("standalone" in navigator && navigator.standalone && "share" in navigator)) return;
    event.preventDefault();
    fetchFile(path).then(share, toastError);
  }
  return html`<a class=${option ? "button option" : "button"} href=${path} download onClick=${shareOnIos}>${children}</a>`;
}

/** Safari shares only just after a tap, so a file that was slow to come takes a second one. @param {File} file */
function share(file) {
  const attempt = (/** @type {(error: Error) => void} */ onRefused) =>
    navigator.share({ files: [file] }).catch((error) => {
      if (error.name === "NotAllowedError") onRefused(error);
      else if (error.name !== "AbortError") toastError(error);
    });

  attempt(() => {
    const save = () => {
      close();
      attempt(toastError);
    };
    const close = openOverlay(html`<${Dialog} title="Your file is ready" onClose=${() => close()}>
      <button type="button" class="primary" onClick=${save}>Save <bdi>${file.name}</bdi></button>
    <//>`);
  });
}
