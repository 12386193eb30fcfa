/** A result, and the ways on from it. */
import { counted } from "../../../cards/codes.js";
import { showOwnPad } from "../../../contest/stage.js";
import { act, Icon } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { outcomeOf } from "../../../results/entry.js";
import { latestEntry, ResultPanel } from "../../../results/result.js";
import { isGm, mayPlay } from "../../../sync/index.js";
import { codesOf } from "../draws.js";
import { isMine, sheetOf } from "../people.js";
import { callForCheck } from "./check.js";
import { endConflict, isDecided, nextAfter } from "./conflict.js";
import { drawersOf } from "./contests.js";
import { checkDraft, forAnotherDraw, giveTurn, keepPad, modeDraft, rememberHabits } from "./drafts.js";
import { News } from "./news.js";

/** @import { Entry, Fields } from "../../../types.js" */
/** @import { Check, Side, Someone } from "../types.js" */

/** Set up the same check again, and call for it again if it was called for. @param {Entry} entry */
function again(entry) {
  const setup = /** @type {Check} */ (outcomeOf(entry).result.setup);
  const { a, b, target, harm, label } = setup;
  const kept = checkDraft().value;
  const against = b ? { b: forAnotherDraw(b), harm: harm ?? kept.harm } : { target };
  checkDraft().value = { ...kept, ...against, a: forAnotherDraw(a), label, audience: entry.audience ?? undefined };
  modeDraft().value = !b ? "check" : harm ? "attack" : "opposed";
  keepPad();
  showOwnPad();
  const opening = latestEntry((other) => other.contest === entry.contest && other.seq < entry.seq);
  const wasCalled = opening || drawersOf(setup).some((letter) => !codesOf(entry.action[letter]));
  if (isGm() && wasCalled && !drawersOf(setup).every((letter) => isMine(setup[letter] ?? {}))) callForCheck();
}

/** Keep who was drawing, but not what was true only of that check. */
function startAnother() {
  const check = checkDraft().value;
  const fresh = (/** @type {Side} */ side) => ({ ...forAnotherDraw(side), situation: undefined });
  checkDraft().value = { ...check, a: fresh(check.a), b: fresh(check.b ?? {}), label: undefined };
  if (modeDraft().value === "initiative") modeDraft().value = "check";
  showOwnPad();
}

function leaveConflict() {
  modeDraft().value = "check";
  startAnother();
}

/** A null entry is a draw that is only queued. @param {{entry: Entry | null}} props */
export function Outcome({ entry }) {
  const { setup, a: scored } = /** @type {Fields} */ (entry ? outcomeOf(entry).result : {});
  const next = entry && nextAfter(scored && setup.a);
  const goesNext = next && mayPlay(next.character);
  const mayRepeat = entry && scored && (isGm() || !setup.a.character || mayPlay(setup.a.character));

  function passTurn() {
    if (scored) rememberHabits(setup);
    if (next) giveTurn(next);
  }

  const turn = goesNext
    ? html`<button type="button" class=${mayRepeat ? "" : "primary large"} onClick=${passTurn}>
        <span>${scored ? "Next" : "First"}: <bdi>${next.name}</bdi></span>
      </button>`
    : html`<button type="button" onClick=${entry?.kind === "end_conflict" ? leaveConflict : startAnother}>New check</button>`;
  const actions = html`${turn}
    ${mayRepeat && html`<button type="button" class="primary large" onClick=${() => again(entry)}><${Icon} name="again" />Again</button>`}
    ${entry?.kind === "end_conflict" && html`<${ShortRest} entry=${entry} />`}`;

  return html`<${ResultPanel} entry=${entry} actions=${actions}>
    ${isGm() && isDecided() && html`<button type="button" class="call" onClick=${endConflict}>End the conflict</button>`}
    ${entry && isGm() && html`<${SungAt} entry=${entry} />`}
    ${entry && html`<${News} since=${entry.seq} />`}
  <//>`;
}

/** @param {{entry: Entry}} props */
function ShortRest({ entry }) {
  const fought = Object.keys(outcomeOf(entry).inputs.characters ?? {});
  const resting = fought.filter((character) => mayPlay(character) && sheetOf({ character })?.strain);

  async function rest() {
    if (await act({ kind: "rest", length: "short", characters: resting })) leaveConflict();
  }

  return resting.length ? html`<button type="button" class="primary large" onClick=${rest}>Short rest</button>` : null;
}

/** The levels that singing costs a human, until the GM has taken them. @param {{entry: Entry}} props */
function SungAt({ entry }) {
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

  return html`${sungAt.filter(sheetOf).map(offer)}`;
}
