/** Setting up a contest of two sides: plain, with missiles, or a spell. */
import { counted } from "../../../cards/codes.js";
import { knownColour } from "../../../characters/colours.js";
import { act, Choice, Switch, TextField, toggled } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html } from "../../../lib.js";
import { amending, isGm, mayPlay, useAnswer } from "../../../sync/index.js";
import { characters, doingIn, nameIn, present, sendable, sheetOf, sideFor } from "../sides.js";
import { Modifiers, SideEditor } from "./side-editor.js";

/** @import { Contest, Side, Spell } from "../types.js" */
/** @typedef {{contest: Contest, onChange: (changes: Partial<Contest>) => void}} Props */

const BASES = [1, 2, 3, 4, 5].map((value) => ({ value, name: value }));

/** A skill for fighting outweighs a peaceful ability. @param {Side} side */
function isPeaceful({ ability, skill }) {
  const { peaceful_skills, suited } = game().info.facts;
  if ([...suited.fighting.skills, ...suited.shooting.skills].includes(skill)) return false;
  return peaceful_skills.includes(skill) || peaceful_skills.includes(ability);
}

/** `onChange` gets only the fields that changed. @param {Props} props */
export function ContestSetup({ contest, onChange }) {
  const { a, b, spell, shooting } = contest;
  const first = spell ? "Caster" : shooting ? "Shooter" : "Who acts";
  const canBeHurt = [a, b].some((side) => sheetOf(side)?.life !== undefined || sheetOf(side)?.veiled);
  const harm = contest.harm ?? !(spell || [a, b].some((side) => side.difficulty !== undefined));

  /** Choosing the opponent to act turns the contest round. @param {Side} side */
  function changeFirst(side) {
    const turned = side.character && side.character === b.character;
    if (turned && !shooting) return onChange({ a: { ...b, cards: a.cards }, b: { ...a, cards: b.cards } });
    if (turned)
      return onChange({
        a: side,
        b: { ...(a.character ? sideFor(a.character, doingIn(contest, "b")) : a), cards: b.cards },
      });
    const switches = !spell && isPeaceful(side) !== isPeaceful(a) && !amending.value;
    onChange({ a: side, ...(switches && { harm: isPeaceful(side) ? false : undefined }) });
  }

  return html`<div class="sides">
      <${SideEditor} label=${first} own side=${a} doing=${doingIn(contest, "a")} onChange=${changeFirst}>
        ${spell && html`<${SpellSkills} contest=${contest} onChange=${onChange} />`}
      <//>
      ${
        spell
          ? html`<${SpellDifficulty} contest=${contest} onChange=${onChange} />`
          : html`<${SideEditor} label="Against" resists others=${[a]} side=${b} doing=${doingIn(contest, "b")}
            onChange=${(/** @type {Side} */ side) => onChange({ b: side })} />`
      }
    </div>
    ${shooting && html`<${Missiles} contest=${contest} onChange=${onChange} />`}
    ${
      canBeHurt &&
      (!spell || contest.harm) &&
      html`<${Switch} label="Damage comes off life points" hint="Gear for combat counts only then" checked=${harm}
        onChange=${(/** @type {boolean} */ on) => onChange({ harm: on })} />`
    }`;
}

/** @param {Props} props */
function Missiles({ contest, onChange }) {
  const both = contest.shooting === "both";
  /** @param {boolean} on */
  function shootBack(on) {
    const { b } = contest;
    const armed = b.character &&
      !amending.value && { b: { ...b, ...sideFor(b.character, on ? "shooting" : "dodging") } };
    onChange({ shooting: on ? "both" : "a", declared: undefined, ...armed });
  }
  return html`<${Switch} label="Both are shooting" hint="Otherwise the shooter takes no damage" checked=${both} onChange=${shootBack} />
    ${!both && html`<${Declaration} contest=${contest} onChange=${onChange} />`}`;
}

/** What the target of a missile tries to do. @param {Props} props */
export function Declaration({ contest, onChange }) {
  return html`<${TextField} label="${nameIn(contest, "b")} declares (optional)" placeholder="catch the thrown sword"
    value=${contest.declared ?? ""} maxlength="200"
    onChange=${(/** @type {string} */ text) => onChange({ declared: text.trim() ? text : undefined })} />`;
}

