/** How far the engine is from being ready. */
import { html } from "../lib.js";
import { failure, progress, stage } from "./engine.js";

/**
 * Shows while it downloads, and if somebody `waits` for it, while it starts. One that `stays` then says that it is
 * ready, so that no button moves under a finger.
 * @param {{waits?: boolean, stays?: boolean}} props
 */
export function EngineProgress({ waits = false, stays = false }) {
  if (progress.value) return html`<${Download} label="Downloading Deckhand, this once" ...${progress.value} />`;
  if (stage.value === "ready") {
    return (
      stays && html`<label class="download"><small>Ready on this device</small><progress value="1"></progress></label>`
    );
  }
  if (!waits || failure.value) return null;
  return html`<label class="download"><small>Starting on this device</small><progress></progress></label>`;
}

/** @param {import("./bundles.js").Progress & {label: string}} props */
export function Download({ label, done, total }) {
  return html`<label class="download">
    <small>${label}: ${Math.floor((100 * done) / total)}%</small><progress value=${done} max=${total}></progress>
  </label>`;
}
