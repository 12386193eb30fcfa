/** A result with its game's follow-ups, and one line for each result that is not on stage. */
import { Words } from "../cards/card.js";
import { Dialog, Icon, useWide } from "../controls/index.js";
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { outcomeOf, standingEntries } from "../results/entry.js";
import { ResultPanel } from "../results/result.js";
import { entries, isGm } from "../sync/index.js";
import { dismissed } from "./stage.js";

/** @import { Children, Entry } from "../types.js" */

/** Enough for a check that was called for everyone, on the GM's tablet. */
const MOST_LINES = 5;

/** A null entry is a hand that is only queued. @param {{entry: Entry | null, actions?: Children, children?: Children}} props */
export function Result({ entry, actions, children }) {
  const { FollowUps } = game().screen;
  return html`<${ResultPanel} entry=${entry} actions=${actions}>
    ${entry && FollowUps && html`<${FollowUps} entry=${entry} />`}${children}
  <//>`;
}

/** Results that wait for a decision come first, then those newer than the one `shown`. A tap opens one.
 * @param {{shown?: Entry | null}} props */
export function News({ shown }) {
  const [openedSeq, setOpened] = useState(0);
  const { isResult, toDecide } = game().screen;
  const unread = standingEntries().filter(
    (entry) => entry.seq > dismissed().value && entry !== shown && isResult?.(entry),
  );
  const newer = unread.filter((entry) => !toDecide?.(entry) && entry.seq > (shown?.seq ?? 0));
  const lines = [...newer, ...unread.filter((entry) => toDecide?.(entry))].reverse();
  const opened = entries.value.find(({ seq }) => seq === openedSeq);

  return html`<div class="news" role="status">
      ${lines.slice(0, useWide() && isGm() ? MOST_LINES : 1).map(
        (entry) => html`<button type="button" key=${entry.seq} class="news-line" onClick=${() => setOpened(entry.seq)}>
          <span class="two-lines"><${Words} text=${outcomeOf(entry).headline} /></span>
          ${toDecide?.(entry) && html`<span class="tag">${toDecide(entry)}</span>`}<${Icon} name="next" />
        </button>`,
      )}
    </div>
    ${opened && html`<${Dialog} title="At the table" onClose=${() => setOpened(0)}><${Result} entry=${opened} /><//>`}`;
}
