/** The Characters view: everyone's sheet at a glance, with rests and experience. */
import { NoteText, Words } from "../../../cards/card.js";
import { charactersInOrder } from "../../../characters/cast.js";
import { isNewcomer } from "../../../characters/newcomer.js";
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
import { Attributes, Belongings } from "./sheet-view.js";

/** @import { Component } from "../../../types.js" */
/** @import { CharacterSheet } from "../types.js" */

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
  const ids = charactersInOrder();

  return html`<div class="page stack">
    <div class="row">
      <h2 class="grow">Characters</h2>
      <button type="button" class="primary" onClick=${opener(Creation)}><${Icon} name="plus" />New character</button>
    </div>
    <div class="row fill party-actions">
      ${ids.some(mayPlay) && html`<button type="button" onClick=${opener(Rest)}>Rest</button>`}
      ${isGm() && ids.length > 0 && html`<button type="button" onClick=${opener(Experience)}>Experience</button>`}
      <button type="button" onClick=${opener(EditSheet)}>Write a sheet</button>
    </div>
    ${
      !ids.length &&
      html`<div class="empty">
        <h3>Nobody has a sheet yet</h3>
        <p>You can play without one. With one, Deckhand adds up skills and gear, and keeps Health, Stamina and effort.
        New character draws one in five steps; Write a sheet copies one that you already have.</p>
      </div>`
    }
    <div class="tiles">${ids.map((id) => html`<${Character} key=${id} id=${id} sheet=${characters()[id]} />`)}</div>
    ${Opened && html`<${Opened} onClose=${onClose} />`}
  </div>`;
}

/** @param {{id: string, sheet: CharacterSheet}} props */
function Character({ id, sheet }) {
  const { Opened, opener, onClose } = useOpened();
  const reading = useAnswer("sheet", { character: id }, { keep: true });
  const owed = sheet.npc ? [] : /** @type {string[]} */ (reading?.owed ?? []);
  const kind = sheet.canine ? "Canine People" : facts().beings[sheet.being].name;

  function draw() {
    giveTurn({ character: id });
    go(`/t/${state().id}`);
  }

  return html`<article class="panel stack ormrin-sheet" aria-label=${sheet.name}>
    <div>
      <h3><bdi>${sheet.name}</bdi> ${sheet.npc && html`<span class="tag">GM's</span>`} <${Condition} sheet=${sheet} /></h3>
      <p class="muted">
        ${kind}, aged\u00a0${sheet.age} · ${figure(sheet.money)}\u00a0EE${sheet.armour > 0 && ` · armour ${sheet.armour}`}<br />
        Level ${figure(sheet.level)}${reading && ` · ${sheet.experience} of ${reading.level_cost} experience`}
      </p>
      ${sheet.background && html`<div class="muted"><${NoteText} text=${sheet.background} /></div>`}
    </div>
    <div>
      <${Counter} id=${id} counter="health" label="Health" value=${sheet.health} max=${sheet.max_health} />
      <${Counter} id=${id} counter="stamina" label="Stamina" value=${sheet.stamina} max=${sheet.max_stamina} />
    </div>
    ${Object.values(sheet.attributes).some(Boolean) && html`<${Attributes} sheet=${sheet} />`}
    <${Belongings} sheet=${sheet} />
    ${sheet.followers && html`<p><span class="label">Followers</span> <bdi>${sheet.followers}</bdi></p>`}
    <${Reminders} lines=${reading && [...reading.reminders.perks, ...reading.reminders.age]} />
    ${
      sheet.health < sheet.max_health &&
      html`<details><summary>Healing</summary><${Reminders} lines=${reading?.reminders.healing} /></details>`
    }
    ${owed.length > 0 && html`<p class="notice"><${Words} text=${owed.join(" ")} /></p>`}
    ${
      mayPlay(id) &&
      html`<div class="row fill">
        <button type="button" onClick=${draw}><${Icon} name="play" />Draw</button>
        ${
          sheet.npc
            ? html`<button type="button" onClick=${() => act({ kind: "retire", character: id })}>Retire</button>`
            : html`<button type="button" class=${owed.length ? "primary" : ""} onClick=${opener(Grow)}>Grow</button>`
        }
        <button type="button" onClick=${opener(EditSheet)}><${Icon} name="edit" />Edit</button>
      </div>`
    }
    ${Opened && html`<${Opened} id=${id} sheet=${sheet} onClose=${onClose} />`}
  </article>`;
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
