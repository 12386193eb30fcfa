/** The action that a seat's next cards will make, from what this device remembers and what the table waits for. */
import { state } from "../../../sync/index.js";
import {
  allCharacters,
  awaitingInitiative,
  calls,
  characters,
  conditionOf,
  inEncounter,
  isDealers,
  seatOf,
  setupDraft,
  sheetOf,
  sideOf,
  targetDraft,
} from "../drawers.js";

/** @import { Fields } from "../../../types.js" */
/** @import { Aim, Call, Means, Mode } from "../types.js" */
/** @typedef {{mode: Mode, call?: Call, means: Means, fields: Fields}} Plan `fields` are the action's, less its cards. */

/** Those that a seat may attack: the other side first, and of them only those in the encounter, if it has any.
 * @param {string} seat */
export function opponentsOf(seat) {
  const { called, initiative } = state().table.encounter;
  const everyone = allCharacters().filter((other) => other !== seat);
  const fighting = everyone.filter((other) => called.includes(other) || initiative[other]);
  const others = fighting.length ? fighting : everyone;
  const isFoe = (/** @type {string} */ other) => isDealers(other) !== isDealers(seat);
  return { foes: others.filter(isFoe), friends: others.filter((other) => !isFoe(other)) };
}

/** @param {string} seat */
export function weaponsOf(seat) {
  return sheetOf(seat)?.items.filter((item) => item.value !== undefined) ?? [];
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

/** The last target while it stands, or else the first foe who does; likewise the weapon. An empty id means nobody.
 * @param {string} seat @returns {Aim} */
function aimOf(seat) {
  const { opponent, finishing, attack, maneuver } = setupDraft(seat).value;
  const { foes, friends } = opponentsOf(seat);
  const stands = (/** @type {string} */ other) => other === finishing || !conditionOf(characters()[other]);
  const last = [...foes, ...friends].filter((other) => other === opponent);
  const target = opponent === "" ? undefined : [...last, ...foes].find(stands);
  const weapons = weaponsOf(seat);
  const weapon =
    attack?.weapon === "" ? undefined : (weapons.find(({ name }) => name === attack?.weapon) ?? weapons[0]);
  return {
    opponent: target,
    attack: {
      ...(weapon ? { weapon: weapon.name } : { value: attack?.value }),
      ...defenceOf(target, attack),
    },
    maneuver: isGone(maneuver?.name, sheetOf(seat)?.maneuvers) ? undefined : maneuver,
  };
}

/** @param {string} seat @returns {Mode} */
function modeOf(seat) {
  const { mode } = setupDraft(seat).value;
  if (mode !== "check" && awaitingInitiative().includes(seat)) return "initiative";
  if (mode || !inEncounter()) return mode ?? "check";
  const hasDrawn = Object.values(state().table.encounter.initiative).some((drawn) => seatOf(drawn) === seat);
  if (hasDrawn) return "turn";
  return sheetOf(seat) ? "initiative" : "check";
}

/** @param {string} seat @param {Call} [call] @returns {Means} */
function meansOf(seat, call) {
  const { means = {}, forCall } = setupDraft(seat).value;
  if (call && forCall !== call.id && (call.side.skill || call.side.color)) {
    const { skill, color, bonus, symbols } = call.side;
    return { skill, color, bonus, symbols };
  }
  return isGone(means.skill, sheetOf(seat)?.skills) ? {} : means;
}

/** @param {string} seat @returns {Plan} */
export function planOf(seat) {
  const setup = setupDraft(seat).value;
  const call = calls().find((each) => each.seat === seat);
  const mode = call ? "check" : modeOf(seat);
  const means = meansOf(seat, call);
  const modifier = setup.modifier || undefined;
  if (mode === "initiative") return { mode, means, fields: { a: sideOf(seat) } };
  if (mode === "turn") {
    const skill = isGone(setup.turnSkill, sheetOf(seat)?.skills) ? undefined : setup.turnSkill;
    return { mode, means, fields: { a: { ...sideOf(seat), skill, modifier }, ...aimOf(seat) } };
  }
  const side = { ...sideOf(seat), ...means, modifier };
  if (call) return { mode, call, means, fields: { contest: call.id, [call.letter]: side } };
  const against = setup.rival ? { b: sideOf(setup.rival) } : { target: targetDraft().value ?? undefined };
  return { mode, means, fields: { a: side, ...against } };
}
