/** Choosing who draws, on what, and with which modifiers. */

import { Words } from "../../../cards/card.js";
import { knownColour } from "../../../characters/colours.js";
import { mayDraw } from "../../../contest/calls.js";
import { Choice, Stepper, signed, TextField } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html } from "../../../lib.js";
import { mayPlay, mayUseDeck, state } from "../../../sync/index.js";
import { deckOf, describe, present, sheetOf, sideFor } from "../sides.js";

/** @import { Doing, Side } from "../types.js" */
/** @typedef {{side: Side, onChange: (side: Side) => void}} SideProps */

const DIFFICULTIES = [0, 1, 2, 3, 4, 5].map((value) => ({ value, name: value }));

/**
 * `own` offers only the characters that this device plays; `resists` offers a difficulty too.
 * `others` are sides whose characters are not offered, and `settled` offers nobody. `children` stand in for the choice of skill.
 * The numbers in `fixed` cannot be changed. `doing` decides what a newly chosen character draws on.
 * @param {SideProps & {label: string, own?: boolean, resists?: boolean, others?: Side[], settled?: boolean,
 *   fixed?: Side, doing?: Doing, children?: import("../../../types.js").Children}} props
 */
export function SideEditor({ label, side, onChange, own, resists, others = [], settled, fixed = {}, doing, children }) {
  const sheet = sheetOf(side);
  const isDifficulty = side.difficulty !== undefined;
  const offersOthers = !own && state().you.characters.length > 0;
  const people = present([side.character])
    .filter(({ character }) => character && (offersOthers || mayPlay(character)))
    .filter(({ character }) => character === side.character || !others.some((other) => other.character === character))
    .map(({ character, name, condition }) => ({
      value: character,
      name,
      hint: condition ?? undefined,
      colour: knownColour(character),
    }));

  /** @param {Side} changes */
  const change = (changes) => onChange({ ...side, ...changes });

  /** The cards already drawn stay with the side. @param {Side} other */
  const become = (other) => onChange({ ...other, cards: side.cards });

  return html`<section class="side-editor column" aria-label=${label}>
    <h3 class="divider"><span><${Words} text=${label} /></span></h3>
    ${
      resists &&
      html`<${Choice} label="Difficulty" options=${DIFFICULTIES} value=${side.difficulty}
        onChange=${(/** @type {number} */ difficulty) => become(difficulty === side.difficulty ? {} : { difficulty })} />`
    }
    ${
      !settled &&
      people.length > 0 &&
      html`<${Choice} label="Who" hideLabel chips options=${[...people, { value: "", name: "No sheet" }]}
        value=${isDifficulty ? null : sheet ? side.character : ""}
        onChange=${(/** @type {string} */ id) => become(id ? sideFor(id, doing) : {})} />`
    }
    ${sheet && !fixed.draws && html`<${Abilities} side=${side} onChange=${change} />`}
    ${children || (sheet && html`<${Skills} side=${side} onChange=${change} />`)}
    ${
      !side.ability &&
      !isDifficulty &&
      html`<${Stepper} label="Cards drawn" hint=${side.draws ? undefined : "Or just tap Done after the last"}
        value=${side.draws ?? 0} min=${fixed.draws ?? 0} max=${fixed.draws ?? 30} format=${(/** @type {number} */ draws) => draws || "?"}
        onChange=${(/** @type {number} */ draws) => change({ draws: draws || undefined, guessed: undefined })} />`
    }
    <${Modifiers} side=${side} onChange=${change} fixed=${fixed} named=${!sheet} sized=${Boolean(side.ability) || isDifficulty} />
  </section>`;
}

/** @param {SideProps} props */
function Abilities({ side, onChange }) {
  const ranks = sheetOf(side)?.abilities ?? {};
  const names = /** @type {string[]} */ (game().info.facts.abilities).filter((name) => name in ranks);
  if (!names.length) return null;
  return html`<${Choice} label="Ability" hideLabel value=${side.ability}
    options=${names.map((name) => ({ value: name, name, hint: ranks[name] }))}
    onChange=${(/** @type {string} */ ability) => onChange({ ability, draws: undefined })} />`;
}

/** Tapping the chosen skill again leaves the side untrained. @param {SideProps} props */
function Skills({ side, onChange }) {
  const skills = Object.entries(sheetOf(side)?.skills ?? {});
  if (!skills.length) return null;
  /** @param {string} tapped */
  const choose = (tapped) => onChange({ skill: tapped === side.skill ? undefined : tapped });
  return html`<${Choice} label="Skill" hideLabel chips value=${side.skill} onChange=${choose}
    options=${skills.map(([name, rank]) => ({ value: name, name, hint: rank }))} />`;
}

/** `onChange` gets only the fields that changed. @param {SideProps & {named?: boolean, sized?: boolean, fixed?: Side}} props */
export function Modifiers({ side, onChange, named = false, sized = true, fixed = {} }) {
  const decks = Object.entries(state().decks)
    .filter(([id]) => id === deckOf(side) || !mayDraw(side) || mayUseDeck(id))
    .map(([value, { name }]) => ({ value, name }));
  const summary = describe({ ...side, ability: undefined, skill: undefined });

  /** @param {"card_modifier" | "red_bonus" | "black_bonus"} field @param {string} label @param {string} hint */
  const stepper = (field, label, hint) =>
    html`<${Stepper} label=${label} hint=${fixed[field] ? "Set by the GM" : hint} value=${side[field] ?? 0}
      min=${fixed[field] || -20} max=${fixed[field] || 20} format=${signed}
      onChange=${(/** @type {number} */ value) => onChange({ [field]: value || undefined })} />`;

  return html`<details>
    <summary><span><${Words} text=${summary || (named ? "Name and modifiers" : "Modifiers")} /></span></summary>
    <div class="side-editor column">
      ${
        named &&
        html`<${TextField} label="Name" value=${side.name ?? ""} maxlength="80"
          onChange=${(/** @type {string} */ name) => onChange({ name: name.trim() ? name : undefined })} />`
      }
      ${(sized || side.card_modifier) && stepper("card_modifier", "Cards", "More or fewer to draw")}
      ${stepper("red_bonus", "Red", "For this draw, such as high ground")}
      ${stepper("black_bonus", "Black", "For this draw, such as cover")}
      ${
        decks.length > 1 &&
        html`<${Choice} label="Deck" chips options=${decks} value=${deckOf(side)}
          onChange=${(/** @type {string} */ deck) => onChange({ deck })} />`
      }
    </div>
  </details>`;
}
