/** Teaching from pictures that are named by their cards. */
import { counted } from "../../cards/codes.js";
import { Dialog, Meter, messageOf, toast } from "../../controls/index.js";
import { html, useEffect, useState } from "../../lib.js";
import { ReaderProgress } from "../reading/download.js";
import { teach } from "../reading/scanning.js";
import { photoOf } from "../reading/snapshots.js";

const PICTURE_FILE = /^[^.].*\.(jpe?g|jfif|png|webp|avif|hei[cf]|gif|bmp|tiff?)$/i;
const BACK = /(^|[^a-z])backs?([^a-z]|$)/i;

/** A file that cannot be learnt is named with its cause, and the rest go on. @param {{files: File[], onClose: () => void}} props */
export function FromFiles({ files, onClose }) {
  const pictures = files.filter(({ name }) => PICTURE_FILE.test(name) && !BACK.test(name));
  const [tried, setTried] = useState(0);
  const [failures, setFailures] = useState(/** @type {string[]} */ ([]));

  useEffect(() => {
    let wanted = true;
    (async () => {
      for (const [place, file] of pictures.entries()) {
        if (!wanted) return toast(`Stopped after ${counted(place, "picture")}.`);
        try {
          await teach((await photoOf(file)).blob, file.name.replace(/\s*(\(\d+\))?\.[^.]*$/, ""));
        } catch (error) {
          setFailures((earlier) => [...earlier, `${file.name}: ${messageOf(error)}`]);
        }
        setTried(place + 1);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [files]);

  const done = tried === pictures.length;
  const footer = html`<button type="button" class=${done ? "primary" : ""} onClick=${onClose}>${done ? "Done" : "Stop"}</button>`;
  return html`<${Dialog} title="Teach from pictures" onClose=${onClose} footer=${footer}>
    <p role="status">Learnt ${tried - failures.length} of ${counted(pictures.length, "picture")}.</p>
    <${Meter} label="Pictures tried" value=${tried} max=${pictures.length} />
    <${ReaderProgress} />
    ${failures.map((failure) => html`<p class="notice bad"><bdi>${failure}</bdi></p>`)}
  <//>`;
}
