/** What a flip is set up with: who flips, against what, and with which bonus and suits. */
import { SUIT_NAMES, SUITS } from "../../../cards/codes.js";
import { SecretDraw } from "../../../contest/secrecy.js";
import { Choice, figure, Stepper, Suit, signed, span, useChosenInView, useWide } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html } from "../../../lib.js";
import { patch } from "../../../stored.js";
import { draft, mayPlay, state } from "../../../sync/index.js";
import { deckOf, everyone, ownCharacter, parts } from "../table.js";

/** @import { Children, Fields, SideKey } from "../../../types.js" */

const TAROT_SUITS = ["wands", "cups", "swords", "pentacles"];

/** A null `character` is nobody in particular, and a missing one is this device's own. */
export const flipDraft = () => draft("flip", /** @type {Fields} */ ({ a: {} }));

export const suitInWords = (/** @type {string} */ suit) => SUIT_NAMES[suit] ?? suit;

/** @param {{suit: string}} props */
export function SuitKey({ suit }) {
  return html`<span class="suit-key ${"HD".includes(suit) ? "red" : ""}"><${Suit} suit=${suit} /><span class="sr-only">${suitInWords(suit)}</span></span>`;
}

export const flipRules = () => parts().flips ?? game().info.facts.defaults.flips;

/** The flip as it stands, without anything that has left the table or been switched off. @returns {Fields} */
export function ownFlip() {
  const { a, b, needs, favours, ...terms } = flipDraft().value;
  const rules = flipRules();
  return {
    ...terms,
    a: { ...a, character: a.character === null ? undefined : ownCharacter(a.character) },
    b: b && { ...b, character: b.character in state().characters ? b.character : undefined },
    needs: rules.needs_suit ? needs : undefined,
    favours: rules.favoured === "none" ? undefined : favours,
  };
}

/** @param {SideKey} key @param {Fields} changes */
function changeSide(key, changes) {
  patch(flipDraft(), { [key]: { ...flipDraft().value[key], ...changes } });
}

/** @param {{label: string, value?: number, hint?: string, onChange: (extra: number) => void}} props */
export function ExtraChoice({ value = 0, ...props }) {
  const most = game().info.facts.most_extra;
  return html`<${Stepper} value=${value} min=${-most} max=${most} format=${signed}
    hint="+ keeps the best, − the worst" ...${props} />`;
}

/** One line of choices, each one tap. A second tap on the chosen one takes it back.
 * @param {{label: string, value: unknown, options: {value: unknown, name: Children}[], onChange: (value: unknown) => void}} props */
function Line({ label, value, options, onChange }) {
  return html`<div class="flip-line row nowrap" ref=${useChosenInView([value])}>
    <span class="label" aria-hidden="true">${label}</span>
    <${Choice} label=${label} hideLabel chips scrolls options=${options} value=${value}
      onChange=${(/** @type {unknown} */ next) => onChange(next === value ? undefined : next)} />
  </div>`;
}

/** @param {number[]} usual @param {number | undefined} chosen @param {(value: number) => string} format */
const numberOptions = (usual, chosen, format) =>
  [...new Set([...usual, chosen ?? usual[0]])].sort((x, y) => x - y).map((value) => ({ value, name: format(value) }));

/** @param {{value?: number, onChange: (bonus?: number) => void}} props */
export function BonusLine({ value, onChange }) {
  return html`<${Line} label="Bonus" value=${value} options=${numberOptions(span(1, 10), value || undefined, signed)} onChange=${onChange} />`;
}

/** A line for each suit that a flip names, or may. @param {Fields} flip @param {(changes: Fields) => void} [onChange] */
export function suitLines(flip, onChange = (changes) => patch(flipDraft(), changes)) {
  const rules = flipRules();
  const cards = Object.values(state().decks[deckOf(rules)]?.places ?? {}).flat();
  const suits = cards.some((code) => code.includes("-")) ? TAROT_SUITS : SUITS;
  const options = suits.map((value) => ({ value, name: html`<${SuitKey} suit=${value} />` }));
  /** @param {string} term @param {string} label */
  const line = (term, label) => html`<${Line} label=${label} value=${flip[term]} options=${options}
    onChange=${(/** @type {string} */ suit) => onChange({ [term]: suit })} />`;
  return [
    (rules.needs_suit || flip.needs) && line("needs", "Needs"),
    (rules.favoured !== "none" || flip.favours) && line("favours", rules.favoured === "only" ? "Fits" : "Counts more"),
  ].filter(Boolean);
}

/** What changes from one flip to the next, above the pad. `children` end the last line. @param {{children: Children}} props */
export function FlipLines({ children }) {
  const { a, b, target } = ownFlip();
  // Two hands leave a tablet's pad no room for the lines, and the set-up beside it has the same choices.
  if (useWide() && b) return html`<div class="flip-line row nowrap">${children}</div>`;
  const suits = suitLines(ownFlip());
  return html`${
    !b &&
    html`<${Line} label="Target" value=${target} options=${numberOptions(span(5, 25), target, figure)}
      onChange=${(/** @type {number} */ next) => patch(flipDraft(), { target: next })} />`
  }
    <${BonusLine} value=${a.bonus} onChange=${(/** @type {number} */ bonus) => changeSide("a", { bonus })} />
    ${suits.slice(0, -1)}
    <div class="flip-line row nowrap">${suits.at(-1)}${children}</div>`;
}

/** All the rest, in a dialog on a phone. */
export function FlipSetup() {
  const { a, b, target, audience } = ownFlip();
  const wide = useWide();
  const people = everyone();
  const against = b ? (b.character ?? "somebody") : "target";

  /** @param {string} next */
  function oppose(next) {
    const other = next === "target" ? undefined : { ...b, character: next === "somebody" ? undefined : next };
    patch(flipDraft(), { b: other, target: other ? undefined : target });
  }

  /** @param {SideKey} key @param {Fields} side @param {string} whose */
  const numbers = (
    key,
    side,
    whose,
  ) => html`<${Stepper} label="${whose} bonus" value=${side.bonus ?? 0} format=${signed}
      onChange=${(/** @type {number} */ bonus) => changeSide(key, { bonus })} />
    ${
      (flipRules().source === "deck" || !side.character) &&
      html`<${ExtraChoice} label="${whose} extra cards" value=${side.extra} onChange=${(/** @type {number} */ extra) => changeSide(key, { extra })} />`
    }`;

  return html`<${Choice} label="Who flips" chips value=${a.character ?? null}
      options=${[...people.filter(({ value }) => mayPlay(value)), { value: null, name: "Anyone" }]}
      onChange=${(/** @type {string | null} */ character) => patch(flipDraft(), { a: { character } })} />
    ${numbers("a", a, "Own")}
    <${Choice} label="Against" chips value=${against} onChange=${oppose}
      options=${[{ value: "target", name: "A target" }, { value: "somebody", name: "Another flip" }, ...people.filter(({ value }) => value !== a.character)]} />
    ${
      b
        ? numbers("b", b, "Their")
        : html`<${Stepper} label="Target number" value=${target ?? 0} max=${999} hint=${target === undefined ? "None is set" : ""}
          onChange=${(/** @type {number} */ next) => patch(flipDraft(), { target: next })} />`
    }
    ${wide && b && suitLines(ownFlip())}
    <${SecretDraw} sides=${b ? [a, b] : [a]} audience=${audience}
      onChange=${(/** @type {string[]=} */ next) => patch(flipDraft(), { audience: next })} />`;
}
