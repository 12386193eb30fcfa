/** The attack that a fight's tokens aim. */
import { usualTarget } from "../../../fight/aim.js";
import { aim } from "../../../fight/index.js";
import { state } from "../../../sync/index.js";
import { isSame } from "../people.js";
import { checkDraft, cleanCheck, identity, withUsualSkill } from "./drafts.js";

/** @import { Fighter } from "../../../types.js" */
/** @import { Check, Someone } from "../types.js" */

export const fighters = () => state().fight?.fighters ?? [];

/** Only the order knows the being of a fighter with no sheet. @param {Fighter} fighter @returns {Someone} */
export function someoneFor({ key, character, name }) {
  const placed = state().table.conflict?.order.find((/** @type {Fighter} */ each) => each.key === key);
  return identity({ character: character ?? undefined, name, being: placed?.being });
}

/** The attack that the tokens aim now. Choices last only for the turn, the actor and the target that they were made for.
 * @returns {Check | undefined} */
export function aimedCheck() {
  const { actor, target: tapped } = aim();
  const foes = fighters().filter((each) => each.camp !== actor?.camp && !each.out);
  if (!actor) return undefined;
  const usual = usualTarget(
    actor.character,
    foes.map(({ key }) => key),
  );
  const target = tapped ?? foes.find(({ key }) => key === usual);
  const turn = `${state().fight?.round} ${state().fight?.turn} ${actor.key}`;
  const clean = { ...cleanCheck({}), turn, a: withUsualSkill(someoneFor(actor), "a") };
  const kept = checkDraft().value.turn === turn ? checkDraft().value : clean;
  if (target && kept.b && isSame(kept.b, someoneFor(target))) return kept;
  return { ...kept, b: target && withUsualSkill(someoneFor(target), "b"), harm: "a" };
}
