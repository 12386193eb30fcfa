/** A game's rules in short. */
import { Dialog } from "../controls/index.js";
import { game } from "../game.js";
import { html } from "../lib.js";
import { outcomeOf } from "./entry.js";

/** @import { Children, Entry, Outcome } from "../types.js" */
/** `bears` says whether the topic decided a result.
 * @typedef {{title: string, bears?: (outcome: Outcome, entry: Entry) => unknown, text: Children}} Topic */

export const RULING = html`<span class="tag">Ruling</span>`;

/** @param {{entry?: Entry | null, onClose: () => void}} props */
export function HelpDialog({ entry = null, onClose }) {
  const { info, screen } = game();
  return html`<${Dialog} title=${info.name} onClose=${onClose}>
    <div class="prose"><${screen.Help} entry=${entry} /></div>
  <//>`;
}

/** The topics that bear on `entry` come first. `children` credit the game.
 * @param {{topics: Topic[], entry: Entry | null, children: Children}} props */
export function Topics({ topics, entry, children }) {
  const first = topics.filter(({ bears }) => entry && bears?.(outcomeOf(entry), entry));
  return html`${[...new Set([...first, ...topics])].map(({ title, text }) => html`<h3>${title}</h3>${text}`)}
    <p class="muted">${children} A ruling is Deckhand's answer where the game's text is silent.</p>`;
}
