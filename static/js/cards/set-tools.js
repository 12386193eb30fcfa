/** Under a pad that marks a set of cards: the camera, typing, and any `children`. */
import { Icon } from "../controls/index.js";
import { html, useState } from "../lib.js";
import { CameraButtons } from "../on-demand.js";
import { parseCards } from "../sync/index.js";
import { TypeCards } from "./type-cards.js";

/** A picture replaces the set. What is typed is added to the cards in `kept`.
 * @param {{name: string, kept?: string[], onCards: (cards: string[]) => void, children?: import("../types.js").Children}} props */
export function SetTools({ name, kept = [], onCards, children }) {
  const [typing, setTyping] = useState(false);

  /** @param {string[]} typed */
  function takeTyped(typed) {
    onCards([...kept, ...typed]);
    setTyping(false);
  }

  return html`<div class="tools">
      <${CameraButtons} hands=${[{ name, expected: null }]} active=${0} deck=${null}
        onCards=${(/** @type {(string[] | null)[]} */ [seen]) => seen && onCards(seen)} />
      <button type="button" class="tool" onClick=${() => setTyping(true)}><${Icon} name="keyboard" />Type</button>
      ${children}
    </div>
    ${typing && html`<${TypeCards} title=${name} parse=${parseCards} onCards=${takeTyped} onClose=${() => setTyping(false)} />`}`;
}
