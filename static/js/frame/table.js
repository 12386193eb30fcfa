/** The frame around an open table: its header, its views and its tabs. */
import { Words } from "../cards/card.js";
import { watching } from "../cards/watched.js";
import { nextCall } from "../contest/stage.js";
import { act, Icon, messageOf } from "../controls/index.js";
import { isOnDevice } from "../device/place.js";
import { game, loadGame } from "../game.js";
import { lazy, loadAhead, Reload } from "../lazy.js";
import { html, useEffect, useErrorBoundary, useState } from "../lib.js";
import { EngineProgress, SaveReminder } from "../on-demand.js";
import { Resume } from "../review/resume.js";
import { go, route } from "../router.js";
import { dropStored } from "../stored.js";
import {
  ApiError,
  differences,
  entries,
  forget,
  openTable,
  outbox,
  remembered,
  state,
  trouble,
} from "../sync/index.js";
import { ConnectionStatus } from "./connection-status.js";

const Decks = lazy(() => import("../decks/decks.js"), "Decks", { styles: ["decks"] });
const Log = lazy(() => import("../log/log.js"), "Log", { styles: ["log"] });
const Review = lazy(() => import("../review/review.js"), "Review", {
  styles: ["log", ...["frame", "story", "timeline", "charts", "rewind"].map((part) => `review/${part}`)],
});
const SharedScreen = lazy(() => import("./shared-screen.js"), "SharedScreen", { styles: ["shared-screen", "order"] });
const Counters = lazy(() => import("../characters/counters.js"), "Counters");
const Pinboard = lazy(() => import("../notes/pinboard.js"), "Pinboard", { optional: true });
const WatchPlay = lazy(() => import("../camera/watch/play.js"), "WatchPlay", { styles: ["watch"] });
const Menu = lazy(() => import("./menu.js"), "Menu");
const Differences = lazy(() => import("./differences.js"), "Differences");

// In milliseconds. A tap starts it sooner.
const LOAD_AHEAD_AFTER = 10_000;

const TABS = [
  { path: "", name: "Play", icon: "play" },
  { path: "characters", name: "Characters", icon: "characters" },
  { path: "decks", name: "Decks", icon: "decks" },
  { path: "log", name: "Log", icon: "log" },
];

/** @param {{id: string}} props */
export function Table({ id }) {
  const [ready, setReady] = useState(false);
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const asDisplay = route.value[2] === "display";
  useEffect(() => {
    setReady(false);
    openTable(id)
      .then(() => loadGame(state().game))
      .then(() => setReady(true), setError);
  }, [id, asDisplay]);
  const name = ready && state().name;
  useEffect(() => {
    if (name) document.title = `${name} · Deckhand`;
  }, [name]);

  const shutOut = ready && trouble.value?.unseated && trouble.value;
  if (error || shutOut) return html`<${NotOpened} id=${id} error=${error || shutOut} />`;
  if (!ready) {
    return html`<main class="empty" aria-busy="true">
      <h1 class="sr-only">Opening the table</h1>${isOnDevice(id) && html`<${EngineProgress} waits />`}
    </main>`;
  }
  return state().you.role === "display" ? html`<${SharedScreen} />` : html`<${Frame} />`;
}

