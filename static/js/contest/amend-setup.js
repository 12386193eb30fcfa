/** Correcting who drew in a contest, and with what. */
import { html, useState } from "../lib.js";
import { SIDES } from "./calls.js";

/** @import { Action, Component, Fields, Json } from "../types.js" */

/**
 * @param {object} props
 * @param {Action} props.action
 * @param {Component} props.Editor The game's set-up controls. They take `contest`, and give `onChange` what changed.
 * @param {(earlier: Json, later: Json) => Fields} props.replacing The fields that turn one side into another.
 * @param {(action: Action) => void} props.onSave
 * @param {string} props.title
 */
export function AmendSetup({ action, Editor, replacing, onSave, title }) {
  const [contest, setContest] = useState(action);

  function save() {
    const sides = SIDES.filter((key) => contest[key]).map((key) => {
      const { cards, dice } = action[key];
      return [key, replacing(action[key], { ...contest[key], cards, dice })];
    });
    onSave({ ...contest, ...Object.fromEntries(sides) });
  }

  return html`<details>
    <summary>${title}</summary>
    <div class="stack">
      <${Editor} contest=${contest} onChange=${(/** @type {Fields} */ changes) => setContest({ ...contest, ...changes })} />
      <button type="button" class="primary" onClick=${save}>Save set-up</button>
    </div>
  </details>`;
}
