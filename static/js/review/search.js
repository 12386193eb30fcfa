/** Searching the whole campaign. */

import { counted } from "../cards/codes.js";
import { Icon, messageOf, TextField } from "../controls/index.js";
import { dayOf } from "../controls/times.js";
import { html, useEffect, useState } from "../lib.js";
import { setter } from "../stored.js";
import { draft, useFetched } from "../sync/index.js";
import { reviewUrl, titleOf } from "./links.js";
import { Told } from "./moment.js";

/** @import { Hit } from "./types.js" */

const PAUSE_IN_TYPING = 200;
const SCREENFUL = 30;

export function Search() {
  const typed = draft("search", "");
  const [words, setWords] = useState(typed.value.trim());
  useEffect(() => {
    const timer = setTimeout(() => setWords(typed.value.trim()), PAUSE_IN_TYPING);
    return () => clearTimeout(timer);
  }, [typed.value]);

  return html`<div class="page narrow stack">
    <div class="row end nowrap" role="search">
      <a class="button square" href=${reviewUrl()} aria-label="Back to the review"><${Icon} name="back" /></a>
      <${TextField} label="Search every session" type="search" maxlength="200" focus=${!typed.value} value=${typed.value}
        onChange=${setter(typed)} placeholder="A name, a place, a skill…" />
    </div>
    ${words && html`<${Hits} key=${words} words=${words} />`}
  </div>`;
}

/** The server searches only briefly for each request, so this keeps asking until it has a screenful. @param {{words: string}} props */
function Hits({ words }) {
  const [found, setFound] = useState({ hits: /** @type {Hit[]} */ ([]), from: "", done: false });
  const [wanted, setWanted] = useState(SCREENFUL);
  const looking = !found.done && found.hits.length < wanted;
  const { answer, error } = useFetched(looking ? `/search?q=${encodeURIComponent(words)}${found.from}` : null);
  useEffect(() => {
    if (!answer) return;
    setFound({ hits: [...found.hits, ...answer.hits], from: `&before=${answer.before}`, done: answer.before === null });
  }, [answer]);

  const total = found.hits.length
    ? `${counted(found.hits.length, "moment")} found.`
    : "Nothing has all of these words.";
  return html`
    ${found.hits.map(
      ({ moment, session, shown_at }) => html`<a class="button list-link hit" key=${moment.seq}
        href=${reviewUrl(session.number, "timeline", shown_at)}>
        <span class="grow">
          <${Told} moment=${moment} />
          <small class="byline"><bdi>${titleOf(session)}</bdi> · ${dayOf(moment.at)}</small>
        </span>
        <${Icon} name="next" />
      </a>`,
    )}
    <p class=${error ? "notice bad" : "muted"} role="status">
      ${error ? messageOf(error) : looking ? "Looking…" : found.done && total}
    </p>
    ${!looking && !found.done && html`<button type="button" onClick=${() => setWanted(found.hits.length + SCREENFUL)}>Look further back</button>`}
  `;
}
