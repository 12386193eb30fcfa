/** The Play view: one of the table's parts at a time. */
import { nextCall } from "../../../contest/stage.js";
import { Choice, Icon, useWide } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useLayoutEffect, useState } from "../../../lib.js";
import { setter } from "../../../stored.js";
import { isGm, state } from "../../../sync/index.js";
import { chosenMode, parts } from "../table.js";
import { Drawing } from "./drawing.js";

export const SetUp = lazy(() => import("../set-up/set-up.js"), "SetUp");
const KeepPrompts = lazy(() => import("../../../decks/prompts.js"), "KeepPrompts", { optional: true });
const HandNews = lazy(() => import("./hand-news.js"), "HandNews", { optional: true });

const MODES = [
  { value: "initiative", name: "Initiative", View: lazy(() => import("./initiative.js"), "Initiative") },
  { value: "flips", name: "Flip", View: lazy(() => import("./flips.js"), "Flips") },
  { value: "hands", name: "Hands", View: lazy(() => import("./hands.js"), "Hands") },
  { value: "prompts", name: "Journal", View: lazy(() => import("./journal.js"), "Journal") },
  { value: "cards", name: "Cards", View: Drawing },
];

export function Play() {
  const [settingUp, setSettingUp] = useState(false);
  const wide = useWide();
  const { fight, calls, decks } = state();
  /** @type {Record<string, unknown>} */
  const inUse = { cards: true, initiative: fight, flips: Object.keys(calls).length };
  const modes = MODES.filter(({ value }) => parts()[value] || inUse[value]);
  const { value, View } = modes.find((mode) => mode.value === chosenMode().value) ?? modes[0];
  const choose = setter(chosenMode());
  const [call, isFighting] = [nextCall(), Boolean(fight)];
  useLayoutEffect(() => void (isFighting && !isGm() && choose("initiative")), [isFighting]);
  useLayoutEffect(() => void (call && choose("flips")), [call]);

  return html`${
    (modes.length > 1 || (wide && isGm())) &&
    html`<div class="modes row nowrap">
      ${modes.length > 1 && html`<${Choice} label="What to play" hideLabel options=${modes} value=${value} onChange=${choose} />`}
      ${modes.length === 1 && html`<p class="muted">Hands, initiative, flips and prompts are switched off.</p>`}
      ${
        isGm() &&
        html`<button type="button" class="quiet ${wide ? "" : "square"}" onClick=${() => setSettingUp(true)}>
          <${Icon} name="settings" /><span class=${wide ? "" : "sr-only"}>Game set-up</span>
        </button>`
      }
    </div>`
  }
    ${parts().hands && html`<${HandNews} showsHands=${value === "hands"} />`}
    <${View} key=${value} />
    ${Object.entries(decks).map(([id, deck]) => deck.prompt_count && html`<${KeepPrompts} key=${id} deck=${id} />`)}
    ${settingUp && html`<${SetUp} onClose=${() => setSettingUp(false)} />`}`;
}
