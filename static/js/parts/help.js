import { game } from "../game.js";
import { html } from "../lib.js";
import { Sheet } from "./sheet.js";

/** The game's rules in short. @param {{entry?: import("../types.js").Entry | null, onClose: () => void}} props */
export function HelpSheet({ entry = null, onClose }) {
  const { info, screen } = game();
  return html`<${Sheet} title=${info.name} onClose=${onClose}>
    <div class="prose"><${screen.Help} entry=${entry} /></div>
  <//>`;
}
