/** This device's set-up for the next draw, in any of the four kinds of contest. */
import { mayMeet } from "../../../contest/seat.js";
import { SecretDraw } from "../../../contest/secrecy.js";
import { showOwnPad } from "../../../contest/stage.js";
import { Choice } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html } from "../../../lib.js";
import { sheetOf } from "../sides.js";
import { ContestSetup } from "./contest-setup.js";
import { contestDraft, meleeDraft, ownSide, severalDraft } from "./drafts.js";
import { usualAbility, usualSide } from "./habits.js";

/** @import { Contest, Melee, Side } from "../types.js" */

const MeleeSetup = lazy(() => import("../melee/melee.js"), "MeleeSetup");

const KINDS = ["Contest", "Missile", "Magic", "Several"];

export function kindOfSetup() {
  const { spell, shooting } = contestDraft().value;
  if (severalDraft().value) return "Several";
  return spell ? "Magic" : shooting ? "Missile" : "Contest";
}

/** @param {Partial<Contest>} changes */
function changeContest(changes) {
  const contest = contestDraft();
  // Damage follows the new opponent until it is switched by hand again.
  const newOpponent = changes.b && (changes.b.difficulty === undefined) !== (contest.value.b.difficulty === undefined);
  const next = { ...contest.value, ...(newOpponent ? { harm: undefined } : {}), ...changes };
  // The side that was just chosen stays, and the other gives way.
  contest.value = mayMeet([next.a, next.b]) ? next : { ...next, ...(changes.a ? { b: {} } : { a: ownSide() }) };
  showOwnPad();
}

/** @param {Partial<Melee>} changes */
function changeMelee(changes) {
  meleeDraft().value = { ...meleeDraft().value, ...changes };
  showOwnPad();
}

/** The side with the skill that goes with this kind of contest. @param {Side} side @param {string} kind @returns {Side} */
function skilledFor(side, kind) {
  const shooting = Object.keys(sheetOf(side)?.skills ?? {}).find((name) => /^missile/i.test(name));
  if (kind === "Missile" && shooting) return { ...side, skill: shooting, ability: usualAbility(side, shooting) };
  if (kind === "Magic") return { ...side, skill: undefined };
  const wasSpecial = ["Missile", "Magic"].includes(kindOfSetup());
  return wasSpecial && side.character ? usualSide(side.character) : side;
}

/** @param {string} kind */
function changeKind(kind) {
  if (kind === kindOfSetup()) return;
  const { a, b, spell } = contestDraft().value;
  const casting = kind === "Magic";
  changeContest({
    a: skilledFor(a, kind),
    b: casting || spell ? {} : b,
    shooting: kind === "Missile" ? "a" : undefined,
    spell: casting ? { skills: [], base: 1 } : undefined,
    declared: undefined,
    harm: undefined,
  });
  severalDraft().value = kind === "Several";
}

export function Setup() {
  const several = severalDraft().value;
  const { audience } = several ? meleeDraft().value : contestDraft().value;
  const { a, b } = contestDraft().value;
  const change = several ? changeMelee : changeContest;
  return html`<div class="stack">
    <${Choice} label="Kind of contest" hideLabel value=${kindOfSetup()} onChange=${changeKind}
      options=${KINDS.map((name) => ({ value: name, name }))} />
    ${
      several
        ? html`<${MeleeSetup} melee=${meleeDraft().value} onChange=${change} />`
        : html`<${ContestSetup} contest=${contestDraft().value} onChange=${change} />`
    }
    <${SecretDraw} sides=${several ? [] : [a, b]} audience=${audience} onChange=${(/** @type {string[]=} */ next) => change({ audience: next })} />
  </div>`;
}
