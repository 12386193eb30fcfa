/** A sheet's attributes, skills, gear and perks, to read. */
import { Suit, signed } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { facts } from "../people.js";
import { Pips } from "../vitals.js";

/** @import { Children } from "../../../types.js" */
/** @import { CharacterSheet } from "../types.js" */

/** @param {{sheet: CharacterSheet}} props */
export function Attributes({ sheet }) {
  return html`<dl class="attributes">
    ${facts().attributes.map(
      ({ name, suit, effort }) => html`<div>
        <dt class="attribute-name">${name}</dt>
        <dd><span class="suit-${suit}"><${Suit} suit=${suit} /></span> ${sheet.attributes[name]}</dd>
        <dd><${Pips} label="Effort" value=${sheet[effort]} max=${facts().uses_a_day} /></dd>
      </div>`,
    )}
  </dl>`;
}

/** @param {string} label @param {Children[]} items */
function group(label, items) {
  if (!items.length) return null;
  return html`<div class="belongings">
    <span class="label">${label}</span><ul aria-label=${label}>${items.map((item) => html`<li>${item}</li>`)}</ul>
  </div>`;
}

/** @param {{sheet: CharacterSheet}} props */
export function Belongings({ sheet }) {
  const { singing, uses_a_day, tiers } = facts();
  const skills = Object.entries(sheet.skills).map(
    ([name, { value, tier }]) => html`<bdi>${name}</bdi> <b>${value}</b>
      ${tier !== tiers[0].name && html` <small>${tier}</small>`}
      ${name === singing && sheet.canine && html` <${Pips} label="Songs" value=${sheet.songs} max=${uses_a_day} />`}`,
  );
  const gear = sheet.gear.map(
    ({ name, modifier, damage, description }) => html`<bdi>${name}</bdi> <b>${signed(modifier)}</b>
      ${damage > 0 && html` <small>damage ${damage}</small>`}${description && html` <i dir="auto">${description}</i>`}`,
  );
  const perks = sheet.perks.map(({ name }) => html`<bdi>${name}</bdi>`);
  return html`${group("Skills", skills)}${group("Gear", gear)}${group("Perks", perks)}`;
}
