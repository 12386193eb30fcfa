/** The demo's evenings, each played on this device when it is first opened. */
import { Icon, Problem, useAttempt } from "../controls/index.js";
import { EngineProgress } from "../device/progress.js";
import { demoTable } from "../device/tables.js";
import { html, useState } from "../lib.js";
import { go } from "../router.js";

/** @param {{games: import("../types.js").GameInfo[]}} props */
export function DemoEvenings({ games }) {
  const { attempt, busy, problem } = useAttempt();
  const [chosen, setChosen] = useState("");
  const played = games.filter((game) => Reflect.get(game, "has_demo"));
  if (!played.length) return null;

  /** @param {string} game */
  function open(game) {
    setChosen(game);
    attempt(async () => go(`/t/${await demoTable(game)}/review`));
  }

  return html`<details class="demo-evenings">
    <summary>Look round a played evening</summary>
    <div class="stack">
      ${played.map(
        ({ key, name }) => html`<button type="button" class="list-link" disabled=${busy} onClick=${() => open(key)}>
          <span class="grow">
            <strong class="serif">${name}</strong>
            <small>${busy && key === chosen ? "Dealing the cards…" : "A demo, kept on this device"}</small>
          </span>
          <${Icon} name="next" />
        </button>`,
      )}
      ${busy && html`<${EngineProgress} />`}<${Problem} text=${problem} />
    </div>
  </details>`;
}
