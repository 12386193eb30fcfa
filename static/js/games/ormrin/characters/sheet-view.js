/** A sheet's attributes, skills, gear and perks, to read. */
import { Pills, Stats } from "../../../characters/page.js";
import { Suit, signed } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { facts } from "../people.js";
import { Pips } from "../vitals.js";

/** @param {{sheet: import("../types.js").CharacterSheet}} props */
export function SheetView({ sheet }) {
  const { attributes, singing, uses_a_day, tiers } = facts();
  const stats = attributes.map(({ name, suit, effort }) => ({
    name,
    value: html`<span><span class="suit-${suit}"><${Suit} suit=${suit} /></span> ${sheet.attributes[name]}</span>
      <${Pips} label="Effort" value=${sheet[effort]} max=${uses_a_day} />`,
  }));
  const songs = html` <${Pips} label="Songs" value=${sheet.songs} max=${uses_a_day} />`;
  const skills = Object.entries(sheet.skills).map(([name, { value, tier }]) => ({
    name,
    value,
    note: html`${tier !== tiers[0].name && tier}${name === singing && sheet.canine && songs}`,
  }));
  const gear = sheet.gear.map(({ name, modifier = 0, damage = 0, description }) => ({
    name,
    value: signed(modifier),
    note: [damage > 0 && `damage ${damage}`, description].filter(Boolean).join(", "),
  }));
  return html`${Object.values(sheet.attributes).some(Boolean) && html`<${Stats} stats=${stats} />`}
    <${Pills} label="Skills" items=${skills} /><${Pills} label="Gear" items=${gear} /><${Pills} label="Perks" items=${sheet.perks} />`;
}
