/** Putting the set-up of an earlier draw back on the pad, where it can be seen and changed. */
import { isMine, otherSide, SIDES } from "../../../contest/calls.js";
import { actionOf, latestEntry, outcomeOf } from "../../../results/entry.js";
import { state } from "../../../sync/index.js";
import { keyOf, playable, sheetOf } from "../drawers.js";
import { choose, forgetSetup, pin, targetDraft } from "./drafts.js";
import { turnOf } from "./plans.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Setup } from "../types.js" */

/** The side of a check or a turn that this device drew for. @param {Entry} entry */
export function ownSide(entry) {
  const { result } = outcomeOf(entry);
  const sides = SIDES.filter((key) => result[key] && playable().includes(keyOf(result[key])));
  if (entry.kind !== "check" && entry.kind !== "turn") return undefined;
  return (
    sides.find((key) => isMine(result[key])) ?? (entry.author.device === state().you.device ? sides[0] : undefined)
  );
}

/** @param {Entry} entry @returns {Setup} */
function setupOfTurn(entry) {
  const { a, opponent, attack = {}, maneuver } = actionOf(entry);
  return {
    mode: "turn",
    turnSkill: a.skill,
    modifier: a.modifier,
    opponent: opponent ?? "",
    attack: { weapon: attack.weapon ?? "", value: attack.value },
    maneuver,
    typed: { opponent, avoidance: attack.avoidance, armor: attack.armor, resistance: maneuver?.resistance },
    audience: entry.audience ?? undefined,
  };
}

/** @param {Entry} entry @param {import("../../../types.js").SideKey} key @returns {Setup} */
function setupOfCheck(entry, key) {
  const { result } = outcomeOf(entry);
  const { skill, color, bonus, symbols, modifier } = result.setup[key];
  const isOnSheet = sheetOf(result[key].character)?.skills.some(({ name }) => name === skill);
  const rival = result[otherSide(key)];
  const means = isOnSheet ? { skill } : { color, bonus, symbols };
  return { mode: "check", means, modifier, rival: rival && keyOf(rival), audience: entry.audience ?? undefined };
}

/** @param {Entry} entry */
export function setUpAgain(entry) {
  const { result } = outcomeOf(entry);
  const key = ownSide(entry) ?? "a";
  const who = keyOf(result[key]);
  forgetSetup(who);
  choose(who, entry.kind === "turn" ? setupOfTurn(entry) : setupOfCheck(entry, key));
  targetDraft().value = result.setup?.target ?? null;
  pin(who, true);
}

/** Someone's last turn, if it was set up otherwise than this one is. @param {string} who @param {Setup} now */
export function lastTurnOf(who, now) {
  const last = latestEntry((entry) => entry.kind === "turn" && keyOf(outcomeOf(entry).result.a ?? {}) === who);
  const setup = last && setupOfTurn(last);
  if (!setup) return null;
  // A new target stands in for one who has fallen since.
  const then = turnOf(who, setup).opponent === actionOf(last).opponent ? setup : { ...setup, opponent: now.opponent };
  return JSON.stringify(turnOf(who, then)) === JSON.stringify(turnOf(who, now)) ? null : then;
}
