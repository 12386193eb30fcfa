/** Which results take this device's stage. The rest pass in a line, so that nobody loses the pad to a neighbour's draw. */
import { Words } from "../../../cards/card.js";
import { Dialog, Icon } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { outcomeOf } from "../../../results/entry.js";
import { latestEntry, ResultPanel } from "../../../results/result.js";
import { isGm, state } from "../../../sync/index.js";
import { isMine } from "../people.js";
import { nextAfter } from "./conflict.js";
import { touchedDraft } from "./drafts.js";

/** @import { Entry } from "../../../types.js" */

/** @param {Entry} entry */
export function isResult(entry) {
  const { result } = outcomeOf(entry);
  return entry.kind === "end_conflict" || (Boolean(entry.contest) && Boolean(result.a ?? result.order));
}

/** A conflict's start and end concern everyone, and a check those who called for it or were in it. @param {Entry} entry */
function concernsMe(entry) {
  if (entry.kind !== "check") return true;
  const { a, b } = outcomeOf(entry).result.setup;
  const isOwnPart = (/** @type {Entry} */ part) =>
    part.contest === entry.contest && part.author.device === state().you.device;
  return [a, b].some((side) => side?.character && isMine(side)) || latestEntry(isOwnPart) !== null;
}

/** Whether a draw has been set up here and not yet made. */
function isSettingUp() {
  const touched = touchedDraft().value;
  return touched !== null && !latestEntry((entry) => entry.seq > touched && isResult(entry) && concernsMe(entry));
}

/** Other people's checks are shown to the GM and to whoever acts next, unless they are busy with a draw of their own.
 * @param {Entry} entry */
export function takesStage(entry) {
  if (!isResult(entry)) return false;
  if (concernsMe(entry)) return true;
  const next = nextAfter(outcomeOf(entry).result.setup.a);
  return (isGm() || Boolean(next && isMine(next))) && !isSettingUp();
}

/** The table's last check, if it was drawn elsewhere and after entry `since`. A tap opens it.
 * @param {{since?: number}} props */
export function News({ since = 0 }) {
  const [opened, setOpened] = useState(/** @type {Entry | null} */ (null));
  const latest = latestEntry(isResult);
  const isNews = latest?.kind === "check" && latest.seq > since && latest.author.device !== state().you.device;
  return html`<div class="passing" role="status">
      ${
        isNews &&
        html`<button type="button" class="news-line" onClick=${() => setOpened(latest)}>
          <span><${Words} text=${outcomeOf(latest).headline} /></span><${Icon} name="next" />
        </button>`
      }
    </div>
    ${opened && html`<${Dialog} title="At the table" onClose=${() => setOpened(null)}><${ResultPanel} entry=${opened} /><//>`}`;
}
