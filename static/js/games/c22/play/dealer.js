/** What only the Dealer does in play: call for checks, run encounters and turn up events. */
import { HandEntry, NO_CARDS } from "../../../cards/hand-entry.js";
import { callFor } from "../../../contest/calling.js";
import { act, Choice, Dialog, Icon, NumberGrid, Refusal, toggled, useSender } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useSignal, useState } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { allCharacters, characters, drawerOptions, inEncounter, sheetOf } from "../drawers.js";
import { targetDraft } from "./drafts.js";
import { COMMON_TARGETS } from "./pickers.js";

/** @import { Entry } from "../../../types.js" */
/** @typedef {{onDone: () => void, onClose: () => void}} Props */

const NewCharacter = lazy(() => import("../characters/editor.js"), "NewCharacter");
const HealthDialog = lazy(() => import("../characters/health.js"), "HealthDialog");

/** A list of buttons, in a dialog if there is an `onClose`.
 * @param {{onDealt: () => void, onClose: (() => void) | null}} props */
export function DealerTools({ onDealt, onClose }) {
  const [opened, setOpened] = useState("");
  const players = allCharacters(({ npc }) => !npc);
  const hasHealth = Object.values(characters()).some(({ health }) => health !== undefined);

  function close() {
    setOpened("");
    onClose?.();
  }

  function done() {
    close();
    onDealt();
  }

  /** @param {string} name @param {string} icon @param {string} label */
  const opener = (name, icon, label) =>
    html`<button type="button" onClick=${() => setOpened(name)}><${Icon} name=${icon} />${label}</button>`;

  const list = html`<div class="c22-tools">
    ${players.length > 0 && opener("call", "characters", "Call for a check")}
    ${
      inEncounter()
        ? html`<button type="button" onClick=${async () => (await act({ kind: "end_encounter" })) && done()}>
            <${Icon} name="close" />End the encounter
          </button>`
        : opener("encounter", "play", "Start an encounter")
    }
    ${hasHealth && opener("health", "warning", "Damage or heal")}
    ${state().decks.event && opener("event", "decks", "Draw an event")}
    ${opener("character", "plus", "Add a character")}
  </div>`;

  return html`
    ${onClose ? !opened && html`<${Dialog} title="The Dealer" onClose=${onClose}>${list}<//>` : list}
    ${opened === "call" && html`<${CallDialog} players=${players} onDone=${done} onClose=${close} />`}
    ${opened === "encounter" && html`<${EncounterDialog} onDone=${done} onClose=${close} />`}
    ${opened === "health" && html`<${HealthDialog} onClose=${close} />`}
    ${opened === "event" && html`<${EventDialog} onDone=${close} onClose=${close} />`}
    ${opened === "character" && html`<${NewCharacter} onClose=${close} />`}
  `;
}

/** @param {Props & {players: string[]}} props */
function CallDialog({ players, onDone, onClose }) {
  const [called, setCalled] = useState(players.length === 1 ? players : []);
  const [skill, setSkill] = useState("");
  const [busy, setBusy] = useState(false);
  const target = targetDraft();
  const skills = [...new Set(players.flatMap((who) => sheetOf(who)?.skills.map(({ name }) => name) ?? []))];

  async function call() {
    setBusy(true);
    for (const character of called) {
      const knowsIt = sheetOf(character)?.skills.some(({ name }) => name === skill);
      const a = { character, skill: knowsIt ? skill : undefined };
      await callFor({ kind: "check", a, target: target.value, label: (!knowsIt && skill) || undefined });
    }
    onDone();
  }

  const footer = html`<button type="button" class="primary" disabled=${!called.length || busy} onClick=${call}>Call for it</button>`;
  return html`<${Dialog} title="Call for a check" onClose=${onClose} footer=${footer}>
    <${Choice} label="Who" chips options=${drawerOptions(players)} value=${called} onChange=${(/** @type {string} */ who) => setCalled(toggled(called, who))}>
      ${players.length > 1 && html`<button type="button" class="quiet" onClick=${() => setCalled(players)}>Everyone</button>`}
    <//>
    ${
      skills.length > 0 &&
      html`<${Choice} label="Skill" chips value=${skill} onChange=${setSkill}
        options=${[{ value: "", name: "Their choice" }, ...skills.map((value) => ({ value, name: value }))]} />`
    }
    <span class="label">Target${target.value === null ? ", if you want to say" : `: ${target.value}`}</span>
    <${NumberGrid} label="Target" hideLabel values=${COMMON_TARGETS} value=${target.value} onChange=${(
      /** @type {number} */ chosen,
    ) => {
      target.value = chosen === target.value ? null : chosen;
    }} />
  <//>`;
}

/** Everyone on their feet is in it, unless the Dealer taps them out. @param {Props} props */
function EncounterDialog({ onDone, onClose }) {
  const [left, setLeft] = useState(allCharacters(({ npc, condition }) => npc && condition));
  const [adding, setAdding] = useState(false);
  const sender = useSender(onDone);
  const fighting = allCharacters().filter((who) => !left.includes(who));
  const group = (/** @type {string} */ label, /** @type {boolean} */ dealers) => {
    const members = allCharacters(({ npc }) => npc === dealers);
    return html`<${Choice} label=${label} chips options=${drawerOptions(members)} value=${fighting}
      onChange=${(/** @type {string} */ who) => setLeft(toggled(left, who))}>
      ${dealers && html`<button type="button" onClick=${() => setAdding(true)}><${Icon} name="plus" />Add a foe</button>`}
      ${!dealers && !members.length && html`<p class="muted">None yet: add them under Characters.</p>`}
    <//>`;
  };
  const footer = html`<button type="button" class="primary" disabled=${!fighting.length}
    onClick=${() => sender.send({ kind: "start_encounter", characters: fighting })}>Draw for initiative</button>`;

  return html`<${Dialog} title="Who is in it?" onClose=${onClose} footer=${footer}>
    ${group("Players", false)}${group("The Dealer's", true)}
    <${Refusal} sender=${sender} />
    ${adding && html`<${NewCharacter} dealer onClose=${() => setAdding(false)} />`}
  <//>`;
}

/** @param {{onDone: (entry: Entry | null) => void, onClose: () => void}} props */
export function EventDialog({ onDone, onClose }) {
  const held = useSignal(NO_CARDS);
  const sender = useSender(onDone);
  return html`<${Dialog} title="Draw an event" onClose=${onClose} wide>
    <${HandEntry} hands=${[{ name: "Event Deck", expected: 1, deck: "event" }]} held=${held} busy=${sender.busy}
      onComplete=${(/** @type {string[][]} */ [cards]) => sender.send({ kind: "event", cards })}>
      <${Refusal} sender=${sender} />
    <//>
  <//>`;
}
