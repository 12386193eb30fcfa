/** One band's division: how it fares against each band that it faces, and the controls that change its shares. */
import { Card } from "../../../cards/card.js";
import { Badge } from "../../../characters/colours.js";
import { html, useState } from "../../../lib.js";
import { sheetOf } from "../sides.js";
import { Amount, Portions, withShare } from "./shares.js";

/** @import { Division as Answer, Offer, Share } from "../types.js" */

/** @param {Offer} rival @param {Offer["facing"][string]} facing @param {number} falls How many of its members. */
function fateOf(rival, { deals, enough }, falls) {
  if (falls) return rival.members.length > 1 ? `${falls} down` : "falls";
  if (deals) return `takes ${deals}`;
  return enough ? `needs ${enough}` : "not hit";
}

/** A band's totals, a tile for each band that it faces, and the sliders for the chosen tile.
 * @param {{band: Offer, answer: Answer, shares: Record<string, Share>, onChange?: (shares: Record<string, Share>) => void}} props */
export function Band({ band, answer, shares: edited, onChange }) {
  const [aimed, setAimed] = useState("");
  const rivals = answer.bands.filter(({ key }) => key in band.facing);
  const shares = rivals.every(({ key }) => key in edited) ? edited : band.shares;
  const rival = rivals.find(({ key }) => key === aimed) ?? rivals[0];
  const idOf = (/** @type {string} */ key) => answer.fighters[key].character ?? answer.fighters[key].name;

  /** @param {(key: string) => Partial<Share>} changes */
  const change = (changes) =>
    onChange?.(Object.fromEntries(rivals.map(({ key }) => [key, { ...shares[key], ...changes(key) }])));

  /** @param {"red" | "black"} colour @param {"enough" | "block"} need @param {string} word */
  function amount(colour, need, word) {
    const values = Object.fromEntries(rivals.map(({ key }) => [key, shares[key][colour]]));
    const needs = Object.fromEntries(rivals.map(({ key }) => [key, band.facing[key][need]]));
    const move = (/** @type {number} */ value) =>
      change((key) => ({ [colour]: withShare(values, rival.key, value, needs)[key] }));
    const [name, met] =
      colour === "red" ? /** @type {const} */ (["Red", "black"]) : /** @type {const} */ (["Black", "red"]);
    return (
      band[colour] > 0 &&
      html`<${Amount} label="${name} against ${rival.name}" tone=${colour} value=${values[rival.key]} most=${band[colour]} onChange=${move}
        name=${html`${name} <small>against ${band.facing[rival.key][met]} ${met}</small>`}
        quick=${[[word, needs[rival.key]], ["All", band[colour]]]} />`
    );
  }

  /** @param {string} code @param {string} from */
  function moveAce(code, from) {
    change((key) => {
      const { aces } = shares[key];
      if (key === from) return { aces: aces.toSpliced(aces.indexOf(code), 1) };
      return key === rival.key ? { aces: [...aces, code] } : {};
    });
  }

  /** @param {Offer} each */
  function tile(each) {
    const { takes, aces } = band.facing[each.key];
    const { red, black, aces: own } = shares[each.key];
    const falls = each.members.filter((key) =>
      answer.lead?.changes.some((x) => x.out && x.character === idOf(key)),
    ).length;
    const isDown = each.members.every((key) => answer.fighters[key].down);
    const fate = isDown ? "is down" : fateOf(each, band.facing[each.key], falls);
    return html`<button type="button" class="facing ${isDown ? "down" : falls ? "falls" : ""}" aria-pressed=${rivals.length > 1 && each === rival}
      onClick=${() => setAimed(each.key)}>
      <span class="row nowrap">
        ${!aces.length && html`<${Badge} id=${idOf(each.key)} name=${answer.fighters[each.key].name} foe=${sheetOf({ character: idOf(each.key) })?.npc} />`}
        ${aces.map((code) => html`<${Card} code=${code} small />`)}<strong class="one-line grow"><bdi>${each.name}</bdi></strong>
      </span>
      <span class="facing-line"><b class="total red"><span class="sr-only">Red </span>${red}</b> <span class="fate">${fate}</span>${own.map((code) => html`<${Card} code=${code} small />`)}</span>
      <span class="facing-line"><b class="total black"><span class="sr-only">Black </span>${black}</b> <span class=${takes ? "hurts" : "muted"}>${takes ? `hits for ${takes}` : "is held off"}</span></span>
    </button>`;
  }

  const elsewhere = rivals
    .filter((each) => each !== rival)
    .flatMap(({ key }) => shares[key].aces.map((code) => ({ code, key })));
  const people = rival.members.map((key) => ({ key, id: idOf(key), ...answer.fighters[key] }));
  const { deals } = band.facing[rival.key];
  const planned = shares[rival.key].damage;
  const damage =
    Object.values(planned).reduce((sum, points) => sum + points, 0) === deals ? planned : band.shares[rival.key].damage;

  return html`<h2 class="totals" tabindex="-1" data-takes-focus>
      <bdi class="one-line grow">${band.name}</bdi>
      <span class="total red"><b>${band.red}</b> red</span><span class="total black"><b>${band.black}</b> black</span>
    </h2>
    <div class="facings" role="group" aria-label="Against">${rivals.map(tile)}</div>
    ${
      onChange &&
      html`<div class="panel column" role="group" aria-label="Against ${rival.name}">
        ${rivals.length > 1 && [amount("red", "enough", "Just enough"), amount("black", "block", "Block")]}
        ${elsewhere.map(
          ({ code, key }) =>
            html`<button type="button" onClick=${() => moveAce(code, key)}><span>Use <${Card} code=${code} small /> against <bdi>${rival.name}</bdi></span></button>`,
        )}
        ${
          people.length > 1 &&
          deals > 0 &&
          html`<h3 class="divider">Who takes the ${deals}?</h3>
          <${Portions} people=${people} portions=${damage} tone="red"
            onChange=${(/** @type {Share["damage"]} */ next) => change((key) => (key === rival.key ? { damage: next } : {}))} />`
        }
      </div>`
    }`;
}
