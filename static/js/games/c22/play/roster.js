/** Everyone who can draw, with their Health. In an encounter they stand in the order of initiative. */
import { cardName, describeCard, SUIT_NAMES } from "../../../cards/codes.js";
import { awaitedIn } from "../../../contest/calls.js";
import { Meter, Suit, useChosenInView } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { isGm, state } from "../../../sync/index.js";
import { awaitingInitiative, drawer, keyOf, playable, sheetOf } from "../drawers.js";

/** @import { Children } from "../../../types.js" */
/** @import { Fighter, Survey } from "../types.js" */

/** @param {{who: string | null, survey: Survey | null, onPick: (who: string) => void, children?: Children}} props */
export function Roster({ who, survey, onPick, children }) {
  const order = survey?.order ?? [];
  const waiting = awaitingInitiative();
  const called = [...waiting, ...Object.keys(state().calls).flatMap(awaitedIn).map(keyOf)];
  const own = playable();
  const shown = [...new Set([...order.map(keyOf), ...waiting, ...own])];
  const round = survey?.next && !waiting.length ? survey.round : 0;
  // With one drawer on this device there is nothing to choose, and the line follows the turn.
  const isWatched = who && own.length === 1;
  const list = useChosenInView([who, survey?.next, String(shown)]);

  return html`<div class="c22-roster ${shown.length === 1 ? "alone" : ""} ${isWatched ? "watched" : ""}">
    ${round > 0 && html`<span class="c22-round column label">Round <strong>${round}</strong></span>`}
    <div class="c22-strip scroll-line" role="group" aria-label=${survey ? "Order of initiative" : "Who draws"} ref=${list}>
      ${shown.map((each) => {
        const fighter = order.find((other) => keyOf(other) === each);
        const isNext = round > 0 && fighter?.key === survey?.next;
        const isCalled = called.includes(each);
        return html`<button type="button" key=${each} class="c22-drawer ${isCalled ? "called" : ""}"
          aria-pressed=${each === who && !isWatched} aria-current=${isNext ? "step" : undefined}
          aria-disabled=${!own.includes(each)} onClick=${() => own.includes(each) && onPick(each)}>
          ${fighter && html`<${Initiative} fighter=${fighter} />`}
          <${Standing} who=${each} />
          ${isCalled && html`<span class="sr-only">, has to draw</span>`}
        </button>`;
      })}
    </div>
    ${children}
  </div>`;
}

/** The number that was drawn, with the suit that it counts as. @param {{fighter: Fighter}} props */
function Initiative({ fighter: { card, suit } }) {
  if (!card) return null;
  const drawn = describeCard(card);
  const isJoker = drawn.suit === card;
  const label = `${cardName(card)}${suit && suit !== drawn.suit ? ` as ${SUIT_NAMES[suit]}` : ""}`;
  return html`<span class="c22-initiative ${suit ? describeCard(`A${suit}`).ink : drawn.ink}" role="img" aria-label=${label}>
    ${isJoker ? html`<${Suit} suit=${card} />` : drawn.rank}${suit && html`<${Suit} suit=${suit} />`}
  </span>`;
}

/** Players see how hurt the Dealer's characters are, but not the number. @param {{who: string}} props */
function Standing({ who }) {
  const { health, max_health } = sheetOf(who) ?? {};
  const { name, npc, condition } = drawer(who);
  const vague = !isGm() && npc;
  const figure = condition ?? (vague ? undefined : health);
  return html`<span class="c22-standing ${condition ? "out" : ""}">
    <span><bdi class="one-line">${name}</bdi>${figure !== undefined && html` <small>${figure}</small>`}</span>
    ${health !== undefined && !condition && html`<${Meter} label="Health" value=${health} max=${max_health ?? health} vague=${vague} />`}
  </span>`;
}
