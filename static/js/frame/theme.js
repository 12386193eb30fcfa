/** Choosing the light or the dark theme. */
import { Choice } from "../controls/index.js";
import { html } from "../lib.js";
import { stored } from "../stored.js";

// first-paint.js reads the same key.
const theme = stored("theme", "system");

const THEMES = [
  { value: "system", name: "Auto" },
  { value: "dark", name: "Dark" },
  { value: "light", name: "Light" },
];

export function ThemeChoice() {
  /** @param {string} value */
  function choose(value) {
    theme.value = value;
    dispatchEvent(new CustomEvent("themechosen", { detail: value }));
  }
  return html`<${Choice} label="Theme" options=${THEMES} value=${theme.value} onChange=${choose} />`;
}
