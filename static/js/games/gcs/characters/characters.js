/** The Characters view: everyone's sheet at a glance. */
import { counted } from "../../../cards/codes.js";
import { charactersInOrder } from "../../../characters/cast.js";
import { isNewcomer } from "../../../characters/newcomer.js";
import { showOwnPad } from "../../../contest/stage.js";
import { act, figure, Icon, Meter, Stepper, signed } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useState } from "../../../lib.js";
import { isCorrection } from "../../../results/entry.js";
import { latestEntry, OpenQuestions } from "../../../results/result.js";
import { go } from "../../../router.js";
import { isGm, mayPlay, state } from "../../../sync/index.js";
import { contestDraft, severalDraft } from "../play/drafts.js";
import { usualSide } from "../play/habits.js";
import { characters, isDown } from "../sides.js";
import { beginCreation, Creation } from "./creation.js";
import { EditSheet } from "./sheet-fields.js";

/** @import { CharacterSheet } from "../types.js" */

export function Characters() {
  const [creating, setCreating] = useState(isNewcomer);
  /** @param {boolean} npc */
  function begin(npc) {
    beginCreation(npc);
    setCreating(true);
  }
  const latest = latestEntry((entry) => !isCorrection(entry) && entry.author.device === state().you.device);
  const everyone = charactersInOrder().map((id) => /** @type {const} */ ([id, characters()[id]]));

  return html`<div class="page stack">
    <div class="row">
      <h2 class="grow">Characters</h2>
      <button type="button" class="primary" onClick=${() => begin(false)}><${Icon} name="plus" />New character</button>
      ${isGm() && html`<button type="button" onClick=${() => begin(true)}><${Icon} name="plus" />New opponent</button>`}
    </div>
    ${
      !everyone.length &&
      html`<div class="empty">
        <h3>Nobody has a sheet yet</h3>
        <p>You can play without one. With one, Deckhand knows how many cards to expect, shows the odds and keeps life points.</p>
      </div>`
    }
    ${latest?.kind === "character" && html`<${OpenQuestions} entry=${latest} />`}
    <div class="tiles">${everyone.map(([id, sheet]) => html`<${Character} key=${id} id=${id} sheet=${sheet} />`)}</div>
    ${creating && html`<${Creation} onClose=${() => setCreating(false)} />`}
  </div>`;
}

/** @param {string} id */
function playAs(id) {
  const contest = contestDraft().value;
  contestDraft().value = { ...contest, a: usualSide(id), b: contest.b.character === id ? contest.a : contest.b };
  severalDraft().value = false;
  showOwnPad();
  go(`/t/${state().id}`);
}

/** @param {{id: string, sheet: CharacterSheet}} props */
function Character({ id, sheet }) {
  const [editing, setEditing] = useState(false);
  const { name, background, abilities, skills, castings = 0 } = sheet;
  const abilityNames = /** @type {string[]} */ (game().info.facts.abilities).filter((each) => each in abilities);

  return html`<article class="panel stack" aria-label=${name}>
    <div>
      <h3 class="character-name"><bdi>${name}</bdi> ${sheet.npc && html`<span class="tag">GM's</span>`} ${isDown(sheet) && html`<span class="tag">Down</span>`}</h3>
      ${background && html`<p class="note-text muted" dir="auto">${background}</p>`}
    </div>
    ${sheet.life !== undefined && html`<${Life} id=${id} life=${sheet.life} most=${sheet.max_life ?? sheet.life} />`}
    <dl class="abilities">${abilityNames.map((each) => html`<div><dt>${each}</dt><dd>${abilities[each]}</dd></div>`)}</dl>
    <ul class="skills" aria-label="Skills">
      ${Object.entries(skills).map(([skill, rank]) => html`<li><bdi>${skill}</bdi> <strong>${rank}</strong></li>`)}
    </ul>
    ${castings > 0 && html`<p class="muted">${counted(castings, "casting")} since the last rest</p>`}
    ${
      mayPlay(id) &&
      html`<div class="row fill character-actions">
        <button type="button" onClick=${() => playAs(id)}><${Icon} name="play" />Draw</button>
        <button type="button" onClick=${() => setEditing(true)}><${Icon} name="edit" />Edit</button>
        ${castings > 0 && isGm() && html`<button type="button" onClick=${() => act({ kind: "rest", character: id })}>Rest</button>`}
      </div>`
    }
    ${editing && html`<${EditSheet} id=${id} sheet=${sheet} onClose=${() => setEditing(false)} />`}
  </article>`;
}

/** Taps add up to one change, so that seven points of healing are one line in the log.
 * @param {{id: string, life: number, most: number}} props */
function Life({ id, life, most }) {
  const [amount, setAmount] = useState(0);

  async function apply() {
    setAmount(0);
    await act({ kind: "adjust", character: id, counter: "life", amount }, { quiet: true });
  }

  return html`<div class="side-editor">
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
        ${amount > 0 && life + amount < most && html`<button type="button" onClick=${() => setAmount(most - life)}>To full</button>`}
        <button type="button" class="primary" onClick=${apply}>Apply ${signed(amount)}</button>
      </div>`
    }
  </div>`;
}
