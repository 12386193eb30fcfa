/** What counts in a draw, by name, as the rules answer it. */
import { leftOf, queuedSwitch, runsOut, switchTrait } from "../characters/traits.js";
import { html } from "../lib.js";
import { mayPlay, state, useAnswer } from "../sync/index.js";

/** @import { Api, Fields } from "../types.js" */

/** Each side's hand size and factors, or null until the rules have answered. Leave the cards out of `body`.
 * @param {Fields | null} body @param {string} [question] @returns {Api["DrawSetUp"][] | null} */
export function useSetUp(body, question = "setup") {
  return useAnswer(question, body)?.sides?.map(asSwitched) ?? null;
}

/** The answer knows nothing of a switch that is only queued. @param {Api["DrawSetUp"]} side */
function asSwitched(side) {
  const factors = side.factors.map((each) => ({
    ...each,
    counts: queuedSwitch(side.character, each.trait) ?? each.counts,
  }));
  return { ...side, factors };
}

/** A trait is a switch for whoever plays its character. So is a factor that `chooser` has a handler for.
 * @param {{side?: Api["DrawSetUp"], chooser?: (factor: Api["Factor"]) => (() => void) | undefined,
 *   correcting?: boolean}} props A correction has only `chooser`, since a switch would change today's sheet. */
export function Factors({ side, chooser, correcting }) {
  if (!side?.factors.length) return null;
  const { character, name, factors } = side;

  /** @param {Api["Factor"]} factor */
  function shown(factor) {
    const { name, effect, source, trait, counts } = factor;
    const worn = state().characters[character ?? ""]?.traits?.[trait ?? ""];
    const words = html`<bdi>${name}</bdi> <small>${effect}${worn && counts && runsOut(worn) && ` · ${leftOf(worn)}`}</small>`;
    const look = `factor ${worn?.kind ?? source}`;
    const switches = !correcting && trait && character && mayPlay(character);
    const onClick = switches ? () => switchTrait(character, trait, !counts) : chooser?.(factor);
    if (!onClick) return counts && html`<span class=${look}>${words}</span>`;
    return html`<button type="button" class=${look} aria-pressed=${counts} onClick=${onClick}>${words}</button>`;
  }

  return html`<div class="factors scroll-line" role="group" tabindex="0" aria-label="What counts for ${name}">${factors.map(shown)}</div>`;
}

/** All that counts for these sides as running text, for a screen with no room for switches. All but the first are named.
 * @param {{sides: Api["DrawSetUp"][]}} props */
export function FactorsInBrief({ sides }) {
  /** @param {Api["DrawSetUp"]} side @param {number} index */
  function told({ name, character, factors }, index) {
    const counted = factors.filter(({ counts }) => counts);
    return (
      (counted.length > 0 || (index > 0 && character)) &&
      html`<span role="group" aria-label="What counts for ${name}">
        ${index > 0 && html`<bdi class="label">${name}</bdi> `}
        ${counted.map(({ name, effect, source }) => html`<span class="brief-${source}"><bdi>${name}</bdi> ${effect}</span> `)}
      </span>`
    );
  }
  return html`<p class="factors-in-brief">${sides.map(told)}</p>`;
}
