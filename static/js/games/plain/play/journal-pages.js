import { counted } from "../../../cards/codes.js";
import { DownloadLink } from "../../../controls/download-link.js";
import { Icon, messageOf, Problem } from "../../../controls/index.js";
import { html, useLayoutEffect, useRef, useState } from "../../../lib.js";
import { state, tablePath, useFetched } from "../../../sync/index.js";
import { Prompts } from "./prompts.js";

/** @import { Api } from "../../../types.js" */

const DAYS_AT_ONCE = 30;
const MOST_DAYS = 1000;

/** The journal, oldest first, opened at its end. */
export function Pages() {
  const [limit, setLimit] = useState(DAYS_AT_ONCE);
  const { answer, error } = useFetched(`/journal?limit=${limit}`, state().seq);
  /** @type {Api["Day"][]} */
  const days = answer?.days ?? [];
  const pages = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void pages.current?.scrollTo(0, pages.current.scrollHeight), [JSON.stringify(days.at(-1))]);
  const path = (/** @type {string} */ form) =>
    tablePath(`/journal/shared?form=${form}&utc_offset=${-new Date().getTimezoneOffset()}`);
  const earlier = (days[0]?.number ?? 1) - 1;

  if (!days.length) {
    if (error) return html`<${Problem} text=${messageOf(error)} />`;
    return (
      answer &&
      html`<div class="empty"><h2>The first page</h2><p>Draw a card or several, read their prompts, and write.</p></div>`
    );
  }
  return html`<div class="pages stack" ref=${pages} tabindex="0" role="region" aria-label="The journal">
      ${
        earlier > 0 &&
        html`<button type="button" disabled=${limit === MOST_DAYS} onClick=${() => setLimit(Math.min(MOST_DAYS, limit * 4))}>
          ${counted(earlier, "earlier day")}
        </button>`
      }
      ${days.map(
        ({ id, number, prompts, writing }) => html`<article class="column" key=${id}>
          <h2 class="divider">Day ${number}</h2>
          <${Prompts} prompts=${prompts} />
          ${writing.map((text) => html`<p class="written" dir="auto">${text}</p>`)}
        </article>`,
      )}
    </div>
    <div class="row fill" role="group" aria-label="Share the journal">
      <${DownloadLink} path=${path("html")}><${Icon} name="share" />Page<//>
      <${DownloadLink} path=${path("md")}><${Icon} name="download" />Markdown<//>
    </div>`;
}
