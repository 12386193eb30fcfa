/** The steps of making a character. Each is given the server's review of the character so far. */
import { CardRow, Words } from "../../../cards/card.js";
import { counted, drawnFrom, piecesOf } from "../../../cards/codes.js";
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { Choice, figure, Stepper, Suit, Switch, TextField } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { draft } from "../../../sync/index.js";
import { DrawEntry, method, Recipe } from "../draws.js";
import { facts } from "../people.js";
import { PerkList, Split, TakenPerks } from "./perk-fields.js";
import { GearRows, PersonFields, SkillRows } from "./sheet-fields.js";
import { SheetView } from "./sheet-view.js";

/** @import { Json } from "../../../types.js" */
/** @import { Drawn, Item, Making, Perk } from "../types.js" */
/** @typedef {{making: Making, review: Json, change: (changes: Partial<Making>) => void}} StepProps */

export const STEPS = [
  { key: "who", title: "Who is it?", Step: Who },
  { key: "attributes", title: "1. Attributes", Step: Attributes },
  { key: "perks", title: "2. Perks", Step: Perks },
  { key: "skills", title: "3. Skills", Step: Skills },
  { key: "age", title: "The years past", Step: Age },
  { key: "gear", title: "4. Gear", Step: Gear },
  { key: "money", title: "5. Money", Step: Money },
];

/** @param {StepProps & {hasPost: boolean}} props */
function Who({ making, change, hasPost }) {
  return html`<${PersonFields} person=${making} onChange=${change} keepsBeing=${hasPost} />`;
}

/**
 * Draws, one after another. Each shows its value, and a tap takes it back.
 * @param {{draws: Drawn[], values: (number | undefined)[], wanted: number, next?: number, width?: string,
 *   onDrawn: (drawn: Drawn) => void, onTakeBack: (index: number) => void}} props `next` is the place of the next draw.
 */
