/** Watching the table for the Play view, which stays on screen with its set-up, its result and Undo. */
import { Words } from "../../cards/card.js";
import { watching } from "../../cards/watched.js";
import { html, useEffect, useState } from "../../lib.js";
import { leftOpen, outcomeOf } from "../../results/entry.js";
import { state } from "../../sync/index.js";
import { heldUp, latestDraw, padOnScreen, recentCards, wayOn } from "./pad.js";
import { chime, say } from "./sounds.js";
import { Watch } from "./view.js";

export function WatchPlay() {
  const [since] = useState(state().seq);
  const [recent] = useState(recentCards);
  const [told] = useState(() => new Set());
  const draw = latestDraw();
  const outcome = draw && draw.seq > since && !leftOpen(draw) ? outcomeOf(draw) : null;
  const wasSecret = Boolean(draw?.audience || draw?.backstage);

  useEffect(() => {
    // An undo uncovers an earlier result, which is no news.
    if (!outcome || told.has(draw?.id)) return;
    told.add(draw?.id);
    chime();
    if (wasSecret) return;
    const { lead, headline, instructions = [] } = outcome;
    for (const sentence of [...(lead ? [lead.text] : []), headline, ...instructions]) say(sentence);
  }, [draw?.id]);

  return html`<${Watch} padNow=${padOnScreen} wayOn=${wayOn} heldUp=${heldUp} recent=${recent} wasSecret=${wasSecret}
    onClose=${() => (watching.value = false)}>
    ${outcome && html`<p class="watch-last serif"><${Words} text=${outcome.lead?.text ?? outcome.headline} /></p>`}
  <//>`;
}
