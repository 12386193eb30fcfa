/** What counts in a draw, by name, as the rules answer it. */
import { leftOf, runsOut, switchTrait } from "../characters/traits.js";
import { html } from "../lib.js";
import { mayPlay, state, useAnswer } from "../sync/index.js";

/** @import { Api, Fields } from "../types.js" */

/** Each side's hand size and factors, or null until the rules have answered. Leave the cards out of `body`.
 * @param {Fields | null} body @param {string} [question] @returns {Api["DrawSetUp"][] | null} */
export function useSetUp(body, question = "setup") {
  return useAnswer(question, body)?.sides ?? null;
}

/** A trait is a switch for whoever plays its character. @param {{side?: Api["DrawSetUp"]}} props */
export function Factors({ side }) {
  if (!side?.factors.length) return null;
  const { character, name, factors } = side;

  /** @param {Api["Factor"]} factor */
  function shown({ name, effect, source, trait, counts }) {
    const worn = state().characters[character ?? ""]?.traits?.[trait ?? ""];
    const words = html`<bdi>${name}</bdi> <small>${effect}${worn && counts && runsOut(worn) && ` · ${leftOf(worn)}`}</small>`;
    const look = `factor ${worn?.kind ?? source}`;
    if (!trait || !character || !mayPlay(character)) return counts && html`<span class=${look}>${words}</span>`;
    return html`<button type="button" class=${look} aria-pressed=${counts}
      onClick=${() => switchTrait(character, trait, !counts)}>${words}</button>`;
  }

  return html`<div class="factors scroll-line" role="group" tabindex="0" aria-label="What counts for ${name}">${factors.map(shown)}</div>`;
}
