/** The Characters view: everyone's sheet at a glance, with rests and experience. */
import { NoteText, Words } from "../../../cards/card.js";
import { isNewcomer } from "../../../characters/newcomer.js";
import { CharactersPage, CharacterTile } from "../../../characters/page.js";
import { act, figure, Icon, Stepper } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useState } from "../../../lib.js";
import { go } from "../../../router.js";
import { isGm, mayPlay, state, useAnswer } from "../../../sync/index.js";
import { characters, facts } from "../people.js";
import { giveTurn } from "../play/drafts.js";
import { Condition, Pips } from "../vitals.js";
import { Experience, Rest } from "./party.js";
import { Reminders } from "./sheet-fields.js";
import { SheetView } from "./sheet-view.js";

/** @import { Component } from "../../../types.js" */

const Creation = lazy(() => import("./creation.js"), "Creation");
const EditSheet = lazy(() => import("./edit-sheet.js"), "EditSheet");
const Grow = lazy(() => import("./grow.js"), "Grow");

/** The dialog that is open over the view, if any, and a maker of handlers that open one.
 * @param {() => Component | undefined} [first] */
function useOpened(first) {
  const [{ Opened }, setOpened] = useState(/** @returns {{Opened?: Component}} */ () => ({ Opened: first?.() }));
  const opener = (/** @type {Component} */ component) => () => setOpened({ Opened: component });
  return { Opened, opener, onClose: () => setOpened({}) };
}

export function Characters() {
  const { Opened, opener, onClose } = useOpened(() => (isNewcomer() ? Creation : undefined));
  const ids = Object.keys(characters());

  return html`<${CharactersPage} Tile=${Character} onNew=${opener(Creation)}
    empty="You can play without one. With one, Deckhand adds up skills and gear, and keeps Health, Stamina and effort. New character draws one in five steps; Write a sheet copies one that you already have.">
    <div class="row">
      ${ids.some(mayPlay) && html`<button type="button" onClick=${opener(Rest)}>Rest</button>`}
      ${isGm() && ids.length > 0 && html`<button type="button" onClick=${opener(Experience)}>Experience</button>`}
      <button type="button" onClick=${opener(EditSheet)}>Write a sheet</button>
    </div>
    ${Opened && html`<${Opened} onClose=${onClose} />`}
  <//>`;
}

/** @param {{id: string}} props */
function Character({ id }) {
  const { Opened, opener, onClose } = useOpened();
  const sheet = characters()[id];
  const reading = useAnswer("sheet", { character: id }, { keep: true });
  const owed = sheet.npc ? [] : /** @type {string[]} */ (reading?.owed ?? []);
  const kind = sheet.canine ? "Canine People" : facts().beings[sheet.being].name;

  function draw() {
    giveTurn({ character: id });
    go(`/t/${state().id}`);
  }

  const about = html`${kind}, aged\u00a0${sheet.age} · ${figure(sheet.money)}\u00a0EE${sheet.armour > 0 && ` · armour ${sheet.armour}`}<br />
    Level ${figure(sheet.level)}${reading && ` · ${sheet.experience} of ${reading.level_cost} experience`}
    ${sheet.background && html`<${NoteText} text=${sheet.background} />`}`;
  const actions = html`<button type="button" onClick=${draw}><${Icon} name="play" />Draw</button>
    ${
      sheet.npc
        ? html`<button type="button" onClick=${() => act({ kind: "retire", character: id })}>Retire</button>`
        : html`<button type="button" class=${owed.length ? "primary" : ""} onClick=${opener(Grow)}>Grow</button>`
    }
    <button type="button" onClick=${opener(EditSheet)}><${Icon} name="edit" />Edit</button>`;

  return html`<${CharacterTile} id=${id} tags=${html`<${Condition} character=${id} />`} about=${about} actions=${actions}>
    <div>
      <${Counter} id=${id} counter="health" label="Health" value=${sheet.health} max=${sheet.max_health} />
      <${Counter} id=${id} counter="stamina" label="Stamina" value=${sheet.stamina} max=${sheet.max_stamina} />
    </div>
    <${SheetView} sheet=${sheet} />
    ${sheet.followers && html`<p><span class="label">Followers</span> <bdi>${sheet.followers}</bdi></p>`}
    <${Reminders} lines=${reading && [...reading.reminders.perks, ...reading.reminders.age]} />
    ${
      sheet.health < sheet.max_health &&
      html`<details><summary>Healing</summary><${Reminders} lines=${reading?.reminders.healing} /></details>`
    }
    ${owed.length > 0 && html`<p class="notice"><${Words} text=${owed.join(" ")} /></p>`}
    ${Opened && html`<${Opened} id=${id} sheet=${sheet} onClose=${onClose} />`}
  <//>`;
}

/** @param {{id: string, counter: string, label: string, value: number, max: number}} props */
function Counter({ id, counter, label, value, max }) {
  const adjust = (/** @type {number} */ next) =>
    act({ kind: "adjust", character: id, counter, amount: next - value }, { quiet: true });
  const pips = html`<${Pips} label=${label} value=${value} max=${max} />`;
  return html`<div class="vital ${counter}">
    ${
      mayPlay(id)
        ? html`<${Stepper} label=${label} hint=${pips} value=${value} max=${max} format=${figure} onChange=${adjust} />`
        : html`<p>${label} <b>${figure(value)}</b></p>${pips}`
    }
  </div>`;
}
