/** Calling for a contest, so that each side draws on its own device, and playing one again. */
import { Words } from "../cards/card.js";
import { NO_CARDS } from "../cards/hand-entry.js";
import { useOnSweep } from "../cards/watched.js";
import { act, Icon, secretAudience } from "../controls/index.js";
import { game } from "../game.js";
import { html } from "../lib.js";
import { latestEntry, outcomeOf, sameContest } from "../results/entry.js";
import { isGm, newId, state } from "../sync/index.js";
import { isMine, SIDES } from "./calls.js";
import { entered } from "./odds.js";
import { withHands } from "./pad.js";
import { bringUp, showOwnPad } from "./stage.js";

/** @import { Held } from "../cards/hand-entry.js" */
/** @import { Action, Entry, SideKey, Signal } from "../types.js" */

/** Open a contest. Resolves to its id, or to null if it was refused. @param {Action} action */
export async function callFor(action) {
  const contest = newId();
  // Whoever is called to a secret contest must be able to see it. One who does not resist is not called.
  const sides = [...SIDES.map((key) => action[key]), ...(action.fighters ?? [])];
  const called = sides.filter((side) => side && !isMine(side) && side.resists !== false);
  const audience = action.audience && [...secretAudience(), ...called.map(({ character }) => `character:${character}`)];
  return (await act({ ...action, contest, audience }, { quiet: true })) ? contest : null;
}

/** @param {Action} action */
async function callAndShow(action) {
  const id = await callFor(action);
  if (id) bringUp(id);
  return id;
}

/** Shown to the GM while any of the `sides` is played on another device, and no card has been entered here.
 * With the `keys` of the pad's hands, it stays after a hand of the GM's own, which goes with the call.
 * @param {{action: Action, sides: {character?: string, name: string}[], held: Signal<Held>, keys?: SideKey[], whom?: string}} props */
export function AskToDraw({ action, sides, held, keys = [], whom }) {
  const others = sides.filter((side) => !isMine(side));
  const [done, hands] = entered(keys, held.value);
  const own = done.filter((key) => isMine(action[key]));
  if (!isGm() || !others.length || held.value.cards.filter((hand) => hand?.length).length > own.length) return null;
  // No player would see a call that names somebody who is offstage.
  const characters = sides.flatMap(({ character = "" }) => (state().characters[character]?.offstage ? character : []));
  if (characters.length) {
    return html`<button type="button" class="call" onClick=${() => act({ kind: "stage", characters, to: "on" })}>
      <span class="one-line">Bring on, to ask</span>
    </button>`;
  }

  async function ask() {
    if (await callAndShow(withHands(action, done, hands))) held.value = NO_CARDS;
  }

  return html`<button type="button" class="call" onClick=${ask}>
    <span class="one-line">Ask <bdi>${whom ?? (others.length > 2 ? "all" : others.length > 1 ? "both" : others[0].name)}</bdi> to draw</span>
  </button>`;
}

/**
 * Sets up the same draw again, and calls for it if it was called for. Under a result that this device cannot repeat,
 * it repeats the last one that it can, and names that. After a hand that is only queued, the set-up is still in place.
 * @param {object} props
 * @param {Entry | null} props.entry
 * @param {(entry: Entry) => boolean} props.mayRepeat
 * @param {(entry: Entry) => Action | undefined} props.setUp Puts the entry's set-up on the own pad, and returns its call.
 */
export function Again({ entry, mayRepeat, setUp }) {
  const own =
    entry && latestEntry((each) => each.seq <= entry.seq && !!game().screen.isResult?.(each) && mayRepeat(each));
  useOnSweep(entry && !own ? null : again);
  if (entry && !own) return null;
  const hands = own ? outcomeOf(own).hands : [];

  function again() {
    showOwnPad();
    const call = own && setUp(own);
    if (call && isGm() && sameContest(own).length > 1 && !hands.every(isMine)) callAndShow(call);
  }

  const names =
    own !== entry &&
    html` <small class="one-line"><${Words} text=${hands.map(({ name }) => name).join(" · ")} /></small>`;
  return html`<button type="button" class="primary large again" onClick=${again}>
    <${Icon} name="again" /><span>Again${names}</span>
  </button>`;
}
