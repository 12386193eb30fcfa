/** The Characters view, and the parts that every game's sheets are shown with. */
import { Dialog, Icon, TextField } from "../controls/index.js";
import { game } from "../game.js";
import { loadStylesheet } from "../lazy.js";
import { html, useState } from "../lib.js";
import { isGm, mayPlay, state } from "../sync/index.js";
import { Badge, colourOf } from "./colours.js";
import { AddFromFile, CopyDialog } from "./copying.js";
import { Counters } from "./counters.js";
import { GmNotes, Group, stage } from "./groups.js";
import { TileTraits } from "./trait-editor.js";

/** @import { Children, Component } from "../types.js" */
/** @import { Member } from "./groups.js" */

loadStylesheet("characters");

// In one part of the page. Past this, all are tokens.
const MOST_TILES = 8;
const SEARCH_FROM = 20;
const IN_ORDER = new Intl.Collator(undefined, { numeric: true });

/**
 * The party, with this device's characters first; then the GM's own on stage; then whoever is offstage.
 * @param {object} props
 * @param {Component<{id: string}>} props.Tile It never gets a veiled character.
 * @param {() => void} props.onNew
 * @param {string} props.empty What a sheet is good for, shown while there is none.
 * @param {(sheet: import("../types.js").Fields) => boolean} [props.mayOpen] Whose sheet this device shows. By default all.
 * @param {Children} [props.children]
 */
export function CharactersPage({ Tile, onNew, empty, mayOpen = () => true, children }) {
  const [dialog, setDialog] = useState("");
  const [opened, setOpened] = useState("");
  const [typed, setTyped] = useState("");
  const { drawers, you, characters } = state();
  const { NewOpponents } = game().screen;
  const everyone = /** @type {Member[]} */ (drawers.filter(({ character }) => character));
  const sought = everyone.length >= SEARCH_FROM ? typed.trim().toLowerCase() : "";
  const found = everyone.filter(({ character, name }) =>
    [name, characters[character].group].some((words) => words?.toLowerCase().includes(sought)),
  );
  const isOwn = (/** @type {Member} */ { character }) => Number(you.characters.includes(character));
  const isOff = (/** @type {Member} */ { character }) => characters[character].offstage;
  const party = found.filter((each) => !each.npc && !isOff(each)).sort((a, b) => isOwn(b) - isOwn(a));
  const isReadable = (/** @type {string} */ id) => characters[id] && !characters[id].veiled && mayOpen(characters[id]);
  const others = { "On stage": found.filter((each) => each.npc && !isOff(each)), Offstage: found.filter(isOff) };
  const hasOthers = found.length > party.length;

  /** @param {[string, Member[]]} part */
  const section = ([title, members]) =>
    members.length > 0 &&
    html`<section class="stack" key=${title} aria-label=${title}>
      ${hasOthers && html`<h3 class="divider">${title}</h3>`}
      <${Part} members=${members} Tile=${Tile} isReadable=${isReadable} onOpen=${setOpened} />
    </section>`;

  return html`<div class="page stack">
    <div class="row characters-head">
      <h2 class="grow">Characters</h2>
      <button type="button" class="primary" onClick=${onNew}><${Icon} name="plus" />New character</button>
      ${isGm() && html`<button type="button" onClick=${() => setDialog("opponents")}><${Icon} name="plus" />New opponents</button>`}
    </div>
    ${children}
    ${everyone.length >= SEARCH_FROM && html`<${TextField} label="Find a character or a group" type="search" value=${typed} onChange=${setTyped} />`}
    ${!everyone.length && html`<div class="empty"><h3>Nobody has a sheet yet</h3><p>${empty}</p></div>`}
    ${sought && !found.length && html`<p class="empty">Nobody has that name.</p>`}
    <div class=${party.length && hasOthers ? "columns even" : "stack"}>
      ${section(["The party", party])}
      ${hasOthers && html`<div class="stack">${Object.entries(others).map(section)}</div>`}
    </div>
    <${Counters} />
    ${
      isGm() &&
      html`<div class="row characters-foot">
        <${AddFromFile} />
        ${party.length > 1 && html`<button type="button" class="quiet" onClick=${() => setDialog("copy")}><${Icon} name="download" />Copy the party</button>`}
      </div>`
    }
    ${dialog === "opponents" && html`<${NewOpponents} onClose=${() => setDialog("")} />`}
    ${dialog === "copy" && html`<${CopyDialog} ids=${party.map(({ character }) => character)} name="the party" onClose=${() => setDialog("")} />`}
    ${
      isReadable(opened) &&
      html`<div class="opened-tile">
        <${Dialog} title=${characters[opened].name} onClose=${() => setOpened("")}><${Tile} id=${opened} /><//>
      </div>`
    }
  </div>`;
}

