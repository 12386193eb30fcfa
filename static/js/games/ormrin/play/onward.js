/** The ways on from a result. */

import { counted } from "../../../cards/codes.js";
import { useOnSweep } from "../../../cards/watched.js";
import { Again } from "../../../contest/calling.js";
import { mayDraw } from "../../../contest/calls.js";
import { showOwnPad } from "../../../contest/stage.js";
import { act } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { latestEntry, outcomeOf } from "../../../results/entry.js";
import { isGm, mayPlay, state } from "../../../sync/index.js";
import { characters, present, sheetOf } from "../people.js";
import { ownCheck } from "./check.js";
import { asideDraft, checkDraft, cleanCheck, forAnotherDraw, keepPad, modeDraft, startClean } from "./drafts.js";
import { ENDINGS, nextToAct } from "./results.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Check, Someone } from "../types.js" */

/** @param {Entry} entry */
function mayRepeat(entry) {
  return entry.kind === "check" && mayDraw(outcomeOf(entry).result.setup.a);
}

/** @param {Entry} entry */
function setUpAgain(entry) {
  const { a, b, target, harm, label } = /** @type {Check} */ (outcomeOf(entry).result.setup);
  const against = b ? { b: forAnotherDraw(b), harm } : { target };
  checkDraft().value = {
    ...cleanCheck(a),
    ...against,
    a: forAnotherDraw(a),
    label,
    audience: entry.audience ?? undefined,
  };
  modeDraft().value = !b ? "check" : harm ? "attack" : "opposed";
  asideDraft().value = Boolean(state().fight);
  keepPad();
  return { kind: "check", ...ownCheck() };
}

/** Keep who was drawing, and nothing else. @param {Entry | null} after */
function startAnother(after) {
  if (modeDraft().value === "treatment" || (after && ENDINGS.includes(after.kind))) modeDraft().value = "check";
  asideDraft().value = false;
  startClean();
  showOwnPad();
}

/** A null entry is a draw that is only queued. @param {{entry: Entry | null}} props */
export function Onward({ entry }) {
  const next = entry && nextToAct();
  const repeats = entry && mayRepeat(entry) && !outcomeOf(entry).result.setup.in_turn;
  const toFight = next && mayDraw(next) ? html`Next: <bdi>${next.name}</bdi>` : "Back to the fight";
  const isOnly = state().fight && !repeats;
  useOnSweep(repeats || (state().fight && isDecided()) ? null : () => startAnother(entry));
  return html`<button type="button" class=${isOnly ? "primary large" : ""} onClick=${() => startAnother(entry)}>
      <span>${state().fight ? toFight : "New check"}</span>
    </button>
    ${repeats && html`<${Again} entry=${entry} mayRepeat=${mayRepeat} setUp=${setUpAgain} />`}
    ${entry && ENDINGS.includes(entry.kind) && html`<${ShortRest} entry=${entry} />`}`;
}

/** Whether all of one camp have gone down. */
function isDecided() {
  const fighters = state().fight?.fighters.filter(({ character }) => !characters()[character ?? ""]?.object) ?? [];
  const camps = (/** @type {typeof fighters} */ some) => new Set(some.map(({ camp }) => camp)).size;
  return camps(fighters.filter(({ out }) => !out)) < camps(fighters);
}

/** @param {{entry: Entry}} props */
function ShortRest({ entry }) {
  const resting = present().filter((id) => mayPlay(id) && characters()[id].strain);
  const rest = async () => (await act({ kind: "rest", length: "short", characters: resting })) && startAnother(entry);
  return resting.length ? html`<button type="button" class="primary large" onClick=${rest}>Short rest</button>` : null;
}

/** For the GM: ending a conflict that is decided, and applying what singing does to a human.
 * @param {{entry: Entry}} props */
export function FollowUps({ entry }) {
  if (!isGm()) return null;
  const sungAt = /** @type {(Someone & {levels: number})[]} */ (outcomeOf(entry).result.sung_at ?? []);

  /** @param {Someone & {levels: number}} human */
  function offer({ name, character, levels }) {
    const taken = latestEntry(
      ({ seq, kind, action }) => seq > entry.seq && kind === "lose_level" && action.character === character,
    );
    if (taken) return null;
    return html`<button type="button" onClick=${() => act({ kind: "lose_level", character, levels, cause: "song" })}>
      <span>Let ${counted(levels, "song")} work on <bdi>${name}</bdi></span>
    </button>`;
  }

  return html`${isDecided() && html`<button type="button" class="call" onClick=${() => act({ kind: "end_fight" }, { quiet: true })}>End the fight</button>`}
    ${sungAt.filter(sheetOf).map(offer)}`;
}
