/** Those who can draw, outside a fight. A tap gives someone the pad. */
import { holdsCards } from "../../../cards/hand-entry.js";
import { awaitedIn } from "../../../contest/calls.js";
import { bringUp, enterFor, showOwnPad } from "../../../contest/stage.js";
import { useChosenInView } from "../../../controls/index.js";
import { setAim } from "../../../fight/aim.js";
import { Token } from "../../../fight/camps.js";
import { html } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { drawer, fighterOf, keyOf, playable } from "../drawers.js";
import { forgetSetup, heldDraft, padDraft, pin } from "./drafts.js";

/** @import { Children } from "../../../types.js" */
/** @typedef {{who?: string, showsResult: boolean, children?: Children}} Props `who` has the pad. */

/** Give someone the pad, for a check that waits for them if there is one. @param {string} who */
export function givePad(who) {
  const { seat } = padDraft().value;
  if (seat !== who && !holdsCards(heldDraft(seat))) forgetSetup(seat);
  const fighter = fighterOf(who);
  if (fighter) setAim(fighter.key);
  pin(who, true);
  showOwnPad();
  for (const id of Object.keys(state().calls)) {
    const side = awaitedIn(id).find((each) => keyOf(each) === who);
    if (!side) continue;
    enterFor(id, side);
    return bringUp(id);
  }
}

/** @param {Props} props */
export function Roster({ who, showsResult, children }) {
  const called = Object.keys(state().calls).flatMap(awaitedIn).map(keyOf);
  const shown = playable();
  const list = useChosenInView([who, String(shown)]);

  /** @param {string} key */
  function token(key) {
    const { character, name, npc, condition } = drawer(key);
    const fighter = { key, name, character, camp: npc ? "foes" : "friends", out: condition };
    return html`<${Token} key=${key} fighter=${fighter} role=${key === who && !showsResult ? "Draws" : undefined} onPick=${() => givePad(key)}>
      ${called.includes(key) && html`<span class="tag">Called</span>`}
    <//>`;
  }

  return html`<div class="c22-roster ${shown.length === 1 ? "alone" : ""}">
    <div class="scroll-line" role="group" aria-label="Who draws" ref=${list}>${shown.map(token)}</div>
    ${children}
  </div>`;
}
