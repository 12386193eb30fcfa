/** The rules in short. */
import { html } from "../../lib.js";
import { RULING, Topics } from "../../results/help.js";

/** @param {RegExp} pattern @returns {(outcome: import("../../types.js").Outcome) => boolean} */
const drew =
  (pattern) =>
  ({ hands }) =>
    hands.some(({ cards }) => cards.some((code) => pattern.test(code)));

/** @type {import("../../results/help.js").Topic[]} */
const TOPICS = [
  {
    title: "A check",
    text: html`<p>Draw until a number card. Add 1 if its colour is the skill's and take 1 off if not, then add the skill's bonus.</p>
      <p>${RULING} A total above the target succeeds, and an equal one is the Dealer's to call. A card with no suit takes 1
      off. An opposed check compares the two totals.</p>`,
  },
  {
    title: "Jokers",
    bears: drew(/^[RB]J$/),
    text: html`<p>The Red Joker is 14 in any suit, and a critical success. The Black Joker is 0 with no suit, a critical
      failure, and earns a Card Upgrade. After either, the discards are shuffled back and the Joker goes underneath.</p>
      <p>${RULING} In a check against a target, the critical decides whatever the total. In a turn, draw the second card
      and finish the turn first; two Jokers go under in the order drawn. The Dealer earns no upgrades.</p>`,
  },
  {
    title: "Aces",
    bears: drew(/^A/),
    text: html`<p>An Ace ends the draw, is worth 0 and has no suit. Afterwards it is removed from the deck, with no shuffle.</p>
      <p>${RULING} It is no critical, earns no upgrade and never takes a suit.</p>`,
  },
  {
    title: "Face cards",
    bears: drew(/^[JQK]/),
    text: html`<p>Keep drawing. Then use each face card to give the number its suit, store it (up to three) or discard it.</p>
      <ul>
        <li><strong>f</strong>: the skill can use a stored card.</li>
        <li><strong>J</strong>: each Jack used adds 1, and a Queen or King can be used as one.</li>
        <li><strong>Q</strong>: a Queen lets you look at the next three cards and rearrange them.</li>
        <li><strong>K</strong>: a King lets you look at the next two, and send either under the pile.</li>
      </ul>
      <p>${RULING} You choose after seeing the number. With several used you pick the suit, the last by default. The Black
      Joker can take a suit. Used cards are discarded, and one stored card can be used at a time.</p>`,
  },
  {
    title: "Initiative",
    bears: (_, { kind }) => kind === "initiative",
    text: html`<p>Everyone draws one number card. Spades act first, then clubs, diamonds and hearts. The number breaks a tie,
      and then players go before the Dealer's characters.</p>
      <p>${RULING} The higher number is first. The Red Joker is first of all, and a card with no suit is last. A latecomer
      draws on joining, and takes that place in the order.</p>`,
  },
  {
    title: "A turn",
    bears: (_, { kind }) => kind === "turn",
    text: html`<p>Draw two number cards, and give one to the weapon and one to a maneuver. If the weapon's card and its
      modifiers are above the target's Avoidance, the attack's value less Armor is the damage. Otherwise it is half, rounded up.</p>
      <p>An effect lands if the maneuver's card is above the Resistance, and is the better one with the right suit and
      number. Casting is an ordinary check with the element's colour.</p>
      <p>At 0 Health a character is unconscious, and any more damage kills.</p>
      <p>${RULING} Halve after Armor, and never go below 0. One blow stops at 0 Health: it takes another to kill.</p>`,
  },
  {
    title: "Gear and conditions",
    text: html`<p>Each has the numbers that you give it. Its bonus goes to a check's total and to an attack's Accuracy, and its
      damage to the attack's value. Its Armor, Avoidance and Resistance count when its bearer is attacked.</p>
      <p>${RULING} One that counts in combat counts in turns, so a spell gets it only if it is tied to that skill too. Armor
      stops at 0. None changes initiative. A use is spent by each draw that it counts in.</p>`,
  },
  {
    title: "Upgrades and levels",
    bears: drew(/^BJ$/),
    text: html`<p>An upgrade swaps a number card for the next one up in any suit, adds a Jack, or makes a Jack a Queen or a
      Queen a King. A level brings 4 skill points and an upgrade.</p>
      <p>${RULING} Numbers stop at 10. An upgrade may be left owed.</p>`,
  },
  {
    title: "The Dealer's decks",
    bears: (_, { kind }) => kind === "event",
    text: html`<p>The Dealer's characters draw from the Adventure Deck. The Event Deck is a whole pack, shuffled when the Dealer likes.</p>
      <p>${RULING} No Event card is special. A card that the Dealer adds or returns is shuffled into the draw pile.</p>`,
  },
];

/** @param {object} props */
export function Help(props) {
  return html`<${Topics} topics=${TOPICS} ...${props}>
    In our own words, from the${" "}
    <a href="https://c22system.com/game-rules-srd" target="_blank" rel="noreferrer">C22 System Reference Document</a>.
  <//>`;
}
