/** The ways to the treatment pad. */
import { showOwnPad } from "../../../contest/stage.js";
import { go } from "../../../router.js";
import { draft, isGm, mayPlay, state } from "../../../sync/index.js";
import { characters, facts, present, readableSheet } from "../people.js";
import { asideDraft, keepPad, modeDraft } from "../play/drafts.js";

/** @import { Treatment } from "../types.js" */

// Only for offering a healer and a skill first. The game has no list of skills.
const SOUNDS_MEDICAL = /medic|first.?aid|heal(?!th)|doctor|surg|nurs/i;

export const treatmentDraft = () => draft("treatment", /** @type {Treatment | null} */ (null));

/** Everyone who is hurt. */
export function patients() {
  return present().filter((id) => {
    const { veiled, health, max_health } = characters()[id];
    return veiled ? veiled !== "unhurt" : health < max_health;
  });
}

/** @param {string} character */
export function healingSkill(character) {
  return Object.keys(readableSheet({ character })?.skills ?? {}).find((name) => SOUNDS_MEDICAL.test(name));
}

/** Whether this device has anybody to draw for a treatment. */
export const mayTreat = () => isGm() || state().you.characters.length > 0;

/** Bring up the pad. The healer who is offered is a friend of the patient's who can act, with a medical skill if any has one.
 * @param {{patient?: string, healer?: string | null}} chosen */
export function treat({ patient, healer }) {
  const isGms = (/** @type {string | null | undefined} */ id) => Boolean(characters()[id ?? ""]?.npc);
  const hurt = patient ?? patients().find((id) => isGms(id) === isGms(healer)) ?? patients()[0];
  const able = state()
    .drawers.flatMap(({ character, condition }) => (character && !condition && mayPlay(character) ? [character] : []))
    .filter((id) => present().includes(id) && (!isGm() || isGms(id) === isGms(hurt)));
  const character =
    healer ?? able.find(healingSkill) ?? able.find((id) => id !== hurt) ?? able[0] ?? state().you.characters[0];
  const a = { character, skill: healingSkill(character) };
  treatmentDraft().value = { a, patient: { character: hurt }, means: "kit", target: facts().usual_target };
  modeDraft().value = "treatment";
  asideDraft().value = Boolean(state().fight);
  keepPad();
  showOwnPad();
  go(`/t/${state().id}`);
}
