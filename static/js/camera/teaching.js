/** Teaching cards: a guided pass, one picture a card, or a folder of pictures named by their cards. */
import { html, useEffect, useState } from "../lib.js";
import { Card } from "../parts/card.js";
import { cardName, counted, PACK } from "../parts/codes.js";
import { Meter } from "../parts/controls.js";
import { Icon } from "../parts/icons.js";
import { CardPad } from "../parts/pad.js";
import { Sheet } from "../parts/sheet.js";
import { MAJOR_KEYS, MINOR_KEYS } from "../parts/tarot-pad.js";
import { messageOf, toast } from "../parts/toast.js";
import { request, tablePath } from "../sync/index.js";
import { LensTools, useLens, Video } from "./lens.js";
import { photoOf, snapshot, teach } from "./photos.js";
import { Outlined } from "./picture.js";
import { canGoLive, FileButton } from "./tools.js";

/** @import { Children } from "../types.js" */
/** @import { Photo } from "./shapes.js" */

const SETS = [
  { name: "The two Jokers", cards: ["RJ", "BJ"] },
  { name: "A whole pack", cards: PACK },
  { name: "The major arcana", cards: MAJOR_KEYS[0].codes },
  { name: "A whole tarot", cards: [...MAJOR_KEYS, ...MINOR_KEYS].flatMap(({ codes }) => codes) },
];
const PICTURE_FILE = /^[^.].*\.(jpe?g|jfif|png|webp|avif|hei[cf]|gif|bmp|tiff?)$/i;
const BACK = /(^|[^a-z])backs?([^a-z]|$)/i;

/** `known` are the cards taught so far. @param {{known: string[], onClose: () => void}} props */
export function Teaching({ known, onClose }) {
  const [pass, setPass] = useState(/** @type {string[] | null} */ (null));
  const [files, setFiles] = useState(/** @type {File[] | null} */ (null));
  const [picking, setPicking] = useState(false);

  if (pass) return html`<${Pass} cards=${pass} onClose=${onClose} />`;
  if (files) return html`<${FromFiles} files=${files} onClose=${onClose} />`;
  if (picking) {
    return html`<${Sheet} title="Which card?" onClose=${onClose} wide>
      <${CardPad} onPick=${(/** @type {string} */ code) => setPass([code])} />
    <//>`;
  }
  return html`<${Sheet} title="Teach the camera" onClose=${onClose}>
    <p class="muted">Deckhand asks for each card in turn, and you take one picture of it.</p>
    <div class="answers">
      ${SETS.map(({ name, cards }) => {
        // A long pass that was broken off goes on where it stopped.
        const left = cards.filter((code) => !known.includes(code));
        const resumes = left.length > 0 && left.length < cards.length - 2;
        return html`<button type="button" class="option" onClick=${() => setPass(resumes ? left : cards)}>
          <b>${name}</b> <small>${counted(resumes ? left.length : cards.length)}${resumes && " left"}</small>
        </button>`;
      })}
    </div>
    <button type="button" onClick=${() => setPicking(true)}>One card</button>
    <h3 class="rule">From pictures</h3>
    <p class="muted">One card to a picture, named like KH.jpg, red joker.png or cups-12.jpg.</p>
    <div class="answers">
      <${FileButton} multiple onFiles=${setFiles}>Choose pictures<//>
      <${FileButton} folder onFiles=${setFiles}>Choose a folder<//>
    </div>
  <//>`;
}

