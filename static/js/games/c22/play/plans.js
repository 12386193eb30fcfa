/** The action that a drawer's next cards will make, from their sheet, what was chosen here and what the table waits for. */
import { mayMeet, setByGm } from "../../../contest/seat.js";
import { sideAtPad } from "../../../contest/stage.js";
import { usualTarget } from "../../../fight/aim.js";
import { state } from "../../../sync/index.js";
import { charactersOnStage, DEALER, drawer, fighterOf, sheetOf, sideOf } from "../drawers.js";
import { setupOf, targetDraft } from "./drafts.js";

/** @import { Fields } from "../../../types.js" */
/** @import { Call, Means, Mode, Setup, Typed } from "../types.js" */
/** @typedef {{mode: Mode, call?: Call, setup: Setup, means: Means, audience?: string[], fields: Fields}} Plan
 * `fields` are the action's, less its cards. */

/** The characters that this device may set against someone. @param {string} who */
function othersThan(who) {
  return charactersOnStage((other) => other.character !== who && mayMeet([drawer(who), other]));
}

/** Who may oppose someone's check. @param {string} who */
export function rivalsOf(who) {
  return [...othersThan(who), ...(who === DEALER ? [] : [DEALER])];
}

/** Whom someone may attack: those in the fight, or everyone if there is none. @param {string} who */
export function opponentsOf(who) {
  const others = othersThan(who).filter((other) => !state().fight || fighterOf(other));
  const campOf = (/** @type {string} */ each) => fighterOf(each)?.camp ?? (drawer(each).npc ? "foes" : "friends");
  const isFoe = (/** @type {string} */ other) => campOf(other) !== campOf(who);
  return { foes: others.filter(isFoe), friends: others.filter((other) => !isFoe(other)) };
}

/** @param {string} who */
export function weaponsOf(who) {
  return sheetOf(who)?.items?.filter((item) => item.value !== undefined) ?? [];
}

/** Whether something that was chosen has since left the sheet. @param {string} [name] @param {{name: string}[]} [list] */
function isGone(name, list = []) {
  return Boolean(name) && !list.some((line) => line.name === name);
}

/** The changes that aim a turn at someone, or with "" at nobody who has a sheet. @param {string} [opponent] @returns {Setup} */
export function aimedAt(opponent) {
  return { opponent, finishing: opponent && drawer(opponent).condition ? opponent : undefined };
}

/** Whoever was chosen, unless they have fallen since. A foe who is the last one standing need not be chosen.
 * @param {string} who @param {Setup} setup */
function opponentOf(who, { opponent, finishing }) {
  if (opponent === "") return undefined;
  const { foes, friends } = opponentsOf(who);
  const stands = (/** @type {string} */ other) => !drawer(other).condition;
  const chosen = [...foes, ...friends].find((other) => other === opponent && (stands(other) || other === finishing));
  return chosen ?? (opponent ? undefined : usualTarget(who, foes.filter(stands)));
}

/** Numbers that were typed count only for the opponent that they were typed for. @param {Setup} setup @param {string} [opponent]
 * @returns {Typed} */
export function typedFor({ typed }, opponent) {
  return typed && typed.opponent === opponent ? typed : { opponent };
}

/** The weapon is the sheet's first, unless another was chosen, or with "" none. @param {string} who @param {Setup} setup */
export function turnOf(who, setup) {
  const { attack, maneuver, turnSkill, modifier } = setup;
  const [sheet, weapons, opponent] = [sheetOf(who), weaponsOf(who), opponentOf(who, setup)];
  const weapon =
    attack?.weapon === "" ? undefined : (weapons.find(({ name }) => name === attack?.weapon) ?? weapons[0]);
  const { avoidance, armor, resistance } = typedFor(setup, opponent);
  const { name, suit, least } = isGone(maneuver?.name, sheet?.maneuvers) ? {} : (maneuver ?? {});
  const hasManeuver = [name, suit, least, resistance].some((part) => part !== undefined);
  return {
    a: {
      ...sideOf(who),
      skill: isGone(turnSkill, sheet?.skills) ? undefined : turnSkill,
      modifier: modifier || undefined,
    },
    opponent,
    attack: { ...(weapon ? { weapon: weapon.name } : { value: attack?.value }), avoidance, armor },
    maneuver: hasManeuver ? { name, suit, least, resistance } : undefined,
  };
}

/** In a fight it is initiative and then turns, for whoever is in it. @param {string} who @returns {Mode} */
export function usualMode(who) {
  const fighter = fighterOf(who);
  if (!fighter || fighter.out) return "check";
  return fighter.initiative === null ? "initiative" : "turn";
}

/** @param {string} who @param {Setup} setup @param {Call} [call] @returns {Means} */
function meansOf(who, { means }, call) {
  if (means) return isGone(means.skill, sheetOf(who)?.skills) ? {} : means;
  const { skill, color, bonus, symbols } = call ? state().contests[call.id][call.side.key] : {};
  return skill || color ? { skill, color, bonus, symbols } : {};
}

/** The modifier that the Dealer called a check with. @param {Call} [call] @returns {number | undefined} */
export function fixedModifier(call) {
  return call && setByGm(call.id, (setup) => setup[call.side.key]).modifier;
}

/** @param {string} who @param {string} [contest] The open check that the draw answers. @returns {Plan} */
export function planOf(who, contest) {
  const setup = setupOf(who, contest);
  const called = contest && sideAtPad(contest);
  const call = called ? /** @type {Call} */ ({ id: contest, side: called }) : undefined;
  const mode = call ? "check" : (setup.mode ?? usualMode(who));
  const means = meansOf(who, setup, call);
  const modifier = setup.modifier || undefined;
  // An answer to a secret call is seen by all who see the call.
  const audience = contest && state().calls[contest].audience ? undefined : setup.audience;
  const plan = (/** @type {Fields} */ fields) => ({ mode, call, setup, means, audience, fields });
  if (mode === "initiative") return plan({ a: sideOf(who) });
  if (mode === "turn") return plan(turnOf(who, setup));
  if (call) return plan({ contest, [call.side.key]: { ...means, modifier: fixedModifier(call) || modifier } });
  const rival = rivalsOf(who).find((other) => other === setup.rival);
  const against = rival ? { b: sideOf(rival) } : { target: targetDraft().value ?? undefined };
  return plan({ a: { ...sideOf(who), ...means, modifier }, ...against });
}
