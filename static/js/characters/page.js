/** The Characters view, and the parts that every game's sheets are shown with. */
import { Icon } from "../controls/index.js";
import { html } from "../lib.js";
import { mayPlay, state } from "../sync/index.js";
import { Badge } from "./colours.js";
import { Counters } from "./counters.js";
import { TileTraits } from "./trait-editor.js";

/** @import { Children, Component, Drawer } from "../types.js" */

/**
 * This device's characters come first, and the GM's own last.
 * @param {object} props
 * @param {Component<{id: string}>} props.Tile
 * @param {() => void} props.onNew
 * @param {string} props.empty What a sheet is good for, shown while there is none.
 * @param {(drawer: Drawer) => boolean} [props.shows]
 * @param {Children} [props.actions] More buttons beside New character.
 * @param {Children} [props.children]
 */
export function CharactersPage({ Tile, onNew, empty, shows = () => true, actions, children }) {
  const { characters, drawers, you } = state();
  const rank = (/** @type {Drawer} */ { character, npc }) =>
    npc ? 2 : Number(!you.characters.includes(character ?? ""));
  const listed = drawers.filter((drawer) => drawer.character && shows(drawer)).sort((a, b) => rank(a) - rank(b));
  return html`<div class="page stack">
    <div class="row">
      <h2 class="grow">Characters</h2>
      <button type="button" class="primary" onClick=${onNew}><${Icon} name="plus" />New character</button>
      ${actions}
    </div>
    ${children}
    ${!listed.length && html`<div class="empty"><h3>Nobody has a sheet yet</h3><p>${empty}</p></div>`}
    <div class="tiles">${listed.map(({ character }) => html`<${characters[character ?? ""].veiled ? VeiledTile : Tile} key=${character} id=${character} />`)}</div>
    <${Counters} />
  </div>`;
}

/** @param {{id: string}} props */
function VeiledTile({ id }) {
  const { name, veiled } = state().characters[id];
  return html`<article class="character panel row" aria-label=${name}>
    <h3 class="grow"><${Badge} id=${id} name=${name} foe /> <bdi>${name}</bdi></h3><span class="tag">${veiled}</span>
  </article>`;
}

/** `tags` stand in for the character's condition. `actions` show to those who may play the character.
 * @param {{id: string, gm?: string, tags?: Children, about?: Children, aside?: Children, actions: Children, children?: Children}} props */
export function CharacterTile({ id, gm = "GM", tags, about, aside, actions, children }) {
  const { name, npc, condition } = state().drawers.find(({ character }) => character === id) ?? {};
  const tag = (/** @type {unknown} */ text) => text && html` <span class="tag">${text}</span>`;
  return html`<article class="character panel stack" aria-label=${name}>
    <header class="row">
      <div><h3><${Badge} id=${id} name=${name} foe=${npc} /> <bdi>${name}</bdi>${tag(npc && `${gm}'s`)} ${tags ?? tag(condition)}</h3><div class="muted">${about}</div></div>
      ${aside}
    </header>
    ${children}
    <${TileTraits} id=${id} /><${Counters} character=${id} />
    ${mayPlay(id) && html`<footer class="row fill">${actions}</footer>`}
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
