/** Which results this device shows in full. */

import { isMine } from "../../../contest/calls.js";
import { latestEntry, leftOpen, outcomeOf, sameContest } from "../../../results/entry.js";
import { isGm, state } from "../../../sync/index.js";
import { touchedDraft } from "./drafts.js";

/** @import { Entry, Outcome } from "../../../types.js" */

export const ENDINGS = ["end_conflict", "end_fight"];

/** @param {Entry} entry */
export function isResult(entry) {
  return ["check", "treatment", "initiative", ...ENDINGS].includes(entry.kind) && !leftOpen(entry);
}

/** @param {Outcome} outcome */
export function isTie({ result: { a, b } }) {
  return Boolean(b) && [a, b].every((side) => !side.success && side.outcome !== "fatal_failure");
}

export function nextToAct() {
  return state().fight?.fighters.find(({ key }) => key === state().fight?.turn);
}

/** A conflict's start and end concern everyone. A check concerns those who called for it or were in it.
 * @param {Entry} entry */
function concernsMe(entry) {
  if (entry.kind !== "check" && entry.kind !== "treatment") return true;
  const { a, b, patient } = outcomeOf(entry).result.setup;
  const tookPart = [entry, ...sameContest(entry)].some(({ author }) => author.device === state().you.device);
  return tookPart || [a, b, patient].some((side) => side?.character && isMine(side));
}

/** Whether a draw has been set up here and not yet made. */
function isSettingUp() {
  const touched = touchedDraft().value;
  return touched !== null && !latestEntry((entry) => entry.seq > touched && isResult(entry) && concernsMe(entry));
}

/** Other people's checks are shown to the GM and to whoever acts next, unless they are busy with a draw of their own.
 * @param {Entry} entry */
export function takesStage(entry) {
  if (concernsMe(entry)) return true;
  const next = nextToAct();
  return (isGm() || Boolean(next && isMine(next))) && !isSettingUp();
}
