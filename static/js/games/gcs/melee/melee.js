/** Several opponents: everyone draws, and then the totals are pooled or divided. */
import { HandEntry } from "../../../cards/hand-entry.js";
import { News } from "../../../contest/news.js";
import { useHandSender } from "../../../contest/pad.js";
import { Choice, Dialog, Icon, Refusal, Switch } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { isGm, useAnswer } from "../../../sync/index.js";
import { heldDraft, meleeDraft } from "../play/drafts.js";
import { handOf, RunOut } from "../play/hands.js";
import { SideEditor } from "../play/side-editor.js";
import { namesOf, sendable } from "../sides.js";
import { Split } from "./split.js";

/** @import { Melee, Pairing, Side } from "../types.js" */
/** @typedef {"allies" | "opponents"} Band */

const MOST_ON_A_SIDE = 6;

/** @param {{melee: Melee, onChange: (changes: Partial<Melee>) => void}} props */
export function MeleeSetup({ melee, onChange }) {
  const everyone = [...melee.allies, ...melee.opponents];

  /** Cards are held by position: keep each with the one who drew it. @param {Band} band @param {Side[]} sides */
  function resize(band, sides) {
    const held = heldDraft();
    const next = band === "allies" ? [...sides, ...melee.opponents] : [...melee.allies, ...sides];
    const cards = next.map((side) => held.value.cards[everyone.indexOf(side)] ?? []);
    held.value = { cards, ended: [], active: 0 };
    onChange({ [band]: sides, allyHit: 0 });
  }

  /** @param {Band} band @param {string} noun */
  function editors(band, noun) {
    const sides = melee[band];
    return html`<div class="side-editor column">
      ${sides.map(
        (side, index) => html`<${SideEditor} label="${noun} ${index + 1}" side=${side} own others=${everyone}
          onChange=${(/** @type {Side} */ next) => onChange({ [band]: sides.map((old, at) => (at === index ? next : old)) })} />`,
      )}
      <div class="row fill">
        <button type="button" disabled=${sides.length >= MOST_ON_A_SIDE} onClick=${() => resize(band, [...sides, {}])}>
          <${Icon} name="plus" />Add an ${noun.toLowerCase()}
        </button>
        ${sides.length > 1 && html`<button type="button" aria-label="One fewer ${noun.toLowerCase()}" onClick=${() => resize(band, sides.slice(0, -1))}>One fewer</button>`}
      </div>
    </div>`;
  }

  return html`${!isGm() && html`<p class="muted">The GM enters a fight that has anyone else's character in it.</p>`}
    <div class="sides">${editors("allies", "Ally")}${editors("opponents", "Opponent")}</div>
    <${Switch} label="Damage comes off life points" checked=${melee.harm}
      onChange=${(/** @type {boolean} */ harm) => onChange({ harm })} />
    ${
      melee.harm &&
      melee.allies.length > 1 &&
      html`<${Choice} label="Blows land on" chips value=${melee.allyHit}
        options=${namesOf(melee.allies, "Ally").map((name, value) => ({ value, name }))}
        onChange=${(/** @type {number} */ allyHit) => onChange({ allyHit })} />`
    }`;
}

/** @param {{onSetup?: () => void, children?: import("../../../types.js").Children}} props */
export function MeleeDraw({ onSetup, children }) {
  const melee = meleeDraft().value;
  const held = heldDraft();
  const sender = useHandSender(held);
  const [splitting, setSplitting] = useState(false);
  const [allies, opponents] = [melee.allies.map(sendable), melee.opponents.map(sendable)];
  const survey = useAnswer("melee", { allies, pairings: [{ opponents }] });
  const sizes = survey ? [...survey.allies.draws, ...survey.pairings[0].draws] : [];

  const names = [...namesOf(allies, "Ally"), ...namesOf(opponents, "Opponent")];
  const hands = [...allies, ...opponents].map((side, index) => handOf(names[index], side, sizes[index], onSetup));

  /** Everyone with their cards, each opponent on their own. */
  function drawn() {
    const cardsAt = (/** @type {number} */ index) => held.value.cards[index] ?? [];
    return {
      allies: allies.map((side, index) => ({ ...side, cards: cardsAt(index) })),
      pairings: opponents.map((side, index) => ({
        opponents: [{ ...side, cards: cardsAt(allies.length + index) }],
        ally_hit: melee.allyHit,
      })),
    };
  }

  /** @param {Pairing[]} pairings */
  function score(pairings) {
    setSplitting(false);
    sender.send({ kind: "melee", allies: drawn().allies, pairings, harm: melee.harm, audience: melee.audience });
  }

  const onComplete = () => (opponents.length > 1 ? setSplitting(true) : score(drawn().pairings));

  const options = html`<${RunOut} hands=${hands} held=${held}><div class="draw-options row">${children}</div><//>`;

  return html`<div class="crowd column grow">
    <${HandEntry} hands=${hands} held=${held} busy=${sender.busy} onChange=${sender.clear} onComplete=${onComplete}>
      ${sender.refusal ? html`<${Refusal} sender=${sender} />` : options}
      <${News} />
    <//>
    ${
      splitting &&
      html`<${Dialog} title="Divide red and black" onClose=${() => setSplitting(false)} tall>
        <${Split} ...${drawn()} onScore=${score} />
      <//>`
    }
  </div>`;
}
