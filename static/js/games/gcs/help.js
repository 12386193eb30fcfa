/** The rules in short. */
import { html } from "../../lib.js";
import { RULING, Topics } from "../../results/help.js";

/** @type {import("../../results/help.js").Topic[]} */
const TOPICS = [
  {
    title: "A contest",
    text: html`<p>A character draws one card for each point of ability and skill. A difficulty draws its own number.</p>
      <p>Red attacks and black defends. A Jack is 11, a Queen 12 and a King 13. A side succeeds when its red is above the
      other's black, and the difference is its damage. Both can succeed, or neither.</p>
      <p>When a difficulty succeeds, something bad happens, even if the character succeeded too.</p>
      <p>${RULING} A flat modifier counts even with no card of its colour. No hand or total falls below 0.</p>`,
  },
  {
    title: "Gear and conditions",
    text: html`<p>Armour, a potion or poison adds to red, to black or to the cards drawn, but only where it applies. The
      pad names all that counts, and a tap there switches a piece of gear.</p>
      <p>${RULING} Combat is any draw whose damage comes off life points. A spell is not combat.</p>`,
  },
  {
    title: "Rounds",
    text: html`<p>${RULING} Nobody has a turn. A round is over when everyone standing has fought or cast in it, and a draw
      among only those who have begins the next.</p>`,
  },
  {
    title: "Aces",
    bears: ({ hands }) => hands.some((hand) => hand.cards.some((code) => code.startsWith("A"))),
    text: html`<p>An Ace succeeds by itself and wipes out the other side's cards. Only an Ace of the other colour stops it.</p>
      <p>${RULING} Opposite Aces cancel one for one, and any left over is live. Aces add nothing to a total. Against a
      live Ace your cards count 0, your flat modifiers stay, and you fail unless you have a live Ace too.</p>`,
  },
  {
    title: "Jokers",
    bears: ({ result }) => result.jokers,
    text: html`<p>Each Joker makes something unexpected happen. The GM says what.</p>
      <p>${RULING} It has no value or colour, is not replaced, and works even against an Ace.</p>`,
  },
  {
    title: "Missiles",
    bears: ({ result }) => result.setup?.shooting,
    text: html`<p>The shooter takes no damage unless both are shooting. Before the draw the defender may declare an
      action. It comes off if the defender succeeds, hit or not.</p>`,
  },
  {
    title: "Several opponents",
    bears: ({ result }) => result.pairings ?? result.clashes,
    text: html`<p>After the draw, allies may add their totals, and a side that faces several may divide its red and its
      black among them.</p>
      <p>${RULING} Either camp may pool or divide. Shares are whole points and keep their colour. Flat modifiers count once.
      An Ace goes against one opponent. Whoever deals damage to a pool shares it among its members.</p>`,
  },
  {
    title: "Magic",
    bears: ({ result }) => result.setup?.spell,
    text: html`<p>A spell takes at least one area skill and one ability skill. Its difficulty draws its base, plus 1, 3, 6,
      10 or 15 cards for two to six skills, plus one for each earlier casting since the caster rested.</p>
      <p>${RULING} The caster draws an ability plus the skills used; a house rule can count only the lowest or highest.
      A spell's targets share its margin as damage or as healing, as the caster chooses.</p>`,
  },
  {
    title: "Characters",
    text: html`<p>Four abilities of 1 to 3 share 8 points. Skills run from 1 to 3, from a budget that the GM sets. For life
      points, draw as many cards as the higher of Power and Nimbleness and add them. The GM raises a rank when persuaded.</p>
      <p>${RULING} In that draw an Ace is 1 and a Joker is drawn again. At 0 life points a character is down.</p>`,
  },
  {
    title: "The deck",
    text: html`<p>${RULING} Played cards are discarded. When the draw pile runs out, the discards are shuffled back and hands
      on the table stay out. A house rule can shuffle after every contest, or after a Joker.</p>`,
  },
];

/** @param {object} props */
export function Help(props) {
  return html`<${Topics} topics=${TOPICS} ...${props}>
    The <a href="http://sqg.freeservers.com/gcs.htm" target="_blank" rel="noreferrer">Generic Card System</a> is by
    Oreon Dimitrios, of Squashed Quokka Games.
  <//>`;
}
