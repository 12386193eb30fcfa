/** Everyone who can draw, with their Health. In an encounter they stand in the order of initiative. */
import { cardName, describeCard, SUIT_NAMES } from "../../../cards/codes.js";
import { Meter, Suit, useChosenInView } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { isGm } from "../../../sync/index.js";
import { awaitingInitiative, calls, conditionOf, isDealers, nameOf, seatOf, seats, sheetOf } from "../drawers.js";

/** @import { Children } from "../../../types.js" */
/** @import { Fighter, Survey } from "../types.js" */

/** @param {{seat: string | null, survey: Survey | null, onPick: (seat: string) => void, children?: Children}} props */
export function Roster({ seat, survey, onPick, children }) {
  const order = survey?.order ?? [];
  const waiting = awaitingInitiative();
  const own = seats();
  const shown = [...new Set([...order.map(seatOf), ...waiting, ...own])];
  const round = survey?.next && !waiting.length ? survey.round : 0;
  // With one seat at the pad there is nothing to choose, and the line follows the turn.
  const isWatched = seat && own.length === 1;
  const list = useChosenInView([seat, survey?.next, String(shown)]);

  return html`<div class="c22-roster ${shown.length === 1 ? "alone" : ""} ${isWatched ? "watched" : ""}">
    ${round > 0 && html`<span class="c22-round label">Round <strong>${round}</strong></span>`}
    <div class="c22-strip" role="group" aria-label=${survey ? "Order of initiative" : "Who draws"} ref=${list}>
      ${shown.map((each) => {
        const fighter = order.find((other) => seatOf(other) === each);
        const isNext = round > 0 && fighter?.key === survey?.next;
        const isCalled = waiting.includes(each) || calls().some((call) => call.seat === each);
        return html`<button type="button" key=${each} class="c22-seat ${isCalled ? "called" : ""}"
          aria-pressed=${each === seat && !isWatched} aria-current=${isNext ? "step" : undefined}
          aria-disabled=${!own.includes(each)} onClick=${() => own.includes(each) && onPick(each)}>
          ${fighter && html`<${Initiative} fighter=${fighter} />`}
          <${Standing} seat=${each} />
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

/** Players see how hurt the Dealer's characters are, but not the number. @param {{seat: string}} props */
function Standing({ seat }) {
  const sheet = sheetOf(seat);
  const { health, max_health } = sheet ?? {};
  const condition = sheet && conditionOf(sheet);
  const vague = !isGm() && isDealers(seat);
  const figure = condition ?? (vague ? undefined : health);
  return html`<span class="c22-standing ${condition ? "out" : ""}">
    <span><bdi>${nameOf(seat)}</bdi>${figure !== undefined && html` <small>${figure}</small>`}</span>
    ${health !== undefined && !condition && html`<${Meter} label="Health" value=${health} max=${max_health ?? health} vague=${vague} />`}
  </span>`;
}
