/** Choosing a set of cards: by suit, by rank, on the pad, by typing or from a photo. */
import { describeCard, SUIT_NAMES, sortCards } from "../cards/codes.js";
import { CardPad } from "../cards/pad.js";
import { SetTools } from "../cards/set-tools.js";
import { keysFor } from "../cards/tarot-pad.js";
import { Icon, Suit } from "../controls/index.js";
import { loadStylesheet } from "../lazy.js";
import { html } from "../lib.js";

loadStylesheet("decks");

/** The cards of each suit or each rank, in the order met. @param {string[]} codes @param {"suit" | "rank"} by */
function grouped(codes, by) {
  const suited = codes.filter((code) => !/^([RB]J|M\d+)$/.test(code));
  const names = [...new Set(suited.map((code) => describeCard(code)[by]))];
  return names.map((name) => ({ name, codes: suited.filter((code) => describeCard(code)[by] === name) }));
}

/** The pad has the packs that the cards `among` come from. A suit or a rank switches all its cards on, or else off.
 * @param {{name: string, among: string[], cards: string[], onChange: (cards: string[]) => void}} props */
export function CardPicker({ name, among, cards, onChange }) {
  const keys = keysFor([...among, ...cards]);
  const all = keys.flatMap(({ codes }) => codes);
  const isOn = (/** @type {string[]} */ codes) => codes.every((code) => cards.includes(code));

  /** @param {string[]} codes */
  function toggle(codes) {
    const added = codes.filter((code) => !cards.includes(code));
    onChange(added.length ? sortCards([...cards, ...added]) : cards.filter((code) => !codes.includes(code)));
  }

  /** @param {string[]} codes @param {string} label @param {import("../types.js").Children} face */
  const key = (codes, label, face) =>
    html`<button type="button" class=${describeCard(codes[0]).ink} aria-label=${label} aria-pressed=${isOn(codes)}
      onClick=${() => toggle(codes)}>${face}</button>`;

  return html`<div class="picker suits" role="group" aria-label="By suit">
      ${grouped(all, "suit").map(({ name, codes }) => key(codes, `All ${SUIT_NAMES[name] ?? name}`, html`<${Suit} suit=${name} />`))}
    </div>
    <div class="picker" role="group" aria-label="By rank">
      ${grouped(all, "rank").map(({ name, codes }) => key(codes, `Every ${name}`, name))}
    </div>
    <${CardPad} toggles keys=${keys} held=${cards} onPick=${(/** @type {string} */ code) => toggle([code])} />
    <${SetTools} name=${name} kept=${cards} onCards=${onChange}>
      <button type="button" class="tool" onClick=${() => onChange([])}><${Icon} name="close" />Clear</button>
    <//>`;
}
