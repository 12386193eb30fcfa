/** Telling a player that the server's result is not the provisional one that they saw. */
import { Words } from "../cards/card.js";
import { html } from "../lib.js";
import { differences, state } from "../sync/index.js";

export function Differences() {
  const unseen = differences(state().id);
  const [first, ...rest] = unseen.value;
  if (!first) return null;
  const next = () => {
    unseen.value = rest;
  };
  /** The headline, and whichever other lines differ. @param {string[]} lines @param {string[]} others */
  const told = ([headline, ...lines], others) =>
    [`${headline}.`, ...lines.filter((line) => !others.includes(line))].join(" ");

  return html`<section class="notice stack difference" role="alert">
    <strong>The server scored this differently, since the table had moved on.</strong>
    <p class="muted">You were told: <${Words} text=${told(first.was, first.is)} /></p>
    <p>It stands as: <${Words} text=${told(first.is, first.was)} /></p>
    <button type="button" onClick=${next}>${rest.length ? `Next (${rest.length} more)` : "Got it"}</button>
  </section>`;
}
