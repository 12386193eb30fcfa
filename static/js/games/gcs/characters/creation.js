/** Making a character, a step at a time, down to the life-point draw. */

import { counted } from "../../../cards/codes.js";
import { HandEntry, NO_CARDS } from "../../../cards/hand-entry.js";
import { freeColour } from "../../../characters/colours.js";
import { ColourField } from "../../../characters/common-fields.js";
import {
  Choice,
  Dialog,
  Form,
  fieldsAreRight,
  Refusal,
  Stepper,
  toastOutcome,
  useSender,
} from "../../../controls/index.js";
import { html, useEffect, useRef } from "../../../lib.js";
import { patch } from "../../../stored.js";
import { draft, isGm, newId, useAnswer } from "../../../sync/index.js";
import { contestDraft } from "../play/drafts.js";
import { deckOf, sideFor } from "../sides.js";
import { Abilities, evenAbilities, Identity, Skills, USUAL_LIFE } from "./sheet-fields.js";

/** @import { Json } from "../../../types.js" */
/** @import { CharacterSheet } from "../types.js" */

const STEPS = ["Name", "Abilities", "Skills", "Life"];
const LAST = STEPS.length - 1;

function blank() {
  const sheet = /** @type {CharacterSheet} */ ({ name: "", abilities: evenAbilities(), skills: {} });
  return { step: 0, sheet, life: /** @type {number | null} */ (null) };
}

function makingDraft() {
  return draft("creation", blank());
}

/** A player's pad is then set up for the character that they made. @param {string} character */
function takeUp(character) {
  if (!isGm() && !contestDraft().value.a.character) patch(contestDraft(), { a: sideFor(character) });
}

/** @param {number} left */
function pointsLeft(left) {
  return left < 0 ? `${counted(-left, "point")} over` : `${counted(left, "point")} left`;
}

/** @param {{onClose: () => void}} props */
export function Creation({ onClose }) {
  const making = makingDraft();
  const held = draft("life-cards", NO_CARDS);
  const { sheet, life } = making.value;
  const unnamed = !sheet.name.trim();
  const step = unnamed ? 0 : making.value.step;
  const cards = held.value.cards[0] ?? [];
  const named = { colour: freeColour(), ...sheet, name: sheet.name.trim() };
  const review = useAnswer("sheet", step > 0 ? { sheet: named } : null, { keep: true });
  const tally = useAnswer("sheet", step === LAST && cards.length ? { sheet: named, life_cards: cards } : null);

  const sender = useSender((entry, action) => {
    if (entry) takeUp(action.character);
    making.value = blank();
    held.value = NO_CARDS;
    onClose();
    toastOutcome(entry);
  });

  const onChange = (/** @type {Partial<CharacterSheet>} */ changes) =>
    patch(making, { sheet: { ...sheet, ...changes } });
  const goTo = (/** @type {number} */ chosen) => fieldsAreRight() && patch(making, { step: chosen });
  const next = () => goTo(step + 1);
  const create = (/** @type {Json} */ fields) =>
    sender.send({ kind: "character", character: newId(), sheet: named, ...fields });
  const createFromCards = () => create({ life_cards: held.value.cards[0] ?? [] });

  // Only the rules know when the draw is over, since a Joker is drawn again.
  useEffect(() => {
    if (tally?.life_cards_left === 0) createFromCards();
  }, [tally?.life_cards_left]);

  // One step's scrolling must not hide the top of the next.
  const steps = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    steps.current?.parentElement?.scrollTo(0, 0);
  }, [step]);

  const expected = tally ? cards.length + tally.life_cards_left : Math.max(review?.life_draws ?? 1, cards.length);
  const head = html`<div><strong>Draw ${counted(review?.life_draws ?? 1)}</strong><small>Redraw a Joker</small></div>`;
  const hand = { name: named.name, head, expected, deck: deckOf({}), isFull: () => false };
  const warnings = review?.warnings.map((/** @type {string} */ warning) => html`<p class="notice">${warning}</p>`);
  const pages = [
    html`<${Form} onSubmit=${next}><${Identity} sheet=${sheet} onChange=${onChange} /><${ColourField} sheet=${named} change=${onChange} /><//>`,
    html`<p class="muted">Each runs from 1, poor, to 3, good.</p><${Abilities} sheet=${sheet} onChange=${onChange} />${warnings}`,
    html`<${Skills} sheet=${sheet} onChange=${onChange} />${warnings}`,
    life === null
      ? html`<${HandEntry} hands=${[hand]} held=${held} busy=${sender.busy} onChange=${sender.clear} onComplete=${createFromCards} />`
      : html`<${Stepper} label="Life points" value=${life} min=${1} max=${999}
        onChange=${(/** @type {number} */ value) => patch(making, { life: value })} />`,
  ];

  const left = [null, review?.ability_points_left, review?.skill_points_left][step];
  // The life draw has no footer, because a small phone needs the room for the pad.
  const footer =
    (step < LAST || life !== null) &&
    html`${typeof left === "number" && html`<strong role="status">${pointsLeft(left)}</strong>`}
      ${step < LAST && html`<button type="button" class=${life === null ? "primary" : ""} disabled=${unnamed} onClick=${next}>Next</button>`}
      ${
        life !== null &&
        html`<button type="button" class="primary" disabled=${sender.busy || unnamed}
          onClick=${() => fieldsAreRight() && create({ sheet: { ...named, life, max_life: life } })}>Create</button>`
      }`;

  return html`<${Dialog} title="New character" onClose=${onClose} footer=${footer} tall wide>
    <div ref=${steps}>
      <${Choice} label="Step" hideLabel value=${step} options=${STEPS.map((name, value) => ({ value, name }))}
        onChange=${goTo} />
    </div>
    <${Refusal} sender=${sender} />
    ${pages[step]}
    ${
      step === LAST &&
      html`<button type="button" onClick=${() => patch(making, { life: life === null ? USUAL_LIFE : null })}>
        ${life === null ? "Set a number instead" : "Draw instead"}
      </button>`
    }
  <//>`;
}
