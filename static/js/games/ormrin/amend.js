/** Correcting a draw on the pad of its own method, or a check's set-up. */
import { isDie } from "../../cards/codes.js";
import { DicePad } from "../../cards/dice-pad.js";
import { CardPad } from "../../cards/pad.js";
import { MAJOR_KEYS, MINOR_KEYS, TarotPad } from "../../cards/tarot-pad.js";
import { html, useState } from "../../lib.js";
import { AmendCards } from "../../results/amend-cards.js";
import { outcomeOf } from "../../results/entry.js";
import { SUITED_KEYS } from "./draws.js";
import { LETTERS, nameOf } from "./people.js";
import { replacing } from "./play/drafts.js";
import { SideEditor } from "./play/side-editor.js";

/** @import { PadProps } from "../../cards/pad.js" */
/** @import { Action, AmendProps, Json } from "../../types.js" */

/** The pad for the piece that is being replaced, or for one `like` the entry's others. @param {PadProps & {like: string}} props */
function PadLike({ like, ...props }) {
  const [code = like] = props.held ?? [];
  if (isDie(code)) return html`<${DicePad} ...${props} />`;
  if (!/^M|-/.test(code)) return html`<${CardPad} keys=${SUITED_KEYS} ...${props} />`;
  // The other kind of arcanum comes second, in case that was the mistake.
  const keys = code.startsWith("M") ? [...MAJOR_KEYS, ...MINOR_KEYS] : [...MINOR_KEYS, ...MAJOR_KEYS];
  return html`<${TarotPad} keys=${keys} ...${props} />`;
}

/** @param {AmendProps} props */
export function Amend(props) {
  const [like = "AS"] = outcomeOf(props.entry).hands.flatMap(({ cards, dice }) => [...cards, ...dice.map(String)]);
  const [pad] = useState(() => (/** @type {PadProps} */ each) => html`<${PadLike} like=${like} ...${each} />`);
  return html`<${AmendCards} ...${props} pad=${pad} />
    ${props.entry.kind === "check" && html`<${AmendSetup} action=${props.action} onSave=${props.onSave} />`}`;
}

/** @param {{action: Action, onSave: (action: Action) => void}} props */
function AmendSetup({ action, onSave }) {
  const [check, setCheck] = useState(/** @type {Json} */ (action));
  const letters = LETTERS.filter((letter) => check[letter]);

  function save() {
    const sides = letters.map((letter) => {
      const { cards, dice } = action[letter];
      return [letter, replacing(action[letter], { ...check[letter], cards, dice })];
    });
    onSave({ ...check, ...Object.fromEntries(sides), target: check.target ?? null });
  }

  return html`<details>
    <summary>Who drew, and what they added</summary>
    <div class="stack">
      ${letters.map(
        (letter) => html`<h3><bdi>${nameOf(check[letter], letter)}</bdi></h3>
          <${SideEditor} check=${check} letter=${letter}
            onChange=${(/** @type {Json} */ changes) => setCheck({ ...check, ...changes })} />`,
      )}
      <button type="button" class="primary" onClick=${save}>Save set-up</button>
    </div>
  </details>`;
}
