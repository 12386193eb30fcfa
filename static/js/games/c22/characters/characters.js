/** The Characters view. Only the Dealer sees the Dealer's sheets. */
import { Card, NoteText } from "../../../cards/card.js";
import { counted } from "../../../cards/codes.js";
import { isNewcomer } from "../../../characters/newcomer.js";
import { CharactersPage, CharacterTile, Stats } from "../../../characters/page.js";
import { act, Icon, Meter, signed } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useState } from "../../../lib.js";
import { isGm, mayPlay, state } from "../../../sync/index.js";
import { characters, drawer } from "../drawers.js";
import { ColourMark, Needs, SuitMark } from "../marks.js";
import { EditCharacter, NewCharacter } from "./editor.js";
import { HealthDialog } from "./health.js";
import { UpgradeDialog } from "./upgrade.js";

/** @import { Children } from "../../../types.js" */
/** @import { CharacterSheet } from "../types.js" */

export function Characters() {
  const [adding, setAdding] = useState(isNewcomer);
  return html`<${CharactersPage} Tile=${Tile} onNew=${() => setAdding(true)} mayOpen=${(/** @type {CharacterSheet} */ { dealer }) => isGm() || !dealer}
    empty="A character needs only a name, and gets a deck of their own. Until then, checks use the Guest deck.">
    ${adding && html`<${NewCharacter} onClose=${() => setAdding(false)} />`}
  <//>`;
}

/** @param {{id: string}} props */
function Tile({ id }) {
  const [opened, setOpened] = useState("");
  const close = () => setOpened("");
  const sheet = characters()[id];
  const { level, health, max_health = health, upgrades, skill_points, notes } = sheet;
  const { deck, npc } = drawer(id);
  const opener = (/** @type {string} */ which) => () => setOpened(which);
  const stats = [
    { name: "Armor", value: sheet.armor },
    { name: "Avoidance", value: sheet.avoidance },
    ...sheet.resistances,
    { name: "Recovery", value: sheet.recovery || undefined },
  ];
  const actions = html`${health !== undefined && html`<button type="button" onClick=${opener("health")}>Health</button>`}
    ${!npc && html`<button type="button" onClick=${() => act({ kind: "level_up", character: id })}>Level up</button>`}
    <button type="button" onClick=${opener("edit")}><${Icon} name="edit" />Edit</button>`;

  return html`<${CharacterTile} id=${id} gm="Dealer" about="Level ${level}" aside=${!npc && html`<${StoredSlots} deck=${deck} />`} actions=${actions}>
    ${
      health !== undefined &&
      html`<div class="row">
        <span class="label">Health</span><span class="grow"><${Meter} label="Health" value=${health} max=${max_health} /></span>
        <strong class="serif">${health} / ${max_health}</strong>
      </div>`
    }
    <${Stats} stats=${stats.filter(({ value }) => value !== undefined)} />
    <${Lists} sheet=${sheet} />
    ${notes && html`<${NoteText} text=${notes} />`}
    ${skill_points > 0 && html`<p class="muted">${counted(skill_points, "skill point")} to spend.</p>`}
    ${
      upgrades > 0 &&
      html`<button type="button" class="c22-reward" disabled=${!mayPlay(id)} onClick=${opener("upgrade")}>
        <${Icon} name="plus" />${counted(upgrades, "Card Upgrade")} owed
      </button>`
    }
    ${opened === "health" && html`<${HealthDialog} character=${id} onClose=${close} />`}
    ${opened === "upgrade" && html`<${UpgradeDialog} deck=${deck} onClose=${close} />`}
    ${opened === "edit" && html`<${EditCharacter} id=${id} onClose=${close} />`}
  <//>`;
}

/** @param {{deck: string}} props */
function StoredSlots({ deck }) {
  const stored = state().decks[deck]?.places.stored ?? [];
  const free = Math.max(0, game().info.facts.most_stored - stored.length);
  return html`<div class="c22-slots" role="group" aria-label="Stored: ${counted(stored.length)}">
    <span class="card-row">
      ${stored.map((code) => html`<${Card} code=${code} small />`)}
      ${Array.from({ length: free }, () => html`<span class="card slot small"></span>`)}
    </span>
    <small class="muted" aria-hidden="true">Stored</small>
  </div>`;
}

/** Each list is a ledger, as on a paper sheet. @param {{sheet: CharacterSheet}} props */
function Lists({ sheet: { potentials, skills, items, maneuvers } }) {
  /** @template {{name: string, note?: string}} T @param {string} label @param {T[]} list @param {(each: T) => Children} detail */
  const ledger = (label, list, detail) =>
    list.length > 0 &&
    html`<div>
      <span class="label">${label}</span>
      <ul class="ledger c22-ledger bare-list" aria-label=${label}>
        ${list.map((each) => html`<li><span><bdi>${each.name}</bdi> <small class="muted"><bdi>${each.note}</bdi></small></span> <b>${detail(each)}</b></li>`)}
      </ul>
    </div>`;
  return html`
    ${ledger("Potentials", potentials, ({ suit, rank }) => html`${rank}${suit && html`<${SuitMark} suit=${suit} />`}`)}
    ${ledger("Skills", skills, ({ color, bonus = 0, symbols }) => html`<small>${symbols}</small> ${signed(bonus)} <span class="sr-only">${color}</span><${ColourMark} colour=${color} />`)}
    ${ledger("Items", items, ({ value, accuracy }) => html`${accuracy ? html`<small>Accuracy</small> ${signed(accuracy)} ` : ""}${value !== undefined && html`<small>value</small> ${value}`}`)}
    ${ledger("Maneuvers", maneuvers, (maneuver) => html`<${Needs} maneuver=${maneuver} />`)}
  `;
}