/** @param {{id: string, error: unknown}} props */
function NotOpened({ id, error }) {
  const wasUnseated = remembered.value.some((table) => table.id === id && table.unseated);
  const shutOut = wasUnseated || (error instanceof ApiError && [401, 403, 404].includes(error.status));
  const mayJoin = shutOut && !isOnDevice(id);
  const isWaiting = outbox.value.some((item) => item.table === id);
  function forgetTable() {
    forget(id);
    go("/");
  }
  return html`<main class="empty">
    <h1>${wasUnseated ? "No seat at this table" : "This table did not open"}</h1>
    <p role="alert">${mayJoin ? "This browser has no seat at it, or it is gone. The GM can give you a code." : messageOf(error)}</p>
    ${mayJoin && isWaiting && html`<p>What you entered is kept on this device, and is sent if you join again.</p>`}
    <div class="row">
      ${
        shutOut
          ? html`${mayJoin && html`<a class="button primary" href="/t/join">Join with a code</a>`}
            <button type="button" onClick=${forgetTable}>Forget this table</button>`
          : html`<${Reload} class="primary">Try again<//>`
      }
      <a class="button" href="/">All tables</a>
    </div>
  </main>`;
}

function Frame() {
  const [menuOpen, setMenuOpen] = useState(false);
  const { id, name } = state();
  const view = route.value[2] ?? "";
  useEffect(() => setMenuOpen(false), [route.value]);
  useEffect(() => () => (watching.value = false), [id]);
  useLoadAhead();

  /** @param {(typeof TABS)[number]} tab */
  const link = (tab) =>
    html`<a href="/t/${id}${tab.path && `/${tab.path}`}" aria-current=${tab.path === view ? "page" : undefined}>
      <${Icon} name=${tab.icon} /><span>${tab.name}</span>
    </a>`;

  return html`<div class="frame">
    <header class="bar on-felt">
      <button type="button" class="quiet square" aria-label="Menu" onClick=${() => setMenuOpen(true)}>
        <${Icon} name="menu" />
      </button>
      <h1 class="one-line" dir="auto">${name}</h1>
      <nav class="tabs" aria-label="Views">${TABS.map(link)}</nav>
      <${ConnectionStatus} />
      ${hasNotes() && html`<${Pinboard} />`}
      <${UndoRedo} />
    </header>
    <main class="view column">
      ${isOnDevice(id) ? html`<${SaveReminder} />` : differences(id).value.length > 0 && html`<${Differences} />`}
      <${View} key=${view} view=${view} />${view && html`<${Summons} />`}
      ${!view && state().table.counters && html`<${Counters} inPlay />`}
      ${!view && watching.value && html`<${WatchPlay} />`}
    </main>
    ${menuOpen && html`<${Menu} onClose=${() => setMenuOpen(false)} />`}
  </div>`;
}

/** Waits until the table is in use, so that the first load stays small. It stops while the server is away, since a
 * browser remembers a failed import. */
function useLoadAhead() {
  const isAway = Boolean(trouble.value);
  useEffect(() => {
    if (isAway) return;
    const stopping = new AbortController();
    new Promise((start) => {
      addEventListener("click", start, { once: true });
      setTimeout(start, LOAD_AHEAD_AFTER);
    })
      .then(() => loadAhead(state().game, stopping.signal))
      .catch(() => {});
    return () => stopping.abort();
  }, [isAway]);
}

/** Whether any note may be at hand, or has to leave this device's copy. Until then, that code is not loaded. */
function hasNotes() {
  const { pinned, on_screen } = state().table;
  return pinned || on_screen || entries.value.some(({ kind }) => kind === "note" || kind === "erase");
}

/** @param {{view: string}} props */
function View({ view }) {
  const { Play, Characters } = game().screen;
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (error) return html`<${Broken} error=${error} />`;
  if (view === "characters") return html`<${Characters} />`;
  if (view === "decks") return html`<${Decks} />`;
  if (view === "log") return html`<${Log} />`;
  if (view === "review") return html`<${Review} />`;
  return html`<${Resume} /><${Play} />`;
}

/** Away from Play, a call for cards would go unseen. */
function Summons() {
  const link = html`<a class="button primary" href="/t/${state().id}">The table waits for your draw</a>`;
  return html`<div class="summons" role="status">${(nextCall() || game().screen.isAwaited?.()) && link}</div>`;
}

/** A draft that a view cannot draw would break it again after every reload, so offer to drop the drafts.
 * @param {{error: unknown}} props */
function Broken({ error }) {
  return html`<div class="empty" role="alert">
    <h2>This view could not be drawn</h2>
    <p>Everything in the log is safe. ${messageOf(error)}</p>
    <${Reload} class="primary">Reload<//>
    <${Reload} before=${() => dropStored(`draft:${state().id}:`)}>Drop what was not yet sent, and reload<//>
  </div>`;
}

function UndoRedo() {
  const { undo, redo } = state();
  const [busy, setBusy] = useState(false);

  /** @param {import("../types.js").Undoable | null} [target] */
  async function takeBack(target) {
    if (busy || !target) return;
    setBusy(true);
    await act({ kind: "undo", target: target.id });
    setBusy(false);
  }

  // Redo stands before Undo, so that Undo stays under the finger when Redo appears.
  return html`
    ${
      redo &&
      html`<button type="button" class="quiet square" aria-label="Redo: ${redo.headline}" title="Redo: ${redo.headline}"
        onClick=${() => takeBack(redo)}><${Icon} name="redo" /></button>`
    }
    <button type="button" class="undo" disabled=${!undo} title=${undo?.headline} onClick=${() => takeBack(undo)}>
      <${Icon} name="undo" />
      <span><strong>Undo</strong> <small class="one-line">${undo ? html`<${Words} text=${undo.headline} />` : "Nothing to undo"}</small></span>
    </button>
  `;
}
