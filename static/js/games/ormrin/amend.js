/** Correcting a draw on the pad of its own method, or a check's set-up. */
import { findHands } from "../../cards/action-hands.js";
import { isDie, piecesOf } from "../../cards/codes.js";
import { DicePad } from "../../cards/dice-pad.js";
import { CardPad } from "../../cards/pad.js";
import { MAJOR_KEYS, MINOR_KEYS, TarotPad } from "../../cards/tarot-pad.js";
import { AmendSetup } from "../../contest/amend-setup.js";
import { SIDES } from "../../contest/calls.js";
import { html, useState } from "../../lib.js";
import { AmendCards } from "../../results/amend-cards.js";
import { outcomeOf } from "../../results/entry.js";
import { SUITED_KEYS } from "./draws.js";
import { TreatmentEditor } from "./life/treatment.js";
import { nameOf } from "./people.js";
import { useFactors } from "./play/check-parts.js";
import { replacing } from "./play/drafts.js";
import { SideEditor } from "./play/side-editor.js";

/** @import { PadProps } from "../../cards/pad.js" */
/** @import { Action, AmendProps, Fields, SideKey } from "../../types.js" */
/** @import { Check, Side } from "./types.js" */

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
  const [like = "AS"] = outcomeOf(props.entry).hands.flatMap(piecesOf);
  const [pad] = useState(() => (/** @type {PadProps} */ each) => html`<${PadLike} like=${like} ...${each} />`);
  const isTreatment = props.entry.kind === "treatment";

  /** Means that were taken for a kit need a place for the draw of the amount. @param {Action} action */
  function withAmount(action) {
    const { a, b, means } = action;
    const amount = a.dice ? { dice: [] } : { cards: [] };
    props.onChange({ ...action, b: means === "kit" ? undefined : { ...amount, ...b } });
  }

  return html`<${AmendCards} ...${props} key=${isTreatment && findHands(props.action).length} pad=${pad} />
    ${
      props.entry.kind === "check" &&
      html`<${AmendSetup} ...${props} title="Who drew, and what they added" Editor=${Sides} replacing=${replacing} />`
    }
    ${
      isTreatment &&
      html`<${AmendSetup} ...${props} title="Who treated whom, and how" Editor=${Treated} replacing=${replacing} onChange=${withAmount} />`
    }`;
}

/** @param {Fields} props */
function Treated(props) {
  return html`<${TreatmentEditor} ...${props} correcting />`;
}

/** @param {{contest: Check, only?: SideKey[], fixed: (key: SideKey) => Side,
 *   onChange: (changes: Partial<Check>) => void}} props */
function Sides({ contest, only, fixed, onChange }) {
  const { a, b, target, harm } = contest;
  const setUpOf = useFactors({ a, b, target, harm }, contest);
  return (only ?? SIDES.filter((key) => contest[key])).map(
    (key) => html`<h3><bdi>${nameOf(contest[key] ?? {}, key)}</bdi></h3>
      <${SideEditor} check=${contest} sideKey=${key} setUp=${setUpOf(key)} called=${Boolean(only)} fixed=${fixed(key)} correcting onChange=${onChange} />`,
  );
}
