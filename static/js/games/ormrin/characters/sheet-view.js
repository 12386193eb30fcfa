/** A sheet's attributes, skills and perks, to read. */
import { Stats } from "../../../characters/page.js";
import { Suit } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { facts } from "../people.js";
import { Pips } from "./vitals.js";

/** `children` are more lines for the list that the perks are in.
 * @param {{sheet: import("../types.js").CharacterSheet, children?: import("../../../types.js").Children}} props */
export function SheetView({ sheet, children }) {
  const { attributes, singing, uses_a_day, tiers } = facts();
  const stats = attributes.map(({ name, suit, effort }) => ({
    name,
    value: html`<span><span class="suit-${suit}"><${Suit} suit=${suit} /></span> ${sheet.attributes[name]}</span>
      <${Pips} label="Effort" value=${sheet[effort]} max=${uses_a_day} />`,
  }));
  const songs = html` <${Pips} label="Songs" value=${sheet.songs} max=${uses_a_day} />`;
  const skills = Object.entries(sheet.skills).map(
    ([name, { value, tier }]) => html`<li>
      <span><bdi>${name}</bdi>${tier !== tiers[0].name && html` <small class="muted">${tier}</small>`}${name === singing && sheet.canine && songs}</span>
      <b>${value}</b>
    </li>`,
  );
  const taken = sheet.perks.map(({ name }) => name);
  const perks = [...new Set(taken)].map((name, index) => {
    const times = taken.filter((other) => other === name).length;
    return html`${index > 0 && ", "}<bdi>${name}</bdi>${times > 1 && `\u00a0×\u00a0${times}`}`;
  });
  return html`${Object.values(sheet.attributes).some(Boolean) && html`<${Stats} stats=${stats} />`}
    ${skills.length > 0 && html`<ul class="ledger skill-list bare-list" aria-label="Skills">${skills}</ul>`}
    <dl class="standing-list">${perks.length > 0 && html`<div><dt class="label">Perks</dt><dd><span>${perks}</span></dd></div>`}${children}</dl>`;
}

/** @param {{money: number}} sheet */
export function purse({ money }) {
  return money < 0 ? `Owes ${-money}\u00a0EE` : `${money}\u00a0EE`;
}
