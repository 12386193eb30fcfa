/** Choosing which cards to teach, and how. */
import { counted, PACK } from "../../cards/codes.js";
import { CardPad } from "../../cards/pad.js";
import { MAJOR_KEYS, MINOR_KEYS } from "../../cards/tarot-pad.js";
import { Dialog } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { FileButton } from "../buttons.js";
import { FromFiles } from "./from-files.js";
import { GuidedPass } from "./guided-pass.js";

const SETS = [
  { name: "The two Jokers", cards: ["RJ", "BJ"] },
  { name: "A whole pack", cards: PACK },
  { name: "The major arcana", cards: MAJOR_KEYS[0].codes },
  { name: "A whole tarot", cards: [...MAJOR_KEYS, ...MINOR_KEYS].flatMap(({ codes }) => codes) },
];

/** `known` are the cards taught so far. @param {{known: string[], onClose: () => void}} props */
export function Teaching({ known, onClose }) {
  const [pass, setPass] = useState(/** @type {string[] | null} */ (null));
  const [files, setFiles] = useState(/** @type {File[] | null} */ (null));
  const [picking, setPicking] = useState(false);

  if (pass) return html`<${GuidedPass} cards=${pass} onClose=${onClose} />`;
  if (files) return html`<${FromFiles} files=${files} onClose=${onClose} />`;
  if (picking) {
    return html`<${Dialog} title="Which card?" onClose=${onClose} wide>
      <${CardPad} onPick=${(/** @type {string} */ code) => setPass([code])} />
    <//>`;
  }
  return html`<${Dialog} title="Teach the camera" onClose=${onClose}>
    <p class="muted">Deckhand asks for each card in turn, and you take one picture of it.</p>
    <div class="button-grid">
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
    <h3 class="divider">From pictures</h3>
    <p class="muted">One card to a picture, named like KH.jpg, red joker.png or cups-12.jpg.</p>
    <div class="button-grid">
      <${FileButton} multiple onFiles=${setFiles}>Choose pictures<//>
      <${FileButton} folder onFiles=${setFiles}>Choose a folder<//>
    </div>
  <//>`;
}
