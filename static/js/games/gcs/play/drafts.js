/** What this device is setting up, kept over a reload. Nothing in it outlasts the draw, except through Again. */

import { holdsCards, NO_CARDS } from "../../../cards/hand-entry.js";
import { mayDraw } from "../../../contest/calls.js";
import { mayMeet } from "../../../contest/seat.js";
import { onStage, showOwnPad } from "../../../contest/stage.js";
import { isOwn, latestEntry, sameContest } from "../../../results/entry.js";
import { draft, isGm, state } from "../../../sync/index.js";
import { doingIn, sideFor } from "../sides.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Contest, Several, Side } from "../types.js" */
/** @typedef {{contest: Contest, camps: Several, isSeveral: boolean}} SetUp */

/** @returns {SetUp} */
function clean() {
  const camps = {
    allies: state().you.characters.length && !isGm() ? [ownSide("fighting")] : [],
    opponents: [],
    harm: true,
  };
  return { contest: { a: ownSide(), b: {} }, camps, isSeveral: false };
}

export const contestDraft = () => draft("contest", clean().contest);
export const campsDraft = () => draft("melee", clean().camps);
/** Whether the camps are being played, and not the contest. */
export const severalDraft = () => draft("several", false);
/** In a fight, whether a phone shows the camps in place of its pad. */
export const aimingDraft = () => draft("aiming", true);

/** The last entry when the set-up was last changed. */
const setUpAfter = () => draft("set-up-after", 0);

/** The cards on this device's own pad. */
export function heldDraft() {
  return draft(severalDraft().value ? "held-melee" : "held", NO_CARDS);
}

/** Once this device's set-up has been drawn or called for, it is used up, and a clean one shows beside the stage.
 * @returns {SetUp} */
export function shownSetUp() {
  const { result, contest } = onStage(heldDraft());
  const isOwnDraw = (/** @type {Entry} */ entry) =>
    entry.seq > setUpAfter().value && entry.contest && isOwn(entry) && sameContest(entry)[0] === entry;
  if ((result || contest) && latestEntry(isOwnDraw)) return clean();
  return { contest: contestDraft().value, camps: campsDraft().value, isSeveral: severalDraft().value };
}

/** Change what shows, and bring up the pad. Cards that are held stay with whoever drew them.
 * @param {Partial<SetUp>} changes */
export function setUp(changes) {
  const { contest, camps, isSeveral } = { ...shownSetUp(), ...changes };
  const [before, after] = [campsDraft().value, camps].map(({ allies, opponents }) => [...allies, ...opponents]);
  const held = draft("held-melee", NO_CARDS);
  if (before.length !== after.length) {
    held.value = { ...NO_CARDS, cards: after.map((side) => held.value.cards[before.indexOf(side)] ?? []) };
  }
  contestDraft().value = contest;
  campsDraft().value = camps;
  severalDraft().value = isSeveral;
  setUpAfter().value = state().seq;
  showOwnPad();
}

/** In a fight, others' results come at any time, and must not cost this device the draw that it is setting up.
 * @param {boolean} isScored False while its own hand is only queued. */
export function startAnother(isScored) {
  setUp(state().fight && isScored ? {} : clean());
  aimingDraft().value = true;
}

/** A new draw for this character. @param {string} character */
export function drawAs(character) {
  setUp({ ...clean(), contest: { a: sideFor(character), b: {} } });
}

/** A fight that begins or ends changes what everyone draws on, unless a hand is half entered. */
export function followFight() {
  const known = draft("fighting", false);
  const isOn = Boolean(state().fight);
  if (known.value === isOn) return;
  known.value = isOn;
  if (holdsCards(heldDraft())) return;
  ({ contest: contestDraft().value, camps: campsDraft().value, isSeveral: severalDraft().value } = clean());
  aimingDraft().value = true;
}

/** Put a player's new character, or nobody, in the place of the last. @param {string | undefined} character */
export function playAs(character) {
  const { b, spell, ...terms } = contestDraft().value;
  const own = character ? sideFor(character, doingIn(contestDraft().value, "a")) : {};
  contestDraft().value = {
    ...terms,
    a: own,
    b: mayMeet([own, b]) && !(character && b.character === character) ? b : {},
    spell: spell && { ...spell, skills: [] },
  };
  const { opponents, ...rest } = campsDraft().value;
  campsDraft().value = {
    ...rest,
    allies: character ? [sideFor(character, "fighting")] : [],
    opponents: opponents.filter((side) => (character ? side.character !== character : mayDraw(side))),
  };
}

/** @param {import("../types.js").Doing} [doing] @returns {Side} */
export function ownSide(doing) {
  const [character] = isGm() ? [] : state().you.characters;
  return character ? sideFor(character, doing) : {};
}
