import { html } from "../../lib.js";

export function Help() {
  return html`<p>The GM switches these parts on under Game set-up, in the menu.</p>
    <h3>Hands</h3>
    <p>Only a character's player sees their cards, and the GM if that is set. The others see how many. Tap cards to play,
    discard or pass them. If the record is wrong, Recount takes the whole hand again.</p>
    <h3>Initiative</h3>
    <p>Each fighter or group is dealt a card every round. Next ends a turn. Whoever holds, or has a Joker, acts later with
    Act now. The round ends after the last turn, and says when to reshuffle.</p>
    <h3>Flips</h3>
    <p>A card's value plus a bonus must reach the target, or the other side's total. A Joker is of every suit. To replace
    a flip, tap a card of your hand under the result. Luck counts the card as it was flipped.</p>
    <h3>Prompts</h3>
    <p>A card shows the prompts for itself, its rank and its suit. What you write under them goes into the journal.</p>
    <h3>Cards</h3>
    <p>Cards that are drawn face up stay in play until you move them. Tap some to store them, remove them from play, or put
    them back on the top or the bottom of the pile. When a pile runs out, Deckhand counts its discards as shuffled back in.</p>`;
}
