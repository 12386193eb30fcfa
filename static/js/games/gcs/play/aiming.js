/** In a fight, taps on the tokens set up the draw: first who acts, and then whoever else is in it. */
import { mayDraw } from "../../../contest/calls.js";
import { mayMeet } from "../../../contest/seat.js";
import { act, Icon } from "../../../controls/index.js";
import { Fight } from "../../../fight/index.js";
import { game } from "../../../game.js";
import { html } from "../../../lib.js";
import { isGm, state } from "../../../sync/index.js";
import { doingIn, sheetOf, sideFor } from "../sides.js";
import { aimingDraft, setUp, shownSetUp } from "./drafts.js";
import { Kinds, kindOfSetup } from "./setup.js";

/** @import { Fighter } from "../../../types.js" */
/** @import { Side } from "../types.js" */

/** Those who act and those whom they face, as far as they have sheets. @returns {Side[][]} */
function chosen() {
  const { contest, camps, isSeveral } = shownSetUp();
  const both = isSeveral ? [camps.allies, camps.opponents] : [[contest.a], contest.spell?.targets ?? [contest.b]];
  return both.map((sides) => sides.filter(sheetOf));
}

const fighters = () => state().fight?.fighters ?? [];

/** @param {Side[]} sides @param {Fighter} fighter */
const has = (sides, { key }) => sides.some(({ character }) => character === key);

/** Two are a contest, and more a fight of several. Only a spell has several targets. @param {Side[]} acting @param {Side[]} facing */
function choose(acting, facing) {
  const { contest, camps, isSeveral } = shownSetUp();
  const { audience } = isSeveral ? camps : contest;
  const [a = {}, b = {}] = [acting[0], facing[0]];
  if (acting.length + facing.length > 0 && !mayMeet([...acting, ...facing])) return;
  if (!isSeveral && contest.spell) {
    const skills = a.character === contest.a.character ? contest.spell.skills : [];
    const targets = facing.map(({ character }) => ({ character: character ?? "" }));
    const campOf = (/** @type {Side} */ side) => fighters().find((each) => has([side], each))?.camp;
    const heals = facing.length > 0 && facing.every((side) => campOf(side) === campOf(a));
    return setUp({ contest: { ...contest, a, spell: { ...contest.spell, skills, targets, heals } } });
  }
  if (acting.length < 2 && facing.length < 2) {
    return setUp({ contest: { ...(isSeveral ? { audience } : contest), a, b }, isSeveral: false });
  }
  const most = game().info.facts.most_in_camp;
  setUp({
    camps: { allies: acting.slice(0, most), opponents: facing.slice(0, most), harm: true, audience },
    isSeveral: true,
  });
}

/** @param {Fighter} fighter @param {"a" | "b"} key */
function sideOf(fighter, key) {
  const { contest, isSeveral } = shownSetUp();
  return sideFor(fighter.key, isSeveral ? "fighting" : doingIn(contest, key));
}

/** A second tap takes a choice back. @param {Fighter} fighter */
function pick(fighter) {
  const [acting, facing] = chosen();
  const kind = kindOfSetup();
  const others = (/** @type {Side[]} */ sides) => sides.filter(({ character }) => character !== fighter.key);
  if (has(facing, fighter)) return choose(acting, others(facing));
  const mayGiveWay = acting.length > 1 || fighters().filter(mayDraw).length > 1;
  if (has(acting, fighter) && mayGiveWay) return choose(others(acting), acting.length > 1 ? facing : []);
  // A player's only fighter is chosen from the start, and stays so when tapped out of habit.
  if (has(acting, fighter)) return;
  // A spell may be meant for the fallen, or for a friend.
  if (acting.length && kind === "Magic") return choose(acting, [...facing, sideOf(fighter, "b")]);
  if (fighter.out) return;
  if (!acting.length) return mayDraw(fighter) && choose([sideOf(fighter, "a")], []);
  const isAlly = fighters().some((each) => has(acting, each) && each.camp === fighter.camp);
  const joined = (/** @type {Side[]} */ sides, /** @type {"a" | "b"} */ key) =>
    kind === "Missile" ? [sideOf(fighter, key)] : [...sides, sideOf(fighter, key)];
  choose(isAlly ? joined(acting, "a") : acting, isAlly ? facing : joined(facing, "b"));
}

/** @param {Fighter} fighter */
function roleOf(fighter) {
  const [acting, facing] = chosen();
  return has(acting, fighter) ? "Acts" : has(facing, fighter) ? "Target" : undefined;
}

/** `onDraw` is for a phone, where the pad takes the camps' place. While a draw `isOpen` beside them, no other is urged.
 * @param {{onSetup: () => void, onDraw?: () => void, isOpen?: boolean}} props */
export function Aiming({ onSetup, onDraw, isOpen }) {
  const [acting, facing] = chosen();
  const kind = kindOfSetup().replace("Several", "Contest");
  const camp = fighters().find((each) => has(acting, each))?.camp ?? "friends";
  const standing = fighters().filter(({ out }) => !out);
  const [ours, theirs] = [true, false].map((isOurs) => standing.filter((each) => (each.camp === camp) === isOurs));
  const isOver = !ours.length || !theirs.length;
  const offersAll = kind === "Contest" && !isOver && !isOpen && !facing.length && (acting.length > 0 || isGm());
  const lacksSkills = shownSetUp().contest.spell?.skills.length === 0 && kind === "Magic";

  function againstAll() {
    const sides = (/** @type {Fighter[]} */ some) => some.map(({ key }) => sideFor(key, "fighting"));
    choose(acting.length ? acting : sides(ours), sides(theirs));
    aimingDraft().value = false;
  }

  function draw() {
    onDraw?.();
    if (lacksSkills) onSetup();
  }

  const prompt = !acting.length ? "Tap who acts." : facing.length ? "Tap more to bring them in." : "Tap the target.";
  const isReady = facing.length > 0 || (kind === "Magic" && acting.length > 0);
  return html`<div class="aiming column">
    <${Fight} onPick=${pick} roleOf=${roleOf} />
    <div class="aiming-actions column">
      <p class="muted" role="status">${isOver ? "One camp has nobody standing." : !isOpen && prompt}</p>
      <${Kinds} names=${["Contest", "Missile", "Magic"]} value=${kind} />
      <div class="row fill">
        <button type="button" onClick=${() => [onDraw?.(), onSetup()]}><${Icon} name="settings" />Set up</button>
        ${isOver && isGm() && html`<${EndFight} />`}
        ${offersAll && html`<button type="button" class="primary large" onClick=${againstAll}>${acting.length ? "Against all" : "Everyone fights"}</button>`}
        ${onDraw && isReady && html`<button type="button" class="primary large" onClick=${draw}>Draw</button>`}
      </div>
    </div>
  </div>`;
}

function EndFight() {
  return html`<button type="button" class="primary large" onClick=${() => act({ kind: "end_fight" })}>End the fight</button>`;
}
