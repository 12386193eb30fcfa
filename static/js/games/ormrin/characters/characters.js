/** The Characters view: the calendar, and everyone's sheet at a glance. */
import { NoteText, Words } from "../../../cards/card.js";
import { counted } from "../../../cards/codes.js";
import { Badge } from "../../../characters/colours.js";
import { afterQueued } from "../../../characters/counters.js";
import { isNewcomer } from "../../../characters/newcomer.js";
import { CharactersPage, CharacterTile } from "../../../characters/page.js";
import { act, figure, Icon, Stepper } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useState } from "../../../lib.js";
import { go } from "../../../router.js";
import { isGm, mayPlay, state, useAnswer } from "../../../sync/index.js";
import { Calendar } from "../life/calendar.js";
import { mayTreat, patients, treat } from "../life/treating.js";
import { characters, facts } from "../people.js";
import { giveTurn } from "../play/drafts.js";
import { Experience, Rest } from "./party.js";
import { purse, SheetView } from "./sheet-view.js";
import { Condition, Pips } from "./vitals.js";

/** @import { Children, Component } from "../../../types.js" */
/** @import { CharacterSheet, Reading } from "../types.js" */
/** @typedef {(component: Component) => () => void} Opener */

const Creation = lazy(() => import("./creation.js"), "Creation");
const EditSheet = lazy(() => import("./edit-sheet.js"), "EditSheet");
const Grow = lazy(() => import("./grow.js"), "Grow");
const Money = lazy(() => import("../life/money.js"), "Money");
const DrawForAge = lazy(() => import("../life/ageing.js"), "DrawForAge");
const Subordinates = lazy(() => import("../life/subordinates.js"), "Subordinates");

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
    <div class="party-bar row">
      ${ids.length > 0 && html`<${Calendar} />`}
      <div class="row fill">
        ${ids.some(mayPlay) && html`<button type="button" onClick=${opener(Rest)}>Rest</button>`}
        ${isGm() && ids.length > 0 && html`<button type="button" onClick=${opener(Experience)}>Experience</button>`}
        <button type="button" onClick=${opener(EditSheet)}>Write a sheet</button>
      </div>
    </div>
    ${Opened && html`<${Opened} onClose=${onClose} />`}
  <//>`;
}

/** @param {{id: string}} props */
function Character({ id }) {
  const { Opened, opener, onClose } = useOpened();
  const sheet = characters()[id];
  /** @type {Reading | null} */
  const reading = useAnswer("sheet", { character: id }, { keep: true });
  const owed = sheet.npc ? [] : (reading?.owed ?? []);

  function draw() {
    giveTurn({ character: id });
    go(`/t/${state().id}`);
  }

  const retire = html`<button type="button" onClick=${() => act({ kind: "retire", character: id })}>Retire</button>`;
  const grow = html`<button type="button" class=${owed.length ? "primary" : ""} onClick=${opener(Grow)}>Grow</button>`;
  const edit = html`<button type="button" onClick=${opener(EditSheet)}><${Icon} name="edit" />Edit</button>`;
  const opened = Opened && html`<${Opened} id=${id} sheet=${sheet} reading=${reading} onClose=${onClose} />`;
  const health = html`<${Counter} id=${id} counter="health" label=${sheet.object ? "Structure" : "Health"} value=${sheet.health} max=${sheet.max_health} />`;
  if (sheet.object) {
    return html`<${CharacterTile} id=${id} about="An object, with armour ${sheet.armour}" actions=${[retire, edit]}>${health}${opened}<//>`;
  }

  const kind = sheet.canine ? "Canine People" : facts().beings[sheet.being].name;
  const about = [
    `${kind}, aged\u00a0${sheet.age}`,
    sheet.student && "a student",
    sheet.armour > 0 && `armour\u00a0${sheet.armour}`,
  ];
  const inDebt = sheet.money < 0 ? "debt" : "";
  const money = mayPlay(id)
    ? html`<button type="button" class="purse ${inDebt}" onClick=${opener(Money)}><span class="sr-only">Money: </span>${purse(sheet)}</button>`
    : html`<p class="purse ${inDebt}">${purse(sheet)}</p>`;
  const actions = html`<button type="button" onClick=${draw}><${Icon} name="play" />Draw</button>${sheet.npc ? retire : grow}${edit}`;

  return html`<${CharacterTile} id=${id} tags=${html`<${Condition} character=${id} />`} about=${about.filter(Boolean).join(" · ")}
    aside=${money} actions=${actions}>
    <div>
      ${health}
      <${Counter} id=${id} counter="stamina" label="Stamina" value=${sheet.stamina} max=${sheet.max_stamina} />
    </div>
    ${mayTreat() && reading?.lifespan?.lives !== 0 && patients().includes(id) && html`<button type="button" class="treat" onClick=${() => treat({ patient: id })}><${Icon} name="plus" />Treat <bdi>${sheet.name}</bdi></button>`}
    <${SheetView} sheet=${sheet}>${reading && html`<${Standing} id=${id} sheet=${sheet} reading=${reading} opener=${opener} />`}<//>
    ${sheet.background && html`<div class="muted background"><${NoteText} text=${sheet.background} /></div>`}
    ${owed.length > 0 && html`<p class="notice"><${Words} text=${owed.join(" ")} /></p>`}
    ${opened}
  <//>`;
}

