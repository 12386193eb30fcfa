/** The story of the table, newest first. */
import { Choice, Icon, toastError } from "../controls/index.js";
import { dayOf } from "../controls/times.js";
import { html, useState } from "../lib.js";
import { outcomeOf } from "../results/entry.js";
import { NoteDialog } from "../results/result.js";
import { entries, hasEarlier, loadEarlier, state } from "../sync/index.js";
import { LogEntry } from "./log-entry.js";

/** @import { Entry } from "../types.js" */

/** @type {Record<string, (entry: Entry) => boolean>} */
const FILTERS = {
  All: () => true,
  Draws: (entry) => entry.kind !== "secret" && entry.kind !== "amend" && outcomeOf(entry).hands?.length > 0,
  Notes: (entry) => entry.kind === "note",
};

export function Log() {
  const [writing, setWriting] = useState(false);
  const [filter, setFilter] = useState("All");
  // An evening's prep is many secrets in a row, which one line stands for.
  const distinct = entries.value.filter(({ kind }, at, all) => kind !== "secret" || all[at + 1]?.kind !== "secret");
  const shown = distinct.filter(FILTERS[filter]).reverse();
  const days = [...new Set(shown.map(({ at }) => dayOf(at)))];

  return html`<div class="page narrow stack">
    <div class="row">
      <h2 class="grow">Log</h2>
      <a class="button" href="/t/${state().id}/review"><${Icon} name="review" />Review</a>
      <button type="button" class="primary" onClick=${() => setWriting(true)}><${Icon} name="note" />Add a note</button>
    </div>
    <${Choice} label="Show" hideLabel value=${filter} onChange=${setFilter}
      options=${Object.keys(FILTERS).map((name) => ({ value: name, name }))} />
    ${days.map(
      (day) => html`<section class="stack" key=${day}>
        <h3 class="divider">${day}</h3>
        <ol class="column bare-list">
          ${shown.filter(({ at }) => dayOf(at) === day).map((entry) => html`<${LogEntry} key=${entry.seq} entry=${entry} />`)}
        </ol>
      </section>`,
    )}
    ${!shown.length && !hasEarlier.value && html`<p class="empty">Nothing here yet.</p>`}
    ${hasEarlier.value && html`<button type="button" onClick=${() => loadEarlier().catch(toastError)}>Show earlier entries</button>`}
    ${writing && html`<${NoteDialog} onClose=${() => setWriting(false)} />`}
  </div>`;
}
