/** Teaching from pictures that are named by their cards. */
import { counted } from "../../cards/codes.js";
import { Dialog, Meter, messageOf, toast } from "../../controls/index.js";
import { html, useEffect, useState } from "../../lib.js";
import { parseCards } from "../../sync/index.js";
import { ReaderProgress } from "../reading/download.js";
import { photoOf } from "../reading/snapshots.js";
import { doubtAbout } from "./doubts.js";
import { teach } from "./teach.js";

const PICTURE_FILE = /^[^.].*\.(jpe?g|jfif|png|webp|avif|hei[cf]|gif|bmp|tiff?)$/i;
const BACK = /(^|[^a-z])backs?([^a-z]|$)/i;

/** @typedef {{file: File, doubt: string}} Held A picture that may not show the card of its name. */

/** A file that cannot be learnt is named with its cause, and the rest go on. @param {{files: File[], onClose: () => void}} props */
export function FromFiles({ files, onClose }) {
  const pictures = files.filter(({ name }) => PICTURE_FILE.test(name) && !BACK.test(name));
  const [batch, setBatch] = useState({ files: pictures, isVouchedFor: false });
  const [learnt, setLearnt] = useState(0);
  const [failures, setFailures] = useState(/** @type {string[]} */ ([]));
  const [held, setHeld] = useState(/** @type {Held[]} */ ([]));

  /** @param {File} file */
  async function learn(file) {
    const name = file.name.replace(/\s*(\(\d+\))?\.[^.]*$/, "");
    const cards = await parseCards(name);
    if (cards.length !== 1) throw new Error("Its name should be that of one card.");
    const { blob } = await photoOf(file);
    const doubt = !batch.isVouchedFor && (await doubtAbout(blob, cards[0]));
    if (doubt) return setHeld((earlier) => [...earlier, { file, doubt }]);
    await teach(blob, cards[0]);
    setLearnt((count) => count + 1);
  }

  useEffect(() => {
    let wanted = true;
    (async () => {
      for (const [place, file] of batch.files.entries()) {
        if (!wanted) return toast(`Stopped after ${counted(place, "picture")}.`);
        await learn(file).catch((error) => setFailures((earlier) => [...earlier, `${file.name}: ${messageOf(error)}`]));
      }
    })();
    return () => {
      wanted = false;
    };
  }, [batch]);

  const tried = learnt + failures.length + held.length;
  const done = tried === pictures.length;

  /** @param {string} doubt */
  function question(doubt) {
    const doubted = held.filter((each) => each.doubt === doubt).map(({ file }) => file);
    function insist() {
      setHeld(held.filter((each) => each.doubt !== doubt));
      setBatch({ files: doubted, isVouchedFor: true });
    }
    return html`<div key=${doubt} class="notice stack">
      <p><bdi>${doubted.map(({ name }) => name).join(", ")}</bdi>: ${doubt}</p>
      <button type="button" disabled=${!done} onClick=${insist}>Teach ${doubted.length > 1 ? "them" : "it"} anyway</button>
    </div>`;
  }

  const footer = html`<button type="button" class=${done ? "primary" : ""} onClick=${onClose}>${done ? "Done" : "Stop"}</button>`;
  return html`<${Dialog} title="Teach from pictures" onClose=${onClose} footer=${footer}>
    <p role="status">Learnt ${learnt} of ${counted(pictures.length, "picture")}.</p>
    <${Meter} label="Pictures tried" value=${tried} max=${pictures.length} />
    <${ReaderProgress} />
    ${[...new Set(held.map(({ doubt }) => doubt))].map(question)}
    ${failures.map((failure) => html`<p class="notice bad"><bdi>${failure}</bdi></p>`)}
  <//>`;
}
