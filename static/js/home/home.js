/** The first page: go back to a table, or start one. */
import { Card } from "../cards/card.js";
import { Choice, Form, Icon, Problem, TextField, useAttempt } from "../controls/index.js";
import { ageOfCopy, demos } from "../device/copies.js";
import { startEngine } from "../device/engine.js";
import { StorageWarning } from "../device/persistence.js";
import { isOnDevice } from "../device/place.js";
import { EngineProgress } from "../device/progress.js";
import { listStoredTables } from "../device/tables.js";
import { ThemeChoice } from "../frame/theme.js";
import { html, useEffect, useState } from "../lib.js";
import { go, hasServer } from "../router.js";
import { createTable, loadGames, newId, recallTables, remembered, request } from "../sync/index.js";
import { DemoEvenings } from "./demo-evenings.js";
import { ImportTable } from "./import-table.js";

/** @import { Action, GameInfo } from "../types.js" */
/** A ready-made start: its `action` is a new table's first. @typedef {{name: string, blurb: string, action: Action}} Preset */

const PLACES = [
  { value: false, name: "On the server" },
  { value: true, name: "On this device" },
];

export function Home() {
  const [onDevice, setOnDevice] = useState(!hasServer);
  const [games, setGames] = useState(/** @type {GameInfo[]} */ ([]));
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    document.title = "Deckhand";
    attempt(() => loadGames().then(setGames));
    // With no server, the list stays as it is.
    if (hasServer) recallTables().catch(() => {});
    // Where storage is blocked, starting a table says so.
    listStoredTables().catch(() => {});
  }, []);
  useEffect(() => void (onDevice && startEngine()), [onDevice]);

  return html`<div class="home">
    <header class="hero on-felt">
      <div class="hero-fan" aria-hidden="true">${["10C", "JD", "AS", "QH", "RJ"].map((code) => html`<${Card} code=${code} />`)}</div>
      <h1>Deckhand</h1>
      <p>You draw the cards. It keeps the score, the deck and the story.</p>
    </header>
    <main class="home-main column">
      ${remembered.value.length > 0 && html`<${YourTables} games=${games} />`}
      ${hasServer && html`<a class="button" href="/t/join"><${Icon} name="characters" />Join a table</a>`}
      <section class="panel stack" aria-labelledby="new-table">
        <h2 id="new-table">Start a table</h2>
        ${hasServer && html`<${Choice} label="Where it is kept" hideLabel options=${PLACES} value=${onDevice} onChange=${setOnDevice} />`}
        <p class="muted">${aboutPlace(onDevice)}</p>
        ${problem ? html`<${Problem} text=${problem} />` : html`<${NewTable} games=${games} onDevice=${onDevice} />`}
        <${ImportTable} onDevice=${onDevice} />
      </section>
      <${DemoEvenings} games=${games} />
      <${ThemeChoice} />
    </main>
  </div>`;
}

/** @param {boolean} onDevice */
function aboutPlace(onDevice) {
  if (!onDevice) return "Players join on their own phones.";
  const opensAlone = hasServer ? navigator.serviceWorker?.controller : isSecureContext;
  const network = opensAlone ? "with no network" : "but opening Deckhand at this address still takes the network";
  return `This device runs the whole table, ${network}.`;
}

/** @param {string} id */
function placeOf(id) {
  if (!isOnDevice(id)) return "On the server";
  return `On this device · ${Object.values(demos.value).includes(id) ? "A demo" : ageOfCopy(id)}`;
}

/** @param {{games: GameInfo[]}} props */
function YourTables({ games }) {
  const day = (/** @type {string} */ time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
  /** @param {(typeof remembered.value)[number]} table */
  const link = (table) => html`<a class="button list-link" href="/t/${table.id}">
    <span class="grow">
      <strong class="serif"><bdi>${table.name}</bdi></strong>
      <small>${[games.find(({ key }) => key === table.game)?.name, day(table.opened)].filter(Boolean).join(" · ")}</small>
      <small class="place">${placeOf(table.id)}</small>
    </span>
    <${Icon} name="next" />
  </a>`;
  const archived = remembered.value.filter((table) => table.archived);
  return html`<section class="stack" aria-labelledby="your-tables">
    <h2 id="your-tables">Your tables</h2>
    ${remembered.value.filter((table) => !table.archived).map(link)}
    ${archived.length > 0 && html`<details><summary>Archived</summary><div class="stack">${archived.map(link)}</div></details>`}
    ${remembered.value.some(({ id, archived }) => isOnDevice(id) && !archived) && html`<${StorageWarning} />`}
  </section>`;
}

/** @param {{games: GameInfo[], onDevice: boolean}} props */
function NewTable({ games, onDevice }) {
  const [name, setName] = useState("");
  const [{ key: picked, preset }, setPicked] = useState(/** @type {{key?: string, preset?: Preset}} */ ({}));
  const { attempt, busy, problem } = useAttempt();
  const game = picked || games[0]?.key;
  const suggested = `${new Date().toLocaleDateString("en", { weekday: "long" })} night`;

  async function create() {
    const id = await createTable(name.trim() || suggested, game, onDevice);
    if (preset) await request(`/api/tables/${id}/entries`, { body: { id: newId(), ...preset.action } });
    go(`/t/${id}`);
  }

  /** A game's presets stand under it, and choose it too.
   * @param {string} key @param {{name: string, blurb: string}} _ @param {Preset} [each] */
  const option = (key, { name, blurb }, each) =>
    html`<button type="button" class="option" aria-pressed=${key === game && each === preset}
      onClick=${() => setPicked({ key, preset: each })}><strong class="serif">${name}</strong><small>${blurb}</small></button>`;

  return html`<${Form} onSubmit=${() => attempt(create)}>
    <${TextField} label="Table name" value=${name} onChange=${setName} placeholder=${suggested} maxlength="80" />
    <div class="field" role="group" aria-label="Game">
      <span class="label" aria-hidden="true">Game</span>
      ${games.map(({ key, facts: { presets }, ...info }) => {
        const ready = presets?.map((/** @type {Preset} */ each) => option(key, each, each));
        return html`${option(key, info)}${ready && html`<div class="button-grid presets">${ready}</div>`}`;
      })}
    </div>
    <div class="start stack">
      <${Problem} text=${problem} />
      ${onDevice && html`<${EngineProgress} waits stays />`}
      <button class="primary large" disabled=${busy || !game}>Start playing</button>
    </div>
  <//>`;
}
