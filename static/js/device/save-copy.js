/** Offering to save a copy of a table on this device, and reminding the player to. */
import { DownloadLink } from "../controls/download-link.js";
import { Icon } from "../controls/index.js";
import { html, useEffect, useState } from "../lib.js";
import { route } from "../router.js";
import { draft, entries, state, tablePath } from "../sync/index.js";
import { ageOfCopy, demos, lastCopy } from "./copies.js";

// Nobody tells Deckhand that an evening is over, so this long with no entry is taken for its end.
const QUIET = 30 * 60_000;
const LOOK_EVERY = 60_000;

export function SaveCopy() {
  const { id, seq } = state();
  const copy = lastCopy(id).value;
  const unsaved = copy ? seq - copy.seq : 0;
  return html`<div class="row save-copy">
    <p class="grow" role="status">
      ${ageOfCopy(id)}.${unsaved > 0 && ` It lacks ${unsaved === 1 ? "the last entry" : `the last ${unsaved} entries`}.`}
    </p>
    <${DownloadLink} primary path=${tablePath("/export")}><${Icon} name="download" />Save a copy<//>
  </div>`;
}

/** At the end of an evening: in the review, and on any view once play has stopped for a while. */
export function SaveReminder() {
  const { id, seq } = state();
  const putOff = draft("copy put off", 0);
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), LOOK_EVERY);
    return () => clearInterval(timer);
  }, []);

  const last = entries.value.at(-1);
  const isOver = route.value[2] === "review" || (last && now - Date.parse(last.at) > QUIET);
  const isSafe = seq <= Math.max(putOff.value, lastCopy(id).value?.seq ?? 0) || Object.values(demos.value).includes(id);
  if (!isOver || isSafe) return null;
  const later = () => {
    putOff.value = seq;
  };
  return html`<section class="notice stack save-reminder" aria-label="Save a copy">
    <div class="row nowrap">
      <strong class="grow">This table is only on this device.</strong>
      <button type="button" class="quiet square" aria-label="Not now" onClick=${later}><${Icon} name="close" /></button>
    </div>
    <${SaveCopy} />
  </section>`;
}