/** @param {Props} props */
function SpellSkills({ contest: { a, spell = { skills: [], base: 1 } }, onChange }) {
  const { area_skills, ability_skills } = game().info.facts;
  const known = sheetOf(a)?.skills;
  const rankIn = (/** @type {string} */ name) =>
    known && (Object.entries(known).find(([skill]) => skill.toLowerCase() === name.toLowerCase())?.[1] ?? 0);

  /** A caster is offered the skills they have; with none of a kind, all, for the GM to overrule.
   * @param {string} label @param {string[]} names */
  function group(label, names) {
    const offered = names.some(rankIn) ? names.filter((name) => rankIn(name) || spell.skills.includes(name)) : names;
    return html`<${Choice} label=${label} chips value=${spell.skills}
      options=${offered.map((name) => ({ value: name, name, hint: rankIn(name) }))}
      onChange=${(/** @type {string} */ name) => onChange({ spell: { ...spell, skills: toggled(spell.skills, name) } })} />`;
  }

  return html`${group("Area skills: one or more", area_skills)}${group("Ability skills: one or more", ability_skills)}`;
}

/** @param {Props} props */
function SpellDifficulty({ contest: { a, b, spell = { skills: [], base: 1 } }, onChange }) {
  const question = spell.skills.length ? { a: sendable(a), b: sendable(b), spell } : null;
  const sizes = useAnswer("draws", question, { keep: true, corrects: true });
  const castings = sheetOf(a)?.castings ?? 0;

  return html`<section class="side-editor column" aria-label="The spell">
    <h3 class="divider">The spell</h3>
    <${Choice} label="Base difficulty" options=${BASES} value=${spell.base}
      onChange=${(/** @type {number} */ base) => onChange({ spell: { ...spell, base } })} />
    <p class="notice" role="status">
      ${sizes ? html`<strong>It draws ${counted(sizes.b)}:</strong> ${sizes.working.b}` : "Choose the spell's skills."}
    </p>
    ${
      castings > 0 &&
      html`<div class="row">
        <p class="grow muted">${counted(castings, "casting")} since the last rest</p>
        ${isGm() && !amending.value && html`<button type="button" onClick=${() => act({ kind: "rest", character: a.character })}>Rest</button>`}
      </div>`
    }
    <${Targets} spell=${spell} onChange=${(/** @type {Partial<Spell>} */ changes) => onChange({ spell: { ...spell, ...changes } })} />
    <${Modifiers} side=${b} onChange=${(/** @type {Side} */ changes) => onChange({ b: { ...b, ...changes } })} />
  </section>`;
}

/** A player may heal anyone, but harm no other player's character. @param {{spell: Spell, onChange: (changes: Partial<Spell>) => void}} props */
function Targets({ spell: { targets = [], heals = false }, onChange }) {
  const chosen = targets.map(({ character }) => character);
  const people = present(heals ? Object.keys(characters()).filter((id) => !characters()[id].offstage) : chosen);
  const mayHarm = (/** @type {string} */ id) => mayPlay(id) || sheetOf({ character: id })?.npc;
  /** @param {string[]} ids @param {boolean} healing */
  function aim(ids, healing) {
    onChange({ targets: ids.map((character) => ({ character })), heals: healing });
  }
  /** @param {string} id */
  function toggle(id) {
    const next = toggled(chosen, id);
    aim(next, heals || !next.every(mayHarm));
  }
  const onlyHeals = heals && !chosen.every(mayHarm);
  if (!people.length) return null;
  return html`<${Choice} label="Targets, if any" chips value=${chosen} onChange=${toggle}
      options=${people.map(({ character, name, condition }) => ({ value: character, name, hint: condition ?? undefined, colour: knownColour(character) }))} />
    ${onlyHeals && html`<p class="muted">The margin heals. Only the GM can harm another player’s character.</p>`}
    ${
      chosen.length > 0 &&
      !onlyHeals &&
      html`<${Choice} label="The margin is" hideLabel value=${heals}
        options=${[{ value: false, name: "Damage" }, { value: true, name: "Healing" }]}
        onChange=${(/** @type {boolean} */ healing) => aim(chosen, healing)} />`
    }`;
}
