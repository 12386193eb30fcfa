/** The action that a drawer's next cards will make, from what this device remembers and what the table waits for. */
import { mayMeet, setByGm } from "../../../contest/seat.js";
import { sideAtPad } from "../../../contest/stage.js";
import { state } from "../../../sync/index.js";
import { allCharacters, awaitingInitiative, DEALER, drawer, inEncounter, keyOf, sheetOf, sideOf } from "../drawers.js";
import { setupDraft, targetDraft } from "./drafts.js";

/** @import { Fields } from "../../../types.js" */
/** @import { Aim, Call, Means, Mode } from "../types.js" */
/** @typedef {{mode: Mode, call?: Call, means: Means, fields: Fields}} Plan `fields` are the action's, less its cards. */

/** The characters that this device may set against someone. @param {string} who */
function othersThan(who) {
  return allCharacters((other) => other.character !== who && mayMeet([drawer(who), other]));
}

/** Who may oppose someone's check. @param {string} who */
export function rivalsOf(who) {
  return [...othersThan(who), ...(who === DEALER ? [] : [DEALER])];
}

/** Whom someone may attack: those in the encounter, or everyone if there is none.
 * @param {string} who */
export function opponentsOf(who) {
  const { called, initiative } = state().table.encounter;
  const everyone = othersThan(who);
  const fighting = everyone.filter((other) => called.includes(other) || initiative[other]);
  const others = fighting.length ? fighting : everyone;
  const isFoe = (/** @type {string} */ other) => drawer(other).npc !== drawer(who).npc;
  return { foes: others.filter(isFoe), friends: others.filter((other) => !isFoe(other)) };
}

/** @param {string} who */
export function weaponsOf(who) {
  return sheetOf(who)?.items.filter((item) => item.value !== undefined) ?? [];
}

/** Whether something that was remembered has since left the sheet. @param {string} [name] @param {{name: string}[]} [list] */
function isGone(name, list = []) {
  return Boolean(name) && !list.some((line) => line.name === name);
}

/** The Avoidance and Armor that were given for an attack count only where the opponent's sheet has none.
 * @param {string | undefined} opponent @param {Fields} [attack] */
export function defenceOf(opponent, attack) {
  const foe = sheetOf(opponent);
  return {
    avoidance: foe?.avoidance === undefined ? attack?.avoidance : undefined,
    armor: foe?.armor === undefined ? attack?.armor : undefined,
  };
}

/** The last opponent if they still stand, or else the first foe who does; and the last weapon, or else the first.
 * An empty string means that none was wanted.
 * @param {string} who @returns {Aim} */
function aimOf(who) {
  const { opponent, finishing, attack, maneuver } = setupDraft(who).value;
  const { foes, friends } = opponentsOf(who);
  const stands = (/** @type {string} */ other) => other === finishing || !drawer(other).condition;
  const last = [...foes, ...friends].filter((other) => other === opponent);
  const target = opponent === "" ? undefined : [...last, ...foes].find(stands);
  const weapons = weaponsOf(who);
  const weapon =
    attack?.weapon === "" ? undefined : (weapons.find(({ name }) => name === attack?.weapon) ?? weapons[0]);
  return {
    opponent: target,
    attack: {
      ...(weapon ? { weapon: weapon.name } : { value: attack?.value }),
      ...defenceOf(target, attack),
    },
    maneuver: isGone(maneuver?.name, sheetOf(who)?.maneuvers) ? undefined : maneuver,
  };
}

/** @param {string} who @returns {Mode} */
function modeOf(who) {
  const { mode } = setupDraft(who).value;
  if (mode !== "check" && awaitingInitiative().includes(who)) return "initiative";
  if (mode || !inEncounter()) return mode ?? "check";
  const hasDrawn = Object.values(state().table.encounter.initiative).some((drawn) => keyOf(drawn) === who);
  if (hasDrawn) return "turn";
  return sheetOf(who) ? "initiative" : "check";
}

/** @param {string} who @param {Call} [call] @returns {Means} */
function meansOf(who, call) {
  const { means = {}, forCall } = setupDraft(who).value;
  const { skill, color, bonus, symbols } = call ? state().contests[call.id][call.side.key] : {};
  if ((skill || color) && forCall !== call?.id) return { skill, color, bonus, symbols };
  return isGone(means.skill, sheetOf(who)?.skills) ? {} : means;
}

/** The modifier that the Dealer called a check with. @param {Call} [call] @returns {number | undefined} */
export function fixedModifier(call) {
  return call && setByGm(call.id, (setup) => setup[call.side.key]).modifier;
}

/** @param {string} who @param {string} [contest] The open check that the draw answers. @returns {Plan} */
export function planOf(who, contest) {
  const setup = setupDraft(who).value;
  const called = contest && sideAtPad(contest);
  const call = called ? /** @type {Call} */ ({ id: contest, side: called }) : undefined;
  const mode = call ? "check" : modeOf(who);
  const means = meansOf(who, call);
  const modifier = setup.modifier || undefined;
  if (mode === "initiative") return { mode, means, fields: { a: sideOf(who) } };
  if (mode === "turn") {
    const skill = isGone(setup.turnSkill, sheetOf(who)?.skills) ? undefined : setup.turnSkill;
    return { mode, means, fields: { a: { ...sideOf(who), skill, modifier }, ...aimOf(who) } };
  }
  if (call) {
    const side = { ...means, modifier: fixedModifier(call) || modifier };
    return { mode, call, means, fields: { contest, [call.side.key]: side } };
  }
  const rival = rivalsOf(who).find((other) => other === setup.rival);
  const against = rival ? { b: sideOf(rival) } : { target: targetDraft().value ?? undefined };
  return { mode, means, fields: { a: { ...sideOf(who), ...means, modifier }, ...against } };
}
