import { Dialog } from "../controls/index.js";
import { game } from "../game.js";
import { html } from "../lib.js";

/** The game's rules in short. @param {{entry?: import("../types.js").Entry | null, onClose: () => void}} props */
export function HelpDialog({ entry = null, onClose }) {
  const { info, screen } = game();
  return html`<${Dialog} title=${info.name} onClose=${onClose}>
    <div class="prose"><${screen.Help} entry=${entry} /></div>
  <//>`;
}
