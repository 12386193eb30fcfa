/** Contests that are open: who has yet to draw for them, and the ways in and out. */
import { Words } from "../../../cards/card.js";
import { bringUp, showOwnPad } from "../../../contest/stage.js";
import { act, Icon } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { isGm, state, unsent } from "../../../sync/index.js";
import { codesOf } from "../draws.js";
import { isMine, LETTERS, nameOf } from "../people.js";

/** @import { Fields, Json } from "../../../types.js" */
/** @import { Check, Fighter, Someone } from "../types.js" */

/** The sides that make a draw. @param {Check} check */
export function drawersOf(check) {
  return LETTERS.filter((letter) => check[letter] && check[letter].resists !== false);
}

/** Everyone who draws in a check or an initiative. @param {Json} contest @returns {Someone[]} */
function drawersIn(contest) {
  return contest.fighters ?? drawersOf(contest).map((letter) => contest[letter]);
}

/** Whether this device draws for any of them. @param {Fields} contest */
export function takesPart(contest) {
  return drawersIn(contest).some(isMine);
}

/** Those who have yet to draw. @param {Fields} contest @returns {Someone[]} */
export function awaitedIn(contest) {
  if (!contest.fighters) return drawersIn(contest).filter((side) => !codesOf(side));
  return contest.fighters.filter((/** @type {Fighter} */ { key }) => contest.waiting.includes(key));
}

/** @param {string} id */
function namesAwaited(id) {
  const contest = state().contests[id];
  return awaitedIn(contest)
    .map((someone) => nameOf(someone, someone === contest.a ? "a" : "b"))
    .join(", ");
}

/** The way back to contests that are not on stage. Other people's are left out, or each would move a player's choices
 * under their finger. @param {{ids: string[]}} props */
export function SetAside({ ids }) {
  const { contests } = state();
  const isQueued = (/** @type {string} */ id) =>
    unsent.value.some(({ action, refusal }) => action.contest === id && !refusal);
  const shown = ids.filter((id) => (isGm() || takesPart(contests[id])) && !isQueued(id));
  if (!shown.length) return null;
  return html`<div class="chips" role="group" aria-label="Open contests">
    ${shown.map(
      (id) => html`<button type="button" class="call" onClick=${() => bringUp(id)}>
        <span>
          <small>${contests[id].fighters ? "Initiative" : "A check"} waits for</small> <${Words} text=${namesAwaited(id)} />
        </span>
      </button>`,
    )}
  </div>`;
}

/** In place of the pad, once this device has drawn. @param {{id: string}} props */
export function Waiting({ id }) {
  return html`<p class="empty muted" role="status" tabindex="-1" data-takes-focus>
    <span><${Words} text="Waiting for ${namesAwaited(id)} to draw." /></span>
  </p>`;
}

/** The GM draws for a player who is away from their phone. @param {{name: string, onClick: () => void}} props */
export function EnterHere({ name, onClick }) {
  return html`<button type="button" onClick=${onClick}>Enter here<span class="sr-only"> for ${name}</span></button>`;
}

/** The way out of an open contest. @param {{id: string, title: string}} props */
export function OpenBar({ id, title }) {
  return html`<div class="open-bar">
    <button type="button" class="quiet" onClick=${showOwnPad}><${Icon} name="back" />Later</button>
    <strong class="serif grow"><${Words} text=${title} /></strong>
    ${isGm() && html`<button type="button" class="quiet" onClick=${() => act({ kind: "abandon", contest: id })}>Call it off</button>`}
  </div>`;
}
