/** Hands whose contest ended before they reached it. They stay on this device until the player decides. */
import { Words } from "../cards/card.js";
import { drawnFrom } from "../cards/codes.js";
import { holdsCards, NO_CARDS } from "../cards/hand-entry.js";
import { Refusal, secretAudience, toastOutcome, useSender } from "../controls/index.js";
import { html } from "../lib.js";
import { PlayedHands } from "../results/result.js";
import { discard, entries, state, unsent } from "../sync/index.js";
import { awaitedIn } from "./calls.js";
import { entering, heldFor } from "./stage.js";

/** @import { OutboxItem } from "../sync/outbox.js" */
/** @import { CallSide, LateHand as Hand } from "../types.js" */
/** @typedef {{id: string, contest: string, message: string, hands: Hand[], drop: () => void}} Late */

/** Those that the server refused, then those that were half entered. @returns {Late[]} */
export function lateHands() {
  const cutShort = Object.entries(entering().value).filter(([id, { key }]) => {
    const isOnItsWay = unsent.value.some(({ action }) => action.contest === id);
    return holdsCards(heldFor(id)) && !isOnItsWay && !awaitedIn(id).some((side) => side.key === key);
  });
  return [...unsent.value.flatMap((item) => refusedAsLate(item) ?? []), ...cutShort.map(halfEntered)];
}

/** @param {OutboxItem} item @returns {Late | undefined} */
export function refusedAsLate(item) {
  const { action, refusal } = item;
  if (!refusal?.lateHands?.length) return undefined;
  const { message, lateHands: hands } = refusal;
  return { id: action.id, contest: action.contest, message, hands, drop: () => discard(item) };
}

/** @param {[string, CallSide]} entered @returns {Late} */
function halfEntered([contest, { name, character, deck }]) {
  const held = heldFor(contest);
  const hand = { name, character, deck, cards: [], dice: [], ...drawnFrom(held.value.cards.flat()) };
  const message =
    contest in state().calls
      ? `${name}’s hand was entered on another device, so this one was not scored.`
      : "This contest ended while this hand was being entered, so it was not scored.";
  const drop = () => {
    held.value = NO_CARDS;
  };
  return { id: contest, contest, message, hands: [hand], drop };
}

/** The buttons stand at the top, clear of where the pad was, so that a tap meant for a card does nothing.
 * @param {{late: Late}} props */
export function LateHand({ late: { contest, message, hands, drop } }) {
  const sender = useSender((entry) => {
    drop();
    toastOutcome(entry);
  });
  const isSecret = entries.value.some((entry) => entry.contest === contest && entry.audience);
  const log = () => sender.send({ kind: "log_draw", hands, audience: isSecret ? secretAudience() : undefined });

  return html`<section class="late-hand notice stack" aria-label="A late hand">
    <p class="serif" role="alert" tabindex="-1" data-takes-focus><${Words} text=${message} /></p>
    <div class="button-grid">
      <button type="button" onClick=${drop}>Forget it</button>
      <button type="button" class="primary" disabled=${sender.busy} onClick=${log}>Log as drawn</button>
    </div>
    <${Refusal} sender=${sender} />
    <${PlayedHands} outcome=${{ hands }} />
    <p class="muted">
      <b>Log as drawn</b> records the draw${hands.some(({ deck }) => deck) && " and moves its cards to the discards"}, and
      scores nothing.
    </p>
  </section>`;
}