/** A few characters who are on stage and stand alone have tiles. The rest are tokens, so that five goblins take little room.
 * @param {{members: Member[], Tile: Component, isReadable: (id: string) => boolean, onOpen: (id: string) => void}} props */
function Part({ members, Tile, isReadable, onOpen }) {
  const { characters, you } = state();
  const alone = members.filter(({ character, npc }) => {
    const { group, offstage } = characters[character];
    return isReadable(character) && !offstage && !(npc && group);
  });
  const own = alone.filter(({ character }) => !isGm() && you.characters.includes(character));
  const tiled = alone.length <= MOST_TILES ? alone : own.slice(0, MOST_TILES);
  const rest = members.filter((each) => !tiled.includes(each)).sort((a, b) => IN_ORDER.compare(a.name, b.name));
  const groupOf = (/** @type {Member} */ { character }) => characters[character].group;
  const names = [...new Set(rest.map(groupOf).filter(Boolean))].sort(IN_ORDER.compare);
  const single = rest.filter((each) => !groupOf(each));
  const noted = single.filter(({ character }) => characters[character].gm_notes?.trim());
  const others = single.filter((each) => !noted.includes(each));
  const shared = { isReadable, onOpen };

  return html`
    ${tiled.length > 0 && html`<div class="tiles">${tiled.map(({ character }) => html`<${Tile} key=${character} id=${character} />`)}</div>`}
    ${
      rest.length > 0 &&
      html`<div class="groups">
        ${names.map((name) => html`<${Group} key=${name} name=${name} members=${rest.filter((each) => groupOf(each) === name)} ...${shared} />`)}
        ${noted.map((each) => html`<${Group} key=${each.character} members=${[each]} ...${shared} />`)}
        ${others.length > 0 && html`<${Group} members=${others} ...${shared} />`}
      </div>`
    }`;
}

/** `tags` stand in for the character's condition. `actions` show to those who may play the character.
 * @param {{id: string, gm?: string, tags?: Children, about?: Children, aside?: Children, actions: Children, children?: Children}} props */
export function CharacterTile({ id, gm = "GM", tags, about, aside, actions, children }) {
  const { name, npc, condition } = state().drawers.find(({ character }) => character === id) ?? {};
  const { gm_notes, offstage } = state().characters[id];
  const tag = (/** @type {unknown} */ text) => text && html` <span class="tag">${text}</span>`;
  const moving = html`<button type="button" onClick=${() => stage([id], offstage ? "on" : "off")}>
    <${Icon} name=${offstage ? "eye" : "secret"} />${offstage ? "Bring on" : "Offstage"}
  </button>`;
  return html`<article class="character panel stack" aria-label=${name} style=${{ "--who": colourOf(id) }}>
    <header class="row">
      <div><h3><${Badge} id=${id} name=${name} foe=${npc} /> <bdi>${name}</bdi>${tag(npc && `${gm}'s`)} ${tags ?? tag(condition)}</h3><div class="muted">${about}</div></div>
      ${aside}
    </header>
    ${gm_notes?.trim() && html`<${GmNotes} text=${gm_notes} />`}
    ${children}
    <div class="tile-extras"><${TileTraits} id=${id} /><${Counters} character=${id} /></div>
    ${mayPlay(id) && html`<footer class="row fill">${actions}${isGm() && (npc || offstage) && moving}</footer>`}
  </article>`;
}

/** Large figures, each over its name. @param {{stats: {name: string, value: Children}[]}} props */
export function Stats({ stats }) {
  if (!stats.length) return null;
  return html`<dl class="stats">${stats.map(({ name, value }) => html`<div><dt><bdi>${name}</bdi></dt><dd>${value}</dd></div>`)}</dl>`;
}

/** Skills, gear and the like. @param {{label: string, items: {name: string, value?: Children, note?: Children}[]}} props */
export function Pills({ label, items }) {
  if (!items.length) return null;
  return html`<div>
    <span class="label">${label}</span>
    <ul class="pills bare-list" aria-label=${label}>
      ${items.map(({ name, value, note }) => html`<li><bdi>${name}</bdi> <b>${value}</b> <bdi class="muted">${note}</bdi></li>`)}
    </ul>
  </div>`;
}
