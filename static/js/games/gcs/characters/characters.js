/** The Characters view: everyone's sheet at a glance. */
import { NoteText } from "../../../cards/card.js";
import { counted } from "../../../cards/codes.js";
import { afterQueued } from "../../../characters/counters.js";
import { isNewcomer } from "../../../characters/newcomer.js";
import { CharactersPage, CharacterTile, Pills, Stats } from "../../../characters/page.js";
import { act, figure, Icon, Meter, Stepper, signed } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useEffect, useState } from "../../../lib.js";
import { isCorrection, latestEntry } from "../../../results/entry.js";
import { OpenQuestions } from "../../../results/result.js";
import { go } from "../../../router.js";
import { setter } from "../../../stored.js";
import { draft, isGm, mayPlay, state } from "../../../sync/index.js";
import { drawAs } from "../play/drafts.js";
import { characters } from "../sides.js";
import { Creation } from "./creation.js";
import { EditSheet } from "./sheet-fields.js";

export function Characters() {
  const [creating, setCreating] = useState(isNewcomer);
  const latest = latestEntry((entry) => !isCorrection(entry) && entry.author.device === state().you.device);

  return html`<${CharactersPage} Tile=${Character} onNew=${() => setCreating(true)}
    empty="You can play without one. With one, Deckhand knows how many cards to expect, shows the odds and keeps life points.">
    ${latest?.kind === "character" && html`<${OpenQuestions} entry=${latest} />`}
    ${creating && html`<${Creation} onClose=${() => setCreating(false)} />`}
  <//>`;
}

/** @param {string} id */
function goAndDraw(id) {
  drawAs(id);
  go(`/t/${state().id}`);
}

/** @param {{id: string}} props */
function Character({ id }) {
  const [editing, setEditing] = useState(false);
  const { background, abilities, skills, life, max_life = life, castings = 0 } = characters()[id];
  const abilityNames = /** @type {string[]} */ (game().info.facts.abilities).filter((name) => name in abilities);
  const actions = html`<button type="button" onClick=${() => goAndDraw(id)}><${Icon} name="play" />Draw</button>
    <button type="button" onClick=${() => setEditing(true)}><${Icon} name="edit" />Edit</button>
    ${isGm() && html`<button type="button" onClick=${() => act({ kind: "rest", character: id })}>Rest</button>`}`;

  return html`<${CharacterTile} id=${id} about=${background && html`<${NoteText} text=${background} />`} actions=${actions}>
    ${life !== undefined && html`<${Life} id=${id} life=${life} most=${max_life} />`}
    <${Stats} stats=${abilityNames.map((name) => ({ name, value: abilities[name] }))} />
    <${Pills} label="Skills" items=${Object.entries(skills).map(([name, value]) => ({ name, value }))} />
    ${castings > 0 && html`<p class="muted">${counted(castings, "casting")} since the last rest</p>`}
    ${editing && html`<${EditSheet} id=${id} onClose=${() => setEditing(false)} />`}
  <//>`;
}

/** Taps add up to one change, so that seven points of healing are one line in the log.
 * Leaving the view applies them, since the next draw would otherwise use the old life.
 * @param {{id: string, life: number, most: number}} props */
function Life({ id, life: recorded, most }) {
  const life = afterQueued(recorded, { kind: "adjust", character: id, counter: "life" }, most);
  const stepped = draft(`life:${id}`, /** @type {number | "full"} */ (0));
  const setAmount = setter(stepped);
  const amount = stepped.value === "full" ? most - life : stepped.value;

  /** @param {{quiet: boolean}} options */
  function apply(options) {
    const chosen = stepped.value;
    setAmount(0);
    if (!chosen || !(id in characters()) || !mayPlay(id)) return;
    const change = chosen === "full" ? { to_full: true } : { amount: chosen };
    act({ kind: "adjust", character: id, counter: "life", ...change }, options);
  }

  useEffect(() => () => void (stepped.value && apply({ quiet: false })), []);

  return html`<div class="column">
    ${
      mayPlay(id)
        ? html`<${Stepper} label="Life points" hint="of ${most}" value=${life + amount} format=${figure} min=${-999} max=${999}
          onChange=${(/** @type {number} */ value) => setAmount(value - life)} />`
        : html`<p>Life points: <strong>${figure(life)}</strong> of ${most}</p>`
    }
    <${Meter} label="Life points" value=${life + amount} max=${most} />
    ${
      amount !== 0 &&
      html`<div class="row fill">
        <button type="button" onClick=${() => setAmount(0)}>Cancel</button>
        ${amount > 0 && life + amount < most && html`<button type="button" onClick=${() => setAmount("full")}>To full</button>`}
        <button type="button" class="primary" onClick=${() => apply({ quiet: true })}>Apply ${signed(amount)}</button>
      </div>`
    }
  </div>`;
}
