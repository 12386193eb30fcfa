/** The rules in short. */
import { html } from "../../lib.js";
import { RULING, Topics } from "../../results/help.js";

/** @type {import("../../results/help.js").Topic[]} */
const TOPICS = [
  {
    title: "A check",
    text: html`<p>Add the situation (−5 to +5, one side only), gear (up to 5, or 10 for a higher being), passive defence
      (up to 3) and a skill to the draw. Effort adds an attribute too, three times a day for each.</p>
      <p>Against another draw, the higher total wins by the difference.</p>
      <p>${RULING} A tie changes nothing. Against a target, meeting it succeeds; try 20 plus the task's difficulty.</p>`,
  },
  {
    title: "The draw",
    text: html`<p>Higher beings draw tight, and everyone else wide.</p>
      <ul>
        <li>Cards: wide is two cards minus 2. Tight is two cards of Ace to 10.</li>
        <li>Dice: wide is four dice minus 4. Tight is three dice plus 3.</li>
        <li>Tarot: wide is a major arcanum's number. Tight is a minor arcanum plus 3.</li>
      </ul>
      <p>${RULING} Use one suit and no Jokers, and put each card back before the next. The same card can come twice.</p>`,
  },
  {
    title: "Fatal failure and total success",
    bears: ({ hands }) => hands.some((hand) => hand.highlight),
    text: html`<p>The lowest possible draw is a fatal failure, and so is the Tower. It costs 1 Stamina.</p>
      <p>${RULING} The highest is a total success. Either one decides the check, whatever the totals. Two total successes
      compare totals, and two fatal failures both fail. Nobody dies of it.</p>`,
  },
  {
    title: "Singing",
    bears: ({ result }) => result.setup?.a?.songs || result.setup?.b?.songs,
    text: html`<p>Canine People can sing to sway one sentient being, three uses a day. One use is an easy action and two
      are a full one. Each costs a human target a level. One with no level left becomes childlike, and then obeys.</p>
      <p>${RULING} Each use adds the Singing skill.</p>`,
  },
  {
    title: "Initiative",
    bears: ({ result }) => result.order,
    text: html`<p>Add Dexterity and Motivation to a draw. The lowest declares first. The highest acts first, and may change
      their action unless it took a second draw to get there. On a tie a higher being leads; others draw again, and act at
      once if they tie again.</p>
      <p>${RULING} Everyone draws wide and adds their age bonus. A latecomer who ties comes after those in the order.</p>`,
  },
  {
    title: "A turn",
    bears: ({ result }) => result.setup?.in_turn,
    text: html`<p>A turn has three easy actions, which come back each round. A move or one song takes one. An attack, a
      treatment or two songs is a full action, and takes two. Talk is free. Cyberware or a martial art adds actions, and
      the best 1 to an attribute, for as many turns as its energy lasts.</p>
      <p>${RULING} Someone unconscious or at 0 Health takes no turn and does not resist.</p>`,
  },
  {
    title: "Harm",
    bears: ({ result }) => result.setup?.harm,
    text: html`<p>A win does the weapon's damage, and 1 more for each full 10 of margin. Against someone who does not resist,
      or an object, the margin is counted from armour and the situation.</p>
      <p>${RULING} The margin counts with weapons too. A defender uses a weapon, and does harm, only when striking back.
      An object has structure points in place of Health.</p>`,
  },
  {
    title: "Gear",
    text: html`<p>A piece has a modifier, a damage value, a type with a level from 1 to 10, and an efficiency, which a higher
      being draws tight. It counts while it is on: always, in attacks, or with the skills that you tie it to.</p>
      <p>${RULING} Others draw wide for efficiency. Powered gear has that many uses between recharges, and other gear
      never runs out.</p>`,
  },
  {
    title: "Stamina",
    bears: ({ effects }) => effects.some((effect) => effect.path?.at(-1) === "stamina"),
    text: html`<p>Of your 5, you lose 1 after a conflict, 1 for a fatal failure and 1 for a tiring check. Without a short rest,
      your next action that is not easy costs 1 more. At 0 you have only free actions, and below that you are unconscious.
      A long rest restores it all.</p>
      <p>${RULING} The GM says what is tiring, and resisting is not an action. A short rest restores 1, but nothing at 1 or less.</p>`,
  },
  {
    title: "Treatment and time",
    bears: ({ result }) => result.setup?.patient,
    text: html`<p>A kit heals 1, and an infirmary or a hospital a draw of 1 to 4, doubled in a Canine one. Each full 10 over
      the target adds 1, and 10 under takes 1 off. Nobody heals more than their skill; an adult with none counts as 1 with a kit.
      Each healer has one attempt, and a hospital, or an infirmary with a kit, gives a second that heals as a kit does.</p>
      <p>With care, a human heals 1 a day from light harm and 1 a week from more. Canine People heal twice that, with no care.
      An adult's living costs 1 EE a month, and a week of hard work at the base earns 1.</p>
      <p>${RULING} Attempts come back with new harm. Light harm is up to 2, and a month is four weeks.</p>`,
  },
  {
    title: "Growth",
    text: html`<p>A session played well earns 1 to 5 experience, and a quest 7 less its mark. A level costs 12 less the
      campaign's difficulty and brings 5 skill points; every tenth adds a perk or 10 points. A lost level takes 9 points.</p>
      <p>Ten points buy a concentrated skill at 5, and two of those become a full skill at 5, which also raises its attribute.</p>
      <p>${RULING} A point of a concentrated skill costs 2, and of a full skill 4.</p>`,
  },
];

/** @param {object} props */
export function Help(props) {
  return html`<${Topics} topics=${TOPICS} ...${props}>
    <a href="https://dmdu.kvalitne.cz" target="_blank" rel="noreferrer">Cards TTRPG</a> is by Radan Chrobok ("Ormrin").
  <//>`;
}
