/** Gear and conditions in words, and their switches. */
import { counted } from "../cards/codes.js";
import { act, signed, stillQueued } from "../controls/index.js";
import { game } from "../game.js";
import { html } from "../lib.js";
import { mayPlay, state } from "../sync/index.js";

/** @import { Trait } from "../types.js" */

/** How a trait was last switched here, while that is only queued.
 * @param {string | null | undefined} character @param {string | null | undefined} trait @returns {boolean | undefined} */
export function queuedSwitch(character, trait) {
  const own = stillQueued().filter((each) => trait && each.character === character && each.trait === trait);
  return own.map(({ on, changes }) => on ?? changes?.on).findLast((on) => on !== undefined);
}

/** @param {string} character @returns {[string, Trait][]} */
export function traitsOf(character) {
  const sheet = state().characters[character] ?? {};
  const all = [...Object.entries(sheet.traits ?? {}), ...(game().screen.moreTraits?.(sheet) ?? [])];
  return all.map(([key, trait]) => [key, { ...trait, on: queuedSwitch(character, key) ?? trait.on }]);
}

/** Whether it has rounds or uses that run out. @param {Trait} trait */
export const runsOut = ({ lasts }) => lasts === "rounds" || lasts === "uses";

/** @param {Trait} trait */
export const isActive = (trait) => trait.on && !(runsOut(trait) && trait.left === 0);

/** "2 uses left". @param {Trait} trait */
export function leftOf({ lasts, left, length = 1 }) {
  return `${counted(left ?? length, lasts === "uses" ? "use" : "round")} left`;
}

/** The conditions that hold now. @param {string} character */
export function conditionsOf(character) {
  return traitsOf(character).flatMap(([, trait]) => (trait.kind === "condition" && isActive(trait) ? [trait] : []));
}

/** "red +2 · with Armed Combat · 3 uses left". @param {Trait} trait */
export function describe(trait) {
  const amounts = Object.entries(game().info.modifiers).filter(([key]) => trait[key]);
  const scope = [trait.in_combat && "in combat", trait.skills.length && `with ${trait.skills.join(", ")}`];
  const lasts = {
    rounds: isActive(trait) ? leftOf(trait) : counted(trait.length ?? 1, "round"),
    uses: trait.left === 0 ? "used up" : leftOf(trait),
    scene: "for the scene",
    rest: "until a rest",
    good: "",
  };
  const effect = amounts.map(([key, name]) => `${name} ${signed(trait[key])}`).join(", ");
  return [effect, game().screen.describeTrait?.(trait), scope.filter(Boolean).join(" or "), lasts[trait.lasts]]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} character @param {string} trait @param {boolean} on */
export function switchTrait(character, trait, on) {
  return act({ kind: "switch", character, trait, on }, { quiet: true });
}

/** A trait's name over what it does. Other props go to the button. @param {{trait: Trait}} props */
export function TraitButton({ trait, ...rest }) {
  const about = [describe(trait), trait.note].filter(Boolean).join(" · ");
  return html`<button type="button" class="trait ${trait.kind}" aria-pressed=${isActive(trait)} ...${rest}>
    <bdi>${trait.name}</bdi> <small class="two-lines"><bdi>${about}</bdi></small>
  </button>`;
}

/** One tap switches it. @param {{character: string, id: string, trait: Trait}} props */
export function TraitSwitch({ character, id, trait }) {
  return html`<${TraitButton} trait=${trait} disabled=${!mayPlay(character)}
    onClick=${() => switchTrait(character, id, !isActive(trait))} />`;
}
