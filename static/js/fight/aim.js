/** Who acts and at whom, as tapped on this device. It lasts one turn, so that an old target is never used by accident. */
import { watching } from "../cards/watched.js";
import { mayDraw } from "../contest/calls.js";
import { actionOf, latestEntry } from "../results/entry.js";
import { draft, isGm, state } from "../sync/index.js";

/** @import { Fighter } from "../types.js" */

/** No fighter has this key. It is the actor once the one whose turn it is was tapped away. */
const NOBODY = " ";

const aimed = () => draft("aim", { when: "", actor: "", target: "" });

/** The turn in which a token was last tapped. */
let tappedIn = "";

function now() {
  const { round, turn } = state().fight ?? {};
  return `${round} ${turn}`;
}

/** By default it is the one whose turn it is who acts, or a player's own fighter.
 * @returns {{actor?: Fighter, target?: Fighter}} */
export function aim() {
  const { fighters = [], turn } = state().fight ?? {};
  const { actor, target } = aimed().value.when === now() ? aimed().value : { actor: "", target: "" };
  const able = fighters.filter((each) => !each.out && mayDraw(each) && (each.character || isGm()));
  const acting = able.find(({ key }) => key === (actor || turn)) ?? (isGm() ? undefined : able[0]);
  return { actor: acting, target: acting && fighters.find(({ key }) => key === target && key !== acting.key) };
}

/** @param {string} actor @param {string} [target] */
export function setAim(actor, target = "") {
  aimed().value = { when: now(), actor, target };
}

/** The words for a fight in which a whole camp is down, or "". */
export function beaten() {
  const { fight } = state();
  return fight && !fight.order.length ? fight.notice : "";
}

export const clearAim = () => setAim("");

/** The target where none was tapped: the only foe standing. Hands-free, it is whomever this character attacked last, or
 * else the first. @param {string | null} character @param {string[]} foes Those who stand. */
export function usualTarget(character, foes) {
  if (foes.length > 1 && !(watching.value && state().fight)) return undefined;
  const targetIn = (/** @type {import("../types.js").Entry} */ entry) => {
    const { a, b, opponent } = actionOf(entry);
    return a?.character === character ? foes.find((foe) => foe === (opponent ?? b?.character)) : undefined;
  };
  const last = latestEntry(targetIn);
  return last ? targetIn(last) : foes[0];
}

/** A tap on the actor's own camp chooses who acts, and one on the other camp the target. A second tap takes it back.
 * Whoever is up acts without a tap, so a first tap on them changes nothing.
 * @param {Fighter} fighter */
export function pick(fighter) {
  const { actor, target } = aim();
  const [isUp, isFirstTap] = [fighter.key === state().fight?.turn, tappedIn !== now()];
  tappedIn = now();
  if (fighter.key === actor?.key) return isUp && isFirstTap ? undefined : setAim(isGm() && isUp ? NOBODY : "");
  const mayAct = !fighter.out && mayDraw(fighter);
  if (!actor || (fighter.camp === actor.camp && mayAct)) return setAim(mayAct ? fighter.key : "");
  setAim(actor.key, fighter.key === target?.key ? "" : fighter.key);
}

/** For `Camps`. @param {Fighter} fighter */
export function roleOf({ key }) {
  const { actor, target } = aim();
  return key === actor?.key ? "Acts" : key === target?.key ? "Target" : undefined;
}
