/** The Characters view: a sheet for each, the players' first. */
import { Card, NoteText } from "../../../cards/card.js";
import { counted } from "../../../cards/codes.js";
import { isNewcomer } from "../../../characters/newcomer.js";
import { act, Icon, Meter, signed } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useState } from "../../../lib.js";
import { isGm, mayPlay, state } from "../../../sync/index.js";
import { allCharacters, characters, conditionOf, deckOf, isDealers, playersCharacters } from "../drawers.js";
import { ColourMark, Needs, SuitMark } from "../marks.js";
import { EditCharacter, NewCharacter } from "./editor.js";
import { HealthDialog } from "./health.js";
import { UpgradeDialog } from "./upgrade.js";

/** @import { Children } from "../../../types.js" */
/** @import { CharacterSheet, Item } from "../types.js" */

export function Characters() {
  const [adding, setAdding] = useState(isNewcomer);
  const players = playersCharacters();
  const dealers = isGm() ? allCharacters().filter(isDealers) : [];
  const tiles = (/** @type {string[]} */ ids) =>
    html`<div class="tiles">${ids.map((id) => html`<${Tile} key=${id} id=${id} />`)}</div>`;
  const mineFirst = players.sort((a, b) => Number(mayPlay(b)) - Number(mayPlay(a)));

  return html`<div class="page stack">
    <div class="row">
      <h2 class="grow">Characters</h2>
      <button type="button" class="primary" onClick=${() => setAdding(true)}><${Icon} name="plus" />New character</button>
    </div>
    ${
      players.length
        ? tiles(mineFirst)
        : html`<div class="empty"><p>A character needs only a name, and gets a deck of their own. Until then, checks use the Guest deck.</p></div>`
    }
    ${dealers.length > 0 && html`<h2 class="divider">The Dealer's</h2>${tiles(dealers)}`}
    ${adding && html`<${NewCharacter} onClose=${() => setAdding(false)} />`}
  </div>`;
}

/** @param {{id: string}} props */
function Tile({ id }) {
  const [opened, setOpened] = useState("");
  const close = () => setOpened("");
  const sheet = characters()[id];
  const { name, level, health, max_health, upgrades, skill_points, notes } = sheet;
  const condition = conditionOf(sheet);
  const opener = (/** @type {string} */ which) => () => setOpened(which);

  return html`<section class="panel stack" aria-label=${name}>
    <div class="row">
      <div class="c22-title">
        <h3><bdi>${name}</bdi></h3>
        <p class="muted">Level ${level} ${condition && html`<span class="tag">${condition}</span>`}</p>
      </div>
      ${!sheet.dealer && html`<${StoredSlots} deck=${deckOf(id)} />`}
    </div>
    ${
      health !== undefined &&
      html`<div class="c22-health">
        <span class="label">Health</span><${Meter} label="Health" value=${health} max=${max_health ?? health} />
        <strong class="serif">${health} / ${max_health ?? health}</strong>
      </div>`
    }
    <${Figures} sheet=${sheet} />
    <${Lists} sheet=${sheet} />
    ${notes && html`<${NoteText} text=${notes} />`}
    ${skill_points > 0 && html`<p class="muted">${counted(skill_points, "skill point")} to spend.</p>`}
    ${
      upgrades > 0 &&
      html`<button type="button" class="c22-reward" disabled=${!mayPlay(id)} onClick=${opener("upgrade")}>
        <${Icon} name="plus" />${counted(upgrades, "Card Upgrade")} owed
      </button>`
    }
    ${
      mayPlay(id) &&
      html`<div class="row fill c22-sheet-actions">
        ${health !== undefined && html`<button type="button" onClick=${opener("health")}>Health</button>`}
        ${!sheet.dealer && html`<button type="button" onClick=${() => act({ kind: "level_up", character: id })}>Level up</button>`}
        <button type="button" onClick=${opener("edit")}><${Icon} name="edit" />Edit</button>
      </div>`
    }
    ${opened === "health" && html`<${HealthDialog} character=${id} onClose=${close} />`}
    ${opened === "upgrade" && html`<${UpgradeDialog} deck=${deckOf(id)} onClose=${close} />`}
    ${opened === "edit" && html`<${EditCharacter} id=${id} onClose=${close} />`}
  </section>`;
}

/** @param {{deck: string}} props */
function StoredSlots({ deck }) {
  const stored = state().decks[deck]?.places.stored ?? [];
  const free = Math.max(0, game().info.facts.most_stored - stored.length);
  return html`<div class="c22-slots" role="group" aria-label="Stored: ${counted(stored.length)}">
    <span>
      ${stored.map((code) => html`<${Card} code=${code} small />`)}
      ${Array.from({ length: free }, () => html`<span class="card slot small"></span>`)}
    </span>
    <small class="muted" aria-hidden="true">Stored</small>
  </div>`;
}

/** @param {{sheet: CharacterSheet}} props */
function Figures({ sheet: { armor, avoidance, resistances, recovery } }) {
  const figures = [
    { name: "Armor", value: armor },
    { name: "Avoidance", value: avoidance },
    ...resistances,
    { name: "Recovery", value: recovery || undefined },
  ].filter(({ value }) => value !== undefined);
  if (!figures.length) return null;
  return html`<dl class="c22-figures">
    ${figures.map(({ name, value }) => html`<div><dt><bdi>${name}</bdi></dt><dd>${value}</dd></div>`)}
  </dl>`;
}

/** @param {Item} item */
function figuresOf({ value, accuracy }) {
  return [value?.toString(), accuracy && `${signed(accuracy)} Accuracy`].filter(Boolean).join(", ");
}

/** @param {{sheet: CharacterSheet}} props */
function Lists({ sheet: { potentials, skills, items, maneuvers } }) {
  /** @template {{name: string, note?: string}} T @param {string} label @param {T[]} list @param {(each: T) => Children} detail */
  const group = (label, list, detail) =>
    list.length > 0 &&
    html`<div class="c22-list">
      <span class="label">${label}</span>
      <ul>${list.map((each) => html`<li><bdi>${each.name}</bdi> <strong>${detail(each)}</strong>${each.note && html` <bdi class="muted">${each.note}</bdi>`}</li>`)}</ul>
    </div>`;
  return html`
    ${group("Potentials", potentials, ({ suit, rank }) => html`${rank}${suit && html`<${SuitMark} suit=${suit} />`}`)}
    ${group(
      "Skills",
      skills,
      ({ color, bonus, symbols }) =>
        html`<${ColourMark} colour=${color} /><span class="sr-only">${color} </span>${signed(bonus)} ${symbols}`,
    )}
    ${group("Items", items, figuresOf)}
    ${group("Maneuvers", maneuvers, (maneuver) => html`<${Needs} maneuver=${maneuver} />`)}
  `;
}
