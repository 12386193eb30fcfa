/** What only the Dealer does in play: call for checks, start fights, call a rest and turn up events. */
import { HandEntry, NO_CARDS } from "../../../cards/hand-entry.js";
import { isActive, traitsOf } from "../../../characters/traits.js";
import { callFor } from "../../../contest/calling.js";
import { act, Choice, Dialog, Icon, Refusal, toggled, useSender } from "../../../controls/index.js";
import { StartFight } from "../../../fight/index.js";
import { lazy } from "../../../lazy.js";
import { html, useLayoutEffect, useSignal, useState } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { allCharacters, characters, charactersOnStage, drawerOptions, sheetOf } from "../drawers.js";
import { TargetPicker } from "./pickers.js";

/** @import { Entry } from "../../../types.js" */
/** @typedef {{onDone: () => void, onClose: () => void}} Props */

const NewCharacter = lazy(() => import("../characters/editor.js"), "NewCharacter");
const HealthDialog = lazy(() => import("../characters/health.js"), "HealthDialog");

/** A list of buttons, in a dialog if there is an `onClose`.
 * @param {{onDealt: () => void, onClose: (() => void) | null}} props */
export function DealerTools({ onDealt, onClose }) {
  const [opened, setOpened] = useState("");
  const players = charactersOnStage(({ npc }) => !npc);
  const hasHealth = Object.values(characters()).some(({ health }) => health !== undefined);
  const needsRest = allCharacters()
    .flatMap(traitsOf)
    .some(([, trait]) => trait.lasts === "rest" && isActive(trait));

  // On a phone, a fight that starts must not stay behind this list.
  const [wasFighting] = useState(Boolean(state().fight));
  useLayoutEffect(() => void (state().fight && !wasFighting && onClose?.()), [state().fight]);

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
    <${StartFight} />
    ${hasHealth && opener("health", "warning", "Damage or heal")}
    ${state().decks.event && opener("event", "decks", "Draw an event")}
    ${opener("character", "plus", "Add a character")}
    ${needsRest && html`<button type="button" onClick=${async () => (await act({ kind: "rest" })) && close()}><${Icon} name="home" />Rest</button>`}
  </div>`;

  return html`
    ${onClose ? !opened && html`<${Dialog} title="The Dealer" onClose=${onClose}>${list}<//>` : list}
    ${opened === "call" && html`<${CallDialog} players=${players} onDone=${done} onClose=${close} />`}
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
  const [target, setTarget] = useState(/** @type {number | null} */ (null));
  const skills = [...new Set(players.flatMap((who) => sheetOf(who)?.skills.map(({ name }) => name) ?? []))];

  async function call() {
    setBusy(true);
    for (const character of called) {
      const knowsIt = sheetOf(character)?.skills.some(({ name }) => name === skill);
      const a = { character, skill: knowsIt ? skill : undefined };
      await callFor({ kind: "check", a, target, label: (!knowsIt && skill) || undefined });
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
    <span class="label">Target${target === null ? ", if you want to say" : `: ${target}`}</span>
    <${TargetPicker} hideLabel value=${target} onChange=${(/** @type {number} */ chosen) => setTarget(chosen === target ? null : chosen)} />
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