/** The lines of a sheet's list for its level, its age and its people. Each shows only where it has something to say.
 * @param {{id: string, sheet: CharacterSheet, reading: Reading, opener: Opener}} props */
function Standing({ id, sheet, reading: { level_cost, lifespan, retinue }, opener }) {
  const line = (/** @type {string} */ name, /** @type {Children} */ words) =>
    html`<div><dt class="label">${name}</dt><dd>${words}</dd></div>`;
  const person = (/** @type {string} */ other) =>
    characters()[other] &&
    html`<span class="person"><${Badge} id=${other} name=${characters()[other].name} /><bdi>${characters()[other].name}</bdi></span>`;
  const button = (/** @type {string} */ words, /** @type {Component} */ dialog, isDue = true) =>
    mayPlay(id) && html`<button type="button" class=${isDue ? "call" : ""} onClick=${opener(dialog)}>${words}</button>`;
  // An answer that an earlier release left on this device has no retinue.
  const { leader = null, posts = [], draws = 0 } = retinue ?? {};
  const empty = posts.filter(({ holder }) => !holder).length;
  const level = html`<b>${figure(sheet.level)}</b>
    <small class="muted">with ${figure(sheet.experience)} of ${level_cost} experience${sheet.levels_lost ? `, ${counted(sheet.levels_lost, "level")} ever lost` : ""}</small>`;
  const lives = lifespan && [
    html`<${Pips} label="Lives" value=${lifespan.lives} max=${lifespan.most} />`,
    lifespan.next_loss
      ? html`<small class="muted">One goes at ${lifespan.next_loss}</small>`
      : lifespan.lives > 0 && button("Draw for age", DrawForAge),
  ];
  const led = [
    ...posts.map(({ holder }) => holder && person(holder)),
    draws > 0
      ? button("Draw for subordinates", Subordinates, !sheet.followers)
      : button(empty ? counted(empty, "empty post") : "Posts", Subordinates, false),
  ];
  return [
    (!sheet.npc || sheet.level !== 0) && line("Level", level),
    lives && (!sheet.npc || sheet.ageing) && line("Lives", lives),
    leader && line("Serves", person(leader)),
    (posts.length > 0 || draws > 0) && led.some(Boolean) && line("Leads", led),
    sheet.followers && line("Followers", html`<bdi>${sheet.followers}</bdi>`),
  ];
}

/** @param {{id: string, counter: string, label: string, value: number, max: number}} props */
function Counter({ id, counter, label, value: recorded, max }) {
  const value = afterQueued(recorded, { kind: "adjust", character: id, counter }, max);
  const adjust = (/** @type {number} */ next) =>
    act({ kind: "adjust", character: id, counter, amount: next - value }, { quiet: true });
  const pips = html`<${Pips} label=${label} value=${value} max=${max} />`;
  return html`<div class="vital ${counter}">
    ${
      mayPlay(id)
        ? html`<${Stepper} label=${label} hint=${pips} value=${value} max=${max} format=${figure} onChange=${adjust} />`
        : html`<p class="row nowrap"><span>${label}</span>${pips}<b class="serif">${figure(value)}</b></p>`
    }
  </div>`;
}
