/** The first page: go back to a table, or start one. */
import { Card } from "../cards/card.js";
import { Form, Icon, Problem, TextField, useAttempt } from "../controls/index.js";
import { ThemeChoice } from "../frame/theme.js";
import { html, useEffect, useState } from "../lib.js";
import { go } from "../router.js";
import { createTable, loadGames, recallTables, remembered } from "../sync/index.js";
import { ImportTable } from "./import-table.js";

/** @import { GameInfo } from "../types.js" */

export function Home() {
  const [games, setGames] = useState(/** @type {GameInfo[]} */ ([]));
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    document.title = "Deckhand";
    attempt(() => loadGames().then(setGames));
    // With no server, the list stays as it is.
    recallTables().catch(() => {});
  }, []);

  return html`<div class="home">
    <header class="hero on-felt">
      <div class="hero-fan" aria-hidden="true">${["10C", "JD", "AS", "QH", "RJ"].map((code) => html`<${Card} code=${code} />`)}</div>
      <h1>Deckhand</h1>
      <p>You draw the cards. It keeps the score, the deck and the story.</p>
    </header>
    <main class="home-main column">
      ${remembered.value.length > 0 && html`<${YourTables} games=${games} />`}
      <a class="button" href="/t/join"><${Icon} name="characters" />Join a table</a>
      <section class="panel stack" aria-labelledby="new-table">
        <h2 id="new-table">Start a table</h2>
        ${problem ? html`<${Problem} text=${problem} />` : html`<${NewTable} games=${games} />`}
      </section>
      <div class="row fill"><${ImportTable} /></div>
      <${ThemeChoice} />
    </main>
  </div>`;
}

/** @param {{games: GameInfo[]}} props */
function YourTables({ games }) {
  const day = (/** @type {string} */ time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
  /** @param {(typeof remembered.value)[number]} table */
  const link = (table) => html`<a class="button list-link" href="/t/${table.id}">
    <span class="grow">
      <strong class="serif"><bdi>${table.name}</bdi></strong>
      <small>${[games.find(({ key }) => key === table.game)?.name, day(table.opened)].filter(Boolean).join(" · ")}</small>
    </span>
    <${Icon} name="next" />
  </a>`;
  const archived = remembered.value.filter((table) => table.archived);
  return html`<section class="stack" aria-labelledby="your-tables">
    <h2 id="your-tables">Your tables</h2>
    ${remembered.value.filter((table) => !table.archived).map(link)}
    ${archived.length > 0 && html`<details><summary>Archived</summary><div class="stack">${archived.map(link)}</div></details>`}
  </section>`;
}

/** @param {{games: GameInfo[]}} props */
function NewTable({ games }) {
  const [name, setName] = useState("");
  const [picked, setPicked] = useState("");
  const { attempt, busy, problem } = useAttempt();
  const game = picked || games[0]?.key;
  const suggested = `${new Date().toLocaleDateString("en", { weekday: "long" })} night`;
  const start = () => attempt(async () => go(`/t/${await createTable(name.trim() || suggested, game)}`));

  return html`<${Form} onSubmit=${start}>
    <${TextField} label="Table name" value=${name} onChange=${setName} placeholder=${suggested} maxlength="80" />
    <div class="field" role="group" aria-label="Game">
      <span class="label" aria-hidden="true">Game</span>
      ${games.map(
        (each) => html`<button type="button" class="option" aria-pressed=${each.key === game}
          onClick=${() => setPicked(each.key)}>
          <strong class="serif">${each.name}</strong><small>${each.blurb}</small>
        </button>`,
      )}
    </div>
    <${Problem} text=${problem} />
    <button class="primary large" disabled=${busy || !game}>Start playing</button>
  <//>`;
}
