/** Making a character, step by step. The server works out every number; a half-made one survives a reload. */
import { Words } from "../../../cards/card.js";
import { freeColour } from "../../../characters/colours.js";
import { switchTrait } from "../../../characters/traits.js";
import { Confirm, Dialog, fieldsAreRight, Refusal, useSender } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { draft, newId, useAnswer } from "../../../sync/index.js";
import { moreTraits } from "../gear.js";
import { facts } from "../people.js";
import { STEPS } from "./creation-steps.js";
import { named } from "./sheet-fields.js";

/** @import { Making } from "../types.js" */

/** @param {Making["being"]} being @returns {Making} */
function nobody(being) {
  const lists = { attribute_draws: [], attribute_order: [], perks: [], drawn_skills: [], bought_skills: [], gear: [] };
  const { usual_age: age, usual_mark: background_mark } = facts();
  return { name: "", being, canine: being === "higher", age, background_mark, extra_points: false, ...lists };
}

/** Without the names that are still blank. @param {Making} making */
function sendable({ name, redrawing: _, drawn_skills, bought_skills, gear, ...making }) {
  const drawn = drawn_skills.map((skill) => ({ ...skill, name: skill.name?.trim() || undefined }));
  return {
    ageing_draws: [],
    ...making,
    name: name.trim() || undefined,
    drawn_skills: drawn,
    bought_skills: named(bought_skills),
    gear: named(gear),
  };
}

/** A subordinate `serves` in a post for some `being`, and has a draft of their own.
 * @param {{serves?: {character: string, post: string}, being?: Making["being"], onClose: () => void}} props */
export function Creation({ serves, being = "human", onClose }) {
  const whose = serves ? `:${serves.character}:${serves.post}` : "";
  const making = draft(`making${whose}`, nobody(being));
  const at = draft(`making-step${whose}`, 0);
  const [scrapping, setScrapping] = useState(false);
  const made = { ...sendable(making.value), serves };
  const review = useAnswer("creation", made, { keep: true });
  const steps = STEPS.filter((step) => step.key !== "age" || review?.stage === "elder");
  const { key, title, Step } = steps[Math.min(at.value, steps.length - 1)];
  const isLast = key === "money";

  function startOver() {
    making.value = nobody(being);
    at.value = 0;
    setScrapping(false);
  }

  const sender = useSender((_, { character, gear }) => {
    startOver();
    onClose();
    // Listed gear is made switched off, as scripts expect.
    const [weapon] = moreTraits({ gear }).find(([, { damage }]) => damage) ?? [];
    if (weapon) switchTrait(character, weapon, true);
  });

  /** @param {Partial<Making>} changes */
  function change(changes) {
    making.value = { ...making.value, ...changes };
    sender.clear();
  }

  /** @param {number} step */
  function move(step) {
    at.value += step;
    sender.clear();
  }

  const create = () => sender.send({ kind: "create_character", character: newId(), colour: freeColour(), ...made });
  // Start over takes the place of Previous, so one tap too many must not lose the draws.
  const scrap = () => (making.value.attribute_draws.length ? setScrapping(true) : startOver());
  const back = html`<button type="button" onClick=${at.value ? () => move(-1) : scrap}>${at.value ? "Previous" : "Start over"}</button>`;
  const footer = html`
    ${back}
    <button type="button" class=${review?.missing[key]?.length ? "" : "primary"} disabled=${!making.value.name.trim() || sender.busy}
      onClick=${isLast ? create : () => fieldsAreRight() && move(1)}>${isLast ? "Join the table" : "Next"}</button>`;
  const warnings = /** @type {string[]} */ (
    isLast ? Object.values(review?.warnings ?? {}).flat() : (review?.warnings[key] ?? [])
  );
  /** The way back to a step that lacks something. @param {(typeof STEPS)[0]} step @param {number} index */
  const unfinished = (step, index) =>
    review?.missing[step.key]?.length > 0 &&
    html`<div class="notice row">
      <span class="grow"><${Words} text=${review.missing[step.key][0]} /></span>
      <button type="button" onClick=${() => move(index - at.value)}>Back to “${step.title}”</button>
    </div>`;

  return html`<${Dialog} title=${title} onClose=${onClose} footer=${footer} wide tall>
    <div class="making stack" key=${key}>
      ${
        review || key === "who"
          ? html`<${Step} making=${making.value} review=${review} change=${change} hasPost=${Boolean(serves)} />`
          : html`<p class="muted">Waiting for Deckhand, which does the sums.</p>`
      }
      <div class="making-notices">
        ${warnings.map((line) => html`<p class="notice" role="status"><${Words} text=${line} /></p>`)}
        ${isLast && steps.map(unfinished)}
        <${Refusal} sender=${sender} />
      </div>
    </div>
    ${
      scrapping &&
      html`<${Confirm} title="Start over?" verb="Start over" onConfirm=${startOver} onClose=${() => setScrapping(false)}>
        <p>This forgets every draw and choice so far.</p>
      <//>`
    }
  <//>`;
}