/** @param {{cards: string[], onClose: () => void}} props */
function Pass({ cards, onClose }) {
  const [place, setPlace] = useState(0);
  const [last, setLast] = useState(/** @type {{id: string, card: string} | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  const card = cards[place];

  /** @param {() => Promise<unknown>} step */
  async function attempt(step) {
    setBusy(true);
    setFailure("");
    await step().catch((error) => setFailure(messageOf(error)));
    setBusy(false);
  }

  /** @param {Promise<Photo>} photo */
  const learn = (photo) =>
    attempt(async () => {
      setLast(await teach(await photo, card));
      setPlace(place + 1);
    });

  /** @param {{id: string, card: string}} taught */
  const retake = (taught) =>
    attempt(async () => {
      await request(tablePath(`/taught/${taught.id}`), { method: "DELETE" });
      setPlace(cards.indexOf(taught.card));
      setLast(null);
    });

  const outcome = html`${failure && html`<p class="notice bad" role="alert">${failure}</p>`}
    ${
      last &&
      html`<div class="row nowrap learnt" role="status">
        <img src=${tablePath(`/taught/${last.id}`)} alt="What was learnt" />
        <p class="grow">${cardName(last.card)} learnt. <span class="muted">It should show the card alone.</span></p>
        <button type="button" disabled=${busy} onClick=${() => retake(last)}>Retake</button>
      </div>`
    }`;
  if (!card) {
    const done = html`<button type="button" class="primary" onClick=${onClose}>Done</button>`;
    return html`<${Sheet} title="That was the last card" onClose=${onClose} footer=${done}>${outcome}<//>`;
  }
  const skip = html`<button type="button" class="tool" disabled=${busy} onClick=${() => setPlace(place + 1)}>
    <${Icon} name="next" />Skip
  </button>`;
  return html`<${canGoLive ? ByLens : ByPhoto} title="Card ${place + 1} of ${cards.length}" busy=${busy} tools=${skip}
    onPhoto=${learn} onClose=${onClose}>
    <div class="row nowrap">
      <${Card} code=${card} />
      <p class="grow" role="status">
        <strong>${cardName(card)}</strong><br /><span class="muted">Alone and large, on something dark and plain.</span>
      </p>
    </div>
    ${outcome}
  <//>`;
}

/** @typedef {{title: string, busy: boolean, tools: Children, onPhoto: (photo: Promise<Photo>) => void,
 *   onClose: () => void, children?: Children}} TakingProps */

/** @param {TakingProps} props */
function ByPhoto({ title, busy, tools, onPhoto, onClose, children }) {
  const onFiles = (/** @type {File[]} */ [file]) => onPhoto(photoOf(file));
  const footer = html`<div class="tools retake">
      ${tools}<${FileButton} class="tool" disabled=${busy} onFiles=${onFiles}><${Icon} name="photo" />Gallery<//>
    </div>
    <${FileButton} class="primary" capture disabled=${busy} onFiles=${onFiles}><${Icon} name="camera" />Take it<//>`;
  return html`<${Sheet} title=${title} onClose=${onClose} footer=${footer}>${children}<//>`;
}

/** @param {TakingProps} props */
function ByLens(props) {
  const { title, busy, tools, onPhoto, onClose, children } = props;
  const lens = useLens();
  if (lens.failure) return html`<${ByPhoto} ...${props} />`;
  const take = () => lens.video.current && onPhoto(snapshot(lens.video.current));
  const footer = html`<div class="tools retake">${tools}<${LensTools} lens=${lens} /></div>
    <button type="button" class="primary" disabled=${busy || !lens.running} onClick=${take}>
      <${Icon} name="camera" />Take it
    </button>`;
  return html`<${Sheet} title=${title} onClose=${onClose} footer=${footer} wide>
    <div class="camera-view">
      <${Outlined} aspect=${lens.aspect} items=${[]}><${Video} lens=${lens} /><//>
      <div class="stack">${children}</div>
    </div>
  <//>`;
}

/** A file that cannot be learnt is named with its cause, and the rest go on. @param {{files: File[], onClose: () => void}} props */
function FromFiles({ files, onClose }) {
  const pictures = files.filter(({ name }) => PICTURE_FILE.test(name) && !BACK.test(name));
  const [tried, setTried] = useState(0);
  const [failures, setFailures] = useState(/** @type {string[]} */ ([]));

  useEffect(() => {
    let wanted = true;
    (async () => {
      for (const [place, file] of pictures.entries()) {
        if (!wanted) return toast(`Stopped after ${counted(place, "picture")}.`);
        try {
          await teach(await photoOf(file), file.name.replace(/\s*(\(\d+\))?\.[^.]*$/, ""));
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
  return html`<${Sheet} title="Teach from pictures" onClose=${onClose} footer=${footer}>
    <p role="status">Learnt ${tried - failures.length} of ${counted(pictures.length, "picture")}.</p>
    <${Meter} label="Pictures tried" value=${tried} max=${pictures.length} />
    ${failures.map((failure) => html`<p class="notice bad"><bdi>${failure}</bdi></p>`)}
  <//>`;
}
