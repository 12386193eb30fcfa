/** The dice pad: one tap a die. A face is the code "1" to "6". */
import { html } from "../lib.js";
import { Card } from "./card.js";
import { isDie } from "./codes.js";
import { CardPad } from "./pad.js";

/** @import { Keys, PadProps } from "./pad.js" */

/** @type {Keys[]} */
const DICE_KEYS = [
  { name: "dice", class: "dice", codes: [..."123456"], face: (code) => html`<${Card} code=${code} />` },
];

/** A face can come up again, so none is marked as held. A second tap must not begin the next hand.
 * @param {PadProps} props */
export function DicePad({ onPick, held = [] }) {
  return html`<${CardPad} keys=${DICE_KEYS} onPick=${onPick} name="Dice pad" repeats=${held.length > 0} />`;
}
DicePad.entersDice = true;

/** Reads "6 6 6 2", "6,6,6,2" or "6662". @param {string} text */
export async function parseDice(text) {
  const words = text.split(/[\s,;+]+/).filter(Boolean);
  const faces = words.length === 1 && [...words[0]].every(isDie) ? [...words[0]] : words;
  const wrong = faces.find((face) => !isDie(face));
  if (wrong) throw new Error(`"${wrong}" is not a face of a die: write 1 to 6.`);
  return faces;
}
