/** Everything that happened in a session, in order, with filters. */
import { Icon } from "../controls/index.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../lib.js";
import { NoteDialog } from "../results/result.js";
import { keep } from "../router.js";
import { titleOf } from "./links.js";
import { MomentRow } from "./moment.js";

/** @import { Moment, Review } from "./types.js" */

// A long session is drawn this many moments at a time, as it is scrolled.
const BATCH = 30;

/** @type {Record<string, (moment: Moment) => boolean>} */
const KINDS = {
  Draws: ({ group }) => group === "draw",
  Notes: ({ group, notes }) => group === "note" || notes.length > 0,
  Starred: ({ starred }) => starred,
  "Rare draws": ({ hands }) => hands.some(({ highlight }) => highlight),
  Sheets: ({ group }) => group === "character",
  Decks: ({ group }) => group === "deck",
  Corrected: ({ corrections }) => corrections.some(({ kind }) => kind !== "reveal"),
  Secrets: ({ has_secret, kind }) => has_secret || kind === "secret",
};

const UNFILTERED = { character: "", kind: "", scene: "" };
/** Each session's last filters, for a return by way of the tabs. @type {Map<string, typeof UNFILTERED>} */
const lastFilters = new Map();

/** `seq` is the entry to scroll to, if any. @param {{review: Review, seq: number}} props */
export function Timeline({ review: { moments, scenes, names, session }, seq }) {
  /** @type {{filters?: typeof UNFILTERED, limit?: number, scrolled?: number}} */
  const kept = history.state ?? {};
  const [filters, setFilters] = useState(kept.filters ?? ((!seq && lastFilters.get(session.id)) || UNFILTERED));
  const [writing, setWriting] = useState(false);
  const chosen = moments.filter(
    (moment) =>
      (!filters.character || moment.characters.includes(filters.character)) &&
      (!filters.kind || KINDS[filters.kind](moment)) &&
      (!filters.scene || String(moment.scene) === filters.scene),
  );
  const soughtAt = moments.findIndex((moment) => moment.seq === seq);
  const [limit, setLimit] = useState(kept.limit ?? BATCH + Math.max(0, soughtAt));
  // As in the log, one line stands for a run of secrets.
  const shown = chosen.slice(0, limit).filter(({ kind }, at) => kind !== "secret" || chosen[at - 1]?.kind !== "secret");
  const sceneNames = new Map(scenes.map((scene) => [scene.seq, scene.name]));
  const filter = (/** @type {keyof filters} */ name) => ({
    value: filters[name],
    onChange: (/** @type {string} */ value) => setFilters({ ...filters, [name]: value }),
  });
  useLayoutEffect(() => {
    keep({ filters, limit });
    lastFilters.set(session.id, filters);
  }, [filters, limit]);
  useEffect(() => {
    if (kept.scrolled !== undefined) scrollTo(0, kept.scrolled);
    else document.querySelector(".moment.sought")?.scrollIntoView({ block: "center" });
  }, []);
  const newest = scenes.at(-1);
  const isJustBegun = newest && !moments.some((moment) => moment.scene === newest.seq);

  return html`<div class="timeline" onClick=${() => keep({ scrolled: scrollY })}>
    <div class="filters" role="group" aria-label="Filters">
      <${Filter} label="Character" all="Everyone" options=${Object.entries(names)} ...${filter("character")} />
      <${Filter} label="Kind" all="Everything" ...${filter("kind")}
        options=${Object.keys(KINDS).map((kind) => [kind, kind])} />
      <${Filter} label="Scene" all="All scenes" options=${[...sceneNames]} ...${filter("scene")} />
    </div>
    <div class="stack">
      ${runsOf(shown).map(
        (run) => html`<section class="stack" key=${run[0].seq}>
          ${run[0].scene !== null && html`<h3 class="divider"><bdi>${sceneNames.get(run[0].scene)}</bdi></h3>`}
          <ol class="column bare-list">
            ${run.map(
              (moment) =>
                html`<${MomentRow} key=${moment.seq} moment=${moment} session=${session} sought=${moment.seq === seq} />`,
            )}
          </ol>
        </section>`,
      )}
      ${isJustBegun && chosen.length <= limit && html`<h3 class="divider"><bdi>${newest.name}</bdi></h3>`}
      ${!chosen.length && html`<p class="empty muted" role="status">Nothing in this session fits.</p>`}
      ${
        chosen.length > limit
          ? html`<${More} key=${limit} onReached=${() => setLimit(limit + BATCH)} />`
          : html`<button type="button" onClick=${() => setWriting(true)}><${Icon} name="note" />Add a note on this session</button>`
      }
    </div>
    ${
      writing &&
      html`<${NoteDialog} about=${{ id: session.id, outcome: { headline: titleOf(session) } }} onClose=${() => setWriting(false)} />`
    }
  </div>`;
}

/** Neighbours of the same scene. @param {Moment[]} moments */
function runsOf(moments) {
  /** @type {Moment[][]} */
  const runs = [];
  for (const [index, moment] of moments.entries()) {
    if (index === 0 || moment.scene !== moments[index - 1].scene) runs.push([]);
    runs[runs.length - 1].push(moment);
  }
  return runs;
}

/**
 * @param {{label: string, all: string, options: [string | number, string][], value: string,
 *   onChange: (value: string) => void}} props
 */
function Filter({ label, all, options, value, onChange }) {
  if (!options.length) return null;
  return html`<label class="field">
    <span class="label">${label}</span>
    <select value=${value} onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => onChange(event.currentTarget.value)}>
      <option value="">${all}</option>
      ${options.map(([key, name]) => html`<option value=${key}>${name}</option>`)}
    </select>
  </label>`;
}

/** Calls `onReached` when it is tapped, or scrolled near the screen. @param {{onReached: () => void}} props */
function More({ onReached }) {
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && onReached(), {
      rootMargin: "800px",
    });
    if (button.current) watcher.observe(button.current);
    return () => watcher.disconnect();
  }, []);
  return html`<button type="button" ref=${button} onClick=${onReached}>Show more</button>`;
}
