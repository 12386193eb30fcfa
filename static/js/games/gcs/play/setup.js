/** This device's set-up for the next draw, in any of the four kinds of contest. */
import { mayMeet } from "../../../contest/seat.js";
import { SecretDraw } from "../../../contest/secrecy.js";
import { Choice } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html } from "../../../lib.js";
import { isGm } from "../../../sync/index.js";
import { characters, doingIn, sheetOf, sideFor } from "../sides.js";
import { ownSide, setUp, shownSetUp } from "./drafts.js";

/** @import { Contest, Doing, Several, Side } from "../types.js" */

export const StartFight = lazy(() => import("../../../fight/index.js"), "StartFight");
export const loadEditors = () => import("./contest-setup.js");
const ContestSetup = lazy(loadEditors, "ContestSetup");
const CampsSetup = lazy(() => import("../several/setup.js"), "CampsSetup");

export function kindOfSetup() {
  const { contest, isSeveral } = shownSetUp();
  if (isSeveral) return "Several";
  return contest.spell ? "Magic" : contest.shooting ? "Missile" : "Contest";
}

/** @param {Partial<Contest>} changes */
function changeContest(changes) {
  const { contest } = shownSetUp();
  // Damage follows the new opponent until it is switched by hand again.
  const newOpponent = changes.b && (changes.b.difficulty === undefined) !== (contest.b.difficulty === undefined);
  const next = { ...contest, ...(newOpponent && contest.harm ? { harm: undefined } : {}), ...changes };
  // The side that was just chosen stays, and the other gives way.
  const giving = changes.a ? { b: {} } : { a: ownSide(doingIn(next, "a")) };
  setUp({ contest: mayMeet([next.a, next.b]) ? next : { ...next, ...giving } });
}

/** Those who were chosen stay, and draw on what suits the new kind. @param {string} kind */
function changeKind(kind) {
  if (kind === kindOfSetup()) return;
  const { contest, camps, isSeveral } = shownSetUp();
  const [a = {}, b = {}] = isSeveral ? [camps.allies[0], camps.opponents[0]] : [contest.a, contest.b];
  const { audience } = isSeveral ? camps : contest;
  const anew = (/** @type {Side} */ side, /** @type {Doing | undefined} */ doing) =>
    side.character ? sideFor(side.character, doing) : side;
  if (kind === "Several") {
    const [allies, opponents] = [a, b].map((side) => (side.character ? [anew(side, "fighting")] : []));
    return setUp({ camps: { allies, opponents, harm: true, audience }, isSeveral: true });
  }
  /** @type {Contest} */
  const next = { a, b: kind === "Magic" || contest.spell ? {} : b, audience };
  if (kind === "Missile") next.shooting = "a";
  const { character } = b;
  const targets = character && (isGm() || sheetOf(b)?.npc) ? [{ character }] : undefined;
  if (kind === "Magic") next.spell = { skills: [], base: 1, targets };
  setUp({
    contest: { ...next, a: anew(a, doingIn(next, "a")), b: anew(next.b, doingIn(next, "b")) },
    isSeveral: false,
  });
}

/** @param {{names?: string[], value?: string}} props */
export function Kinds({ names = ["Contest", "Missile", "Magic", "Several"], value = kindOfSetup() }) {
  return html`<${Choice} label="Kind of contest" hideLabel value=${value} options=${names.map((name) => ({ value: name, name }))}
    onChange=${(/** @type {string} */ kind) => kind !== value && changeKind(kind)} />`;
}

export function Setup() {
  const { contest, camps, isSeveral } = shownSetUp();
  const changeCamps = (/** @type {Partial<Several>} */ changes) => setUp({ camps: { ...camps, ...changes } });
  const change = isSeveral ? changeCamps : changeContest;
  const sides = isSeveral ? [...camps.allies, ...camps.opponents] : [contest.a, contest.b];
  return html`<div class="stack">
    <${Kinds} />
    ${
      isSeveral
        ? html`<${CampsSetup} camps=${camps} onChange=${change} />`
        : html`<${ContestSetup} contest=${contest} onChange=${change} />`
    }
    <${SecretDraw} sides=${sides} audience=${(isSeveral ? camps : contest).audience}
      onChange=${(/** @type {string[]=} */ audience) => change({ audience })} />
    ${Object.keys(characters()).length > 1 && html`<${StartFight} />`}
  </div>`;
}
