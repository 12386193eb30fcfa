/** Results that do not have the stage, and the checks that the Dealer is waiting for. */
import { Words } from "../../../cards/card.js";
import { dismissed } from "../../../contest/stage.js";
import { act, Icon, useWide } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { outcomeOf } from "../../../results/entry.js";
import { entries, isGm } from "../../../sync/index.js";
import { calls, isMine, nameOf } from "../drawers.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Call } from "../types.js" */

const DRAWS = ["check", "initiative", "turn", "event"];
/** Enough for a check that was called for everyone, on the Dealer's tablet. */
const MOST_LINES = 5;

/** @param {Entry} entry */
export function isUnreadResult(entry) {
  return entry.seq > dismissed().value && DRAWS.includes(entry.kind) && outcomeOf(entry).hands.length > 0;
}

/** A tie that is still the Dealer's to call. @param {Entry} entry */
function awaitsCall(entry) {
  return isGm() && outcomeOf(entry).result.tied && !outcomeOf(entry).result.setup.tie;
}

/** Ties to call, and then the newest first. @param {Entry | null} shown */
function unreadBeside(shown) {
  const unread = entries.value.filter((entry) => !entry.undone && entry.seq !== shown?.seq && isUnreadResult(entry));
  const newer = unread.filter((entry) => !awaitsCall(entry) && entry.seq > (shown?.seq ?? 0));
  return [...newer, ...unread.filter(awaitsCall)].reverse();
}

/** What has the stage is either a result that is `shown` or the pad of a `seat`.
 * @param {{shown: Entry | null, seat: string | null, onOpen: (entry: Entry) => void, onPick: (seat: string) => void}} props */
export function News({ shown, seat, onOpen, onPick }) {
  const lines = unreadBeside(shown).slice(0, useWide() && isGm() ? MOST_LINES : 1);
  const waiting = calls().filter((call) => isGm() && call.seat !== seat && !isMine(call.seat));
  const line = (/** @type {Entry} */ entry) =>
    html`<button type="button" key=${entry.seq} class="news-line" onClick=${() => onOpen(entry)}>
      <span><${Words} text=${outcomeOf(entry).headline} /></span>
      ${awaitsCall(entry) && html`<span class="tag">Call it</span>`}<${Icon} name="next" />
    </button>`;
  if (!lines.length && !waiting.length) return null;
  return html`<div class="c22-news">
    ${lines.length > 0 && html`<div role="status">${lines.map(line)}</div>`}
    ${waiting.length > 0 && html`<${Waiting} waiting=${waiting} onPick=${onPick} />`}
  </div>`;
}

/** @param {{waiting: Call[], onPick: (seat: string) => void}} props */
function Waiting({ waiting, onPick }) {
  return html`<div class="c22-strip" role="group" aria-label="Open checks">
    ${waiting.map(
      (call) => html`<span class="c22-waiting">
        <button type="button" class="quiet" onClick=${() => onPick(call.seat)}>
          <span>Waiting for <bdi>${nameOf(call.seat)}</bdi></span>
        </button>
        <${CallOff} call=${call} />
      </span>`,
    )}
  </div>`;
}

/** @param {{call: Call}} props */
export function CallOff({ call }) {
  return html`<button type="button" class="quiet square" aria-label="Call off the check for ${nameOf(call.seat)}"
    onClick=${() => act({ kind: "abandon", contest: call.id })}><${Icon} name="close" /></button>`;
}
