/** Gear and conditions in words, and their switches. */
import { counted } from "../cards/codes.js";
import { act, signed } from "../controls/index.js";
import { game } from "../game.js";
import { html } from "../lib.js";
import { mayPlay, state } from "../sync/index.js";

/** @import { Trait } from "../types.js" */

/** @param {string} character @returns {[string, Trait][]} */
export function traitsOf(character) {
  return Object.entries(state().characters[character]?.traits ?? {});
}

/** Whether it has rounds or uses that run out. @param {Trait} trait */
export const runsOut = ({ lasts }) => lasts === "rounds" || lasts === "uses";

/** @param {Trait} trait */
export const isActive = (trait) => trait.on && !(runsOut(trait) && trait.left === 0);

/** The conditions that hold now. @param {string} character */
export function conditionsOf(character) {
  return traitsOf(character).flatMap(([, trait]) => (trait.kind === "condition" && isActive(trait) ? [trait] : []));
}

/** "red +2 · with Armed Combat · 3 uses left". @param {Trait} trait */
export function describe(trait) {
  const amounts = Object.entries(game().info.modifiers).filter(([key]) => trait[key]);
  const scope = [trait.in_combat && "in combat", trait.skills.length && `with ${trait.skills.join(", ")}`];
  const length = trait.length ?? 1;
  const lasts = {
    rounds: isActive(trait) ? `${counted(trait.left ?? length, "round")} left` : counted(length, "round"),
    uses: `${counted(trait.left ?? length, "use")} left`,
    scene: "for the scene",
    rest: "until a rest",
    good: "",
  };
  const effect = amounts.map(([key, name]) => `${name} ${signed(trait[key])}`).join(", ");
  return [effect, scope.filter(Boolean).join(" or "), lasts[trait.lasts]].filter(Boolean).join(" · ");
}

/** @param {string} character @param {string} trait @param {boolean} on */
export function switchTrait(character, trait, on) {
  return act({ kind: "switch", character, trait, on }, { quiet: true });
}

/** One tap switches it. @param {{character: string, id: string, trait: Trait}} props */
export function TraitSwitch({ character, id, trait }) {
  return html`<button type="button" class="trait ${trait.kind}" aria-pressed=${isActive(trait)} title=${trait.note}
    disabled=${!mayPlay(character)} onClick=${() => switchTrait(character, id, !isActive(trait))}>
    <bdi>${trait.name}</bdi> <small>${describe(trait)}</small>
  </button>`;
}
