/** Several opponents: everyone draws, and then the totals are pooled or divided. */
import { html, useState } from "../../lib.js";
import { Choice, Switch } from "../../parts/controls.js";
import { HandEntry } from "../../parts/hand-entry.js";
import { useAnswer } from "../../parts/hooks.js";
import { Icon } from "../../parts/icons.js";
import { Refusal } from "../../parts/sending.js";
import { Sheet } from "../../parts/sheet.js";
import { useHandSender } from "../../parts/stage.js";
import { heldDraft, meleeDraft } from "./drafts.js";
import { HandHead } from "./hand-head.js";
import { SideEditor } from "./side-editor.js";
import { deckOf, describe, nameOf, sendable } from "./sides.js";
import { Split } from "./split.js";

/** @import { Melee, Pairing, Side } from "./shapes.js" */

const MOST_ON_A_SIDE = 6;

/** @param {{melee: Melee, onChange: (changes: Partial<Melee>) => void}} props */
export function MeleeSetup({ melee, onChange }) {
  /** @param {"allies" | "opponents"} band @param {string} noun */
  function editors(band, noun) {
    const sides = melee[band];
    const resize = (/** @type {Side[]} */ next) => {
      // Cards are held by position: keep each with the one who drew it.
      const held = heldDraft();
      const start = band === "allies" ? 0 : melee.allies.length;
      const cards = [...melee.allies, ...melee.opponents].map((_, index) => held.value.cards[index] ?? []);
      cards.splice(start, sides.length, ...next.map((_, index) => (index < sides.length ? cards[start + index] : [])));
      held.value = { cards, ended: [], active: 0 };
      onChange({ [band]: next, hurts: 0 });
    };
    return html`<div class="side-editor">
      ${sides.map(
        (side, index) => html`<${SideEditor} label="${noun} ${index + 1}" side=${side} own
          onChange=${(/** @type {Side} */ next) => onChange({ [band]: sides.map((old, at) => (at === index ? next : old)) })} />`,
      )}
      <div class="row fill">
        <button type="button" disabled=${sides.length >= MOST_ON_A_SIDE} onClick=${() => resize([...sides, {}])}>
          <${Icon} name="plus" />Add an ${noun.toLowerCase()}
        </button>
        ${sides.length > 1 && html`<button type="button" aria-label="One fewer ${noun.toLowerCase()}" onClick=${() => resize(sides.slice(0, -1))}>One fewer</button>`}
      </div>
    </div>`;
  }

  return html`<div class="sides">${editors("allies", "Ally")}${editors("opponents", "Opponent")}</div>
    <${Switch} label="Damage comes off life points" checked=${melee.harm}
      onChange=${(/** @type {boolean} */ harm) => onChange({ harm })} />
    ${
      melee.harm &&
      melee.allies.length > 1 &&
      html`<${Choice} label="Blows land on" chips value=${melee.hurts}
        options=${melee.allies.map((side, value) => ({ value, name: nameOf(side, `Ally ${value + 1}`) }))}
        onChange=${(/** @type {number} */ hurts) => onChange({ hurts })} />`
    }`;
}

/** @param {{onSetup?: () => void, children?: import("../../types.js").Children}} props */
export function MeleeDraw({ onSetup, children }) {
  const melee = meleeDraft().value;
  const held = heldDraft();
  const sender = useHandSender(held);
  const [splitting, setSplitting] = useState(false);
  const [allies, opponents] = [melee.allies.map(sendable), melee.opponents.map(sendable)];
  const survey = useAnswer("melee", { allies, pairings: [{ opponents }] });
  const sizes = survey ? [...survey.allies.draws, ...survey.pairings[0].draws] : [];

  const hands = [...allies, ...opponents].map((side, index) => {
    const name = nameOf(side, index < allies.length ? `Ally ${index + 1}` : `Opponent ${index - allies.length + 1}`);
    const head = html`<${HandHead} name=${name} side=${side} detail=${describe(side)} onSetup=${onSetup} />`;
    return { name, expected: sizes[index] ?? null, deck: deckOf(side), head };
  });

  /** Everyone with their cards, each opponent on their own. */
  function drawn() {
    const cardsAt = (/** @type {number} */ index) => held.value.cards[index] ?? [];
    return {
      allies: allies.map((side, index) => ({ ...side, cards: cardsAt(index) })),
      pairings: opponents.map((side, index) => ({
        opponents: [{ ...side, cards: cardsAt(allies.length + index) }],
        hurts: melee.hurts,
      })),
    };
  }

  /** @param {Pairing[]} pairings */
  function score(pairings) {
    setSplitting(false);
    sender.send({ kind: "melee", allies: drawn().allies, pairings, harm: melee.harm, audience: melee.audience });
  }

  const onComplete = () => (opponents.length > 1 ? setSplitting(true) : score(drawn().pairings));

  return html`<div class="crowd">
    <${HandEntry} hands=${hands} held=${held} busy=${sender.busy} onChange=${sender.clear} onComplete=${onComplete}>
      ${sender.refusal ? html`<${Refusal} sender=${sender} />` : html`<div class="draw-options">${children}</div>`}
    <//>
    ${
      splitting &&
      html`<${Sheet} title="Divide red and black" onClose=${() => setSplitting(false)} tall>
        <${Split} ...${drawn()} onScore=${score} />
      <//>`
    }
  </div>`;
}