function Draws({ draws, values, wanted, next = draws.length, width = "wide", onDrawn, onTakeBack }) {
  const held = draft(`making-held:${method()}`, NO_CARDS);

  /** @param {string[][]} hands */
  function add([codes]) {
    held.value = NO_CARDS;
    if (codes.length) onDrawn(drawnFrom(codes));
  }

  return html`<div class="draws-made row">
      ${draws.map(
        (drawn, index) => html`<button type="button" onClick=${() => onTakeBack(index)}>
          <span class="sr-only">Take back</span><${CardRow} cards=${piecesOf(drawn)} small /><b>${values[index]}</b>
        </button>`,
      )}
    </div>
    ${
      draws.length < wanted &&
      html`<${DrawEntry} hands=${[{ name: `Draw ${next + 1}${width === "wide" ? ` of ${wanted}` : ""}`, width }]} held=${held} onComplete=${add}>
        ${draws.length ? html`<p class="muted recipe">Tap a draw to take it back.</p>` : html`<${Recipe} width=${width} />`}
      <//>`
    }`;
}

/** What is wrong with the draws, once there are enough of them. @param {{lines: string[], shown: boolean}} props */
function Problems({ lines, shown }) {
  return html`${shown && lines.map((line) => html`<p class="notice bad" role="alert"><${Words} text=${line} /></p>`)}`;
}

/** @param {StepProps} props */
function Attributes({ making, review, change }) {
  const { most, values, age_bonus, order, taken } = review.attributes;
  const draws = making.attribute_draws;
  const isDrawn = draws.length >= most && values.length === draws.length;
  const options = order.map((/** @type {string} */ holder) => ({ value: holder, name: values[taken[holder]] }));

  /** @param {string} one @param {string} other */
  function swap(one, other) {
    change({
      attribute_order: order.map((/** @type {string} */ each) => ({ [one]: other, [other]: one })[each] ?? each),
    });
  }

  return html`<p class="muted">
      ${counted(most, "wide draw")}${age_bonus > 0 && `, each with +${age_bonus} for age`}. Share out the best four as you like.
    </p>
    <${Draws} draws=${draws} values=${values} wanted=${most}
      onDrawn=${(/** @type {Drawn} */ drawn) => change({ attribute_draws: [...draws, drawn] })}
      onTakeBack=${(/** @type {number} */ index) => change({ attribute_draws: draws.toSpliced(index, 1) })} />
    <${Problems} lines=${review.missing.attributes} shown=${isDrawn} />
    ${
      isDrawn &&
      facts().attributes.map(
        ({ name, suit, also }) => html`<div class="assigning row">
          <span><span class="suit-${suit}"><${Suit} suit=${suit} /></span> <b>${name}</b><small class="muted">${also}</small></span>
          <${Choice} label=${name} hideLabel options=${options} value=${name}
            onChange=${(/** @type {string} */ holder) => swap(name, holder)} />
        </div>`,
      )
    }`;
}

/** @param {StepProps} props */
function Perks({ making: { perks }, review, change }) {
  const { left, limits, reminders } = review.perks;
  const setPerks = (/** @type {Perk[]} */ next) => change({ perks: next });

  /** A tap takes a perk, or gives it back if it cannot be taken again. @param {string} name */
  function pick(name) {
    const others = perks.filter((perk) => perk.name !== name);
    const isFull = limits[name] !== null && perks.length - others.length >= (limits[name] ?? 1);
    setPerks(isFull ? others : [...perks, { name }]);
  }

  return html`<p class="running-count" role="status">${counted(Math.max(0, left), "perk")} left to choose</p>
    <${PerkList} chosen=${perks.map(({ name }) => name)} onPick=${pick} />
    <${TakenPerks} perks=${perks} onChange=${setPerks} />
    ${perks.map((perk, index) => html`<${Split} perk=${perk} onChange=${(/** @type {Perk} */ next) => setPerks(perks.with(index, next))} />`)}
    ${reminders.map((/** @type {string} */ line) => html`<p class="muted"><${Words} text=${line} /></p>`)}`;
}

/** @param {StepProps} props */
function Skills({ making, review, change }) {
  const { least, most, drawn, extra, left } = review.skills;
  const skills = making.drawn_skills;
  const isDrawn = skills.length >= least && drawn.length === skills.length;
  // A draw that is made again returns to its own place and name, so that a Canine's last stays the one for singing.
  const [gap = { index: skills.length }, ...gaps] = making.redrawing ?? [];
  const add = (/** @type {Drawn} */ draw) =>
    change({ drawn_skills: skills.toSpliced(gap.index, 0, { ...draw, name: gap.name }), redrawing: gaps });
  const takeBack = (/** @type {number} */ index) =>
    change({
      drawn_skills: skills.toSpliced(index, 1),
      redrawing: [{ index, name: skills[index].name }, ...(making.redrawing ?? [])],
    });
  const isSinging = (/** @type {number} */ index) => making.canine && index === most - 1;
  const unnamed = skills.flatMap(({ name }, index) => (name?.trim() || isSinging(index) ? [] : `“Skill ${index + 1}”`));

  /** @param {Making["drawn_skills"][0]} skill @param {number} index */
  function row(skill, index) {
    const set = (/** @type {object} */ changes) =>
      change({ drawn_skills: skills.with(index, { ...skill, ...changes }) });
    const sings = isSinging(index);
    return html`<div class="drawn-skill row">
      <${TextField} label="Skill ${index + 1}" value=${sings ? facts().singing : (skill.name ?? "")} readonly=${sings}
        placeholder="Name this skill" maxlength="80" onChange=${(/** @type {string} */ name) => set({ name })} />
      <${Stepper} label="Skill ${index + 1}" value=${skill.value ?? drawn[index].drawn} min=${0}
        onChange=${(/** @type {number} */ value) => set({ value })} />
    </div>`;
  }

  return html`<p class="muted">
      ${least < most ? `${least} to ${most}` : most} wide draws, each the value of one narrow skill${making.canine && ". The last is for singing"}.
    </p>
    <${Draws} draws=${skills} values=${drawn.map((/** @type {Json} */ skill) => skill.drawn)} wanted=${most}
      next=${gap.index} onDrawn=${add} onTakeBack=${takeBack} />
    <${Problems} lines=${review.missing.skills} shown=${isDrawn} />
    ${
      isDrawn &&
      html`<p class="running-count" role="status">${figure(left)} skill points left${left > 0 && ", which can wait"}</p>
        <${Switch} label="${extra} extra points" hint="If the GM allows them" checked=${making.extra_points}
          onChange=${(/** @type {boolean} */ extra_points) => change({ extra_points })} />
        ${skills.map(row)}
        ${unnamed.length > 0 && html`<p class="notice">With no name, the sheet will say ${unnamed.join(", ")}.</p>`}
        <${SkillRows} skills=${making.bought_skills} blank=${{ tier: "concentrated", value: facts().broad_start }}
          onChange=${(/** @type {Making["bought_skills"]} */ bought_skills) => change({ bought_skills })} />`
    }`;
}

/** @param {StepProps} props */
function Age({ making: { ageing_draws: draws = [] }, review, change }) {
  const years = review.sheet.ageing?.years ?? [];
  const isStuck = !review.lifespan.next_loss && years.length < draws.length;
  const wanted = review.lifespan.next_loss || isStuck ? 0 : draws.length + 1;
  return html`<p class="muted">An elder has as many lives as Health. Each tight draw is the years until one of them goes.</p>
    <${Draws} draws=${draws} values=${years} wanted=${wanted} width="tight"
      onDrawn=${(/** @type {Drawn} */ drawn) => change({ ageing_draws: [...draws, drawn] })}
      onTakeBack=${(/** @type {number} */ index) => change({ ageing_draws: draws.toSpliced(index, 1) })} />
    <${Problems} lines=${review.missing.age} shown=${isStuck} />
    ${review.lifespan.next_loss && html`<p class="running-count" role="status"><${Words} text=${review.sums.age} /></p>`}`;
}

/** @param {StepProps} props */
function Gear({ making, review, change }) {
  return html`<p class="running-count" role="status">${counted(Math.max(0, review.gear.left), "piece")} left to choose</p>
    <p class="muted">The modifier adds to a check. Damage: ${facts().weapons} The first weapon starts in hand. Any other piece counts once you tap it in a draw.</p>
    <${GearRows} gear=${making.gear} onChange=${(/** @type {Item[]} */ gear) => change({ gear })} />`;
}

/** @param {StepProps} props */
function Money({ review: { sheet, sums } }) {
  return html`<p class="headline serif">${sheet.money} Effect Eggs</p>
    <p class="muted"><${Words} text=${sums.money} /> One EE is a month's living.</p>
    <h3 class="divider"><bdi>${sheet.name}</bdi></h3>
    <p>Health ${sheet.health}, Stamina ${sheet.stamina}.</p>
    <${SheetView} sheet=${sheet} />`;
}
