/** Which results this device shows in full, and the ways on from one. */
import { counted } from "../../../cards/codes.js";
import { Again } from "../../../contest/calling.js";
import { isMine, mayDraw } from "../../../contest/calls.js";
import { showOwnPad } from "../../../contest/stage.js";
import { act } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { latestEntry, leftOpen, outcomeOf, sameContest } from "../../../results/entry.js";
import { isGm, mayPlay, state } from "../../../sync/index.js";
import { sheetOf } from "../people.js";
import { ownCheck } from "./check.js";
import { endConflict, isDecided, nextAfter } from "./conflict.js";
import { checkDraft, forAnotherDraw, giveTurn, keepPad, modeDraft, rememberHabits, touchedDraft } from "./drafts.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Check, Side, Someone } from "../types.js" */

/** @param {Entry} entry */
export function isResult(entry) {
  return ["check", "initiative", "end_conflict"].includes(entry.kind) && !leftOpen(entry);
}

/** A conflict's start and end concern everyone. A check concerns those who called for it or were in it.
 * @param {Entry} entry */
function concernsMe(entry) {
  if (entry.kind !== "check") return true;
  const { a, b } = outcomeOf(entry).result.setup;
  const tookPart = [entry, ...sameContest(entry)].some(({ author }) => author.device === state().you.device);
  return tookPart || [a, b].some((side) => side?.character && isMine(side));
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
  const next = nextAfter(outcomeOf(entry).result.setup.a);
  return (isGm() || Boolean(next && isMine(next))) && !isSettingUp();
}

/** @param {Entry} entry */
function mayRepeat(entry) {
  return entry.kind === "check" && mayDraw(outcomeOf(entry).result.setup.a);
}

/** @param {Entry} entry */
function setUpAgain(entry) {
  const { a, b, target, harm, label } = /** @type {Check} */ (outcomeOf(entry).result.setup);
  const kept = checkDraft().value;
  const against = b ? { b: forAnotherDraw(b), harm: harm ?? kept.harm } : { target };
  checkDraft().value = { ...kept, ...against, a: forAnotherDraw(a), label, audience: entry.audience ?? undefined };
  modeDraft().value = !b ? "check" : harm ? "attack" : "opposed";
  keepPad();
  return { kind: "check", ...ownCheck() };
}

/** Keep who was drawing, but not what was true only of that check. @param {Entry | null} after */
function startAnother(after) {
  const check = checkDraft().value;
  const fresh = (/** @type {Side} */ side) => ({ ...forAnotherDraw(side), situation: undefined });
  checkDraft().value = { ...check, a: fresh(check.a), b: fresh(check.b ?? {}), label: undefined };
  if (modeDraft().value === "initiative" || after?.kind === "end_conflict") modeDraft().value = "check";
  showOwnPad();
}

/** A null entry is a draw that is only queued. @param {{entry: Entry | null}} props */
export function Onward({ entry }) {
  const check = entry?.kind === "check" ? outcomeOf(entry).result.setup : undefined;
  const next = entry && nextAfter(check?.a);
  const repeats = entry && mayRepeat(entry);

  function passTurn() {
    if (check) rememberHabits(check);
    if (next) giveTurn(next);
  }

  const turn =
    next && mayPlay(next.character)
      ? html`<button type="button" class=${repeats ? "" : "primary large"} onClick=${passTurn}>
        <span>${check ? "Next" : "First"}: <bdi>${next.name}</bdi></span>
      </button>`
      : html`<button type="button" onClick=${() => startAnother(entry)}>New check</button>`;
  return html`${turn}
    ${repeats && html`<${Again} entry=${entry} mayRepeat=${mayRepeat} setUp=${setUpAgain} />`}
    ${entry?.kind === "end_conflict" && html`<${ShortRest} entry=${entry} />`}`;
}

/** @param {{entry: Entry}} props */
function ShortRest({ entry }) {
  const fought = Object.keys(outcomeOf(entry).inputs.characters ?? {});
  const resting = fought.filter((character) => mayPlay(character) && sheetOf({ character })?.strain);
  const rest = async () => (await act({ kind: "rest", length: "short", characters: resting })) && startAnother(entry);
  return resting.length ? html`<button type="button" class="primary large" onClick=${rest}>Short rest</button>` : null;
}

/** For the GM: ending a conflict that is decided, and taking the levels that singing costs a human.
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
    return html`<button type="button" onClick=${() => act({ kind: "lose_level", character, levels })}>
      <span>Take ${counted(levels, "level")} from <bdi>${name}</bdi></span>
    </button>`;
  }

  return html`${isDecided() && html`<button type="button" class="call" onClick=${endConflict}>End the conflict</button>`}
    ${sungAt.filter(sheetOf).map(offer)}`;
}
