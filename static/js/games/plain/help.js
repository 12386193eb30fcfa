import { html } from "../../lib.js";

export function Help() {
  return html`<h3>Drawing</h3>
    <p>Enter the cards as you draw them. They stay in play until you move them. When a pile runs out, Deckhand counts its
    discards as shuffled back in.</p>
    <h3>Moving cards</h3>
    <p>Discard takes every card in play. To move only some, tap them first: they can also be stored, removed from play, or put
    back on the top or the bottom of the pile.</p>
    <h3>Decks</h3>
    <p>Add as many as your game needs, of playing cards or tarot. In Decks you can add single cards to one, take them out
    for good, or recount it.</p>
    <p class="muted">Nothing is scored. A note keeps whatever else you want to remember.</p>`;
}
