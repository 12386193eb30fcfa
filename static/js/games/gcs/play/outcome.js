/** What follows a result. */

import { Again } from "../../../contest/calling.js";
import { drawerOf, isMine, mayDraw } from "../../../contest/calls.js";
import { mayMeet } from "../../../contest/seat.js";
import { Suit } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { actionOf, leftOpen, outcomeOf, standingEntries } from "../../../results/entry.js";
import { NoteDialog } from "../../../results/result.js";
import { isGm, state } from "../../../sync/index.js";
import { campsOf, forNextRound, skirmishOf } from "../sides.js";
import { aimingDraft, campsDraft, setUp, startAnother } from "./drafts.js";
import { ownAction } from "./own-contest.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Contest, Pairing, Several, Side } from "../types.js" */

/** @param {Entry} entry */
export function isResult(entry) {
  return entry.kind === "melee" || (["contest", "skirmish"].includes(entry.kind) && !leftOpen(entry));
}

/** @param {Side} side */
const stands = (side) => !side.character || drawerOf(side)?.condition === null;

/** The camps of a fight of several, with those who are still standing. @param {Entry} entry @returns {Several} */
function survivorsOf(entry) {
  const { allies, pairings, fighters, harm = true } = { ...actionOf(entry), ...outcomeOf(entry).result.setup };
  const camps = fighters
    ? campsOf(fighters)
    : { allies, opponents: pairings.flatMap((/** @type {Pairing} */ each) => each.opponents) };
  const next = (/** @type {Side[]} */ sides) => sides.filter(stands).map(forNextRound);
  return { allies: next(camps.allies), opponents: next(camps.opponents), harm };
}

/** Whether a fight has nobody left to draw on one side. @param {Entry} entry */
function isDecided(entry) {
  if (entry.kind === "contest") return Boolean(state().fight) && !outcomeOf(entry).hands.every(stands);
  const { allies, opponents } = survivorsOf(entry);
  return !allies.length || !opponents.length;
}

/** @param {Entry} entry */
function setUpAgain(entry) {
  const audience = entry.audience ?? undefined;
  if (entry.kind !== "contest") {
    setUp({ camps: { ...survivorsOf(entry), audience }, isSeveral: true });
    return skirmishOf(campsDraft().value);
  }
  const { a, b, spell, portions, ...terms } = /** @type {Contest} */ (outcomeOf(entry).result.setup);
  const targets = spell?.targets?.filter((target) => (spell.heals ? drawerOf(target) : stands(target)));
  const sides = { a: forNextRound(a), b: forNextRound(spell ? { ...b, cards: [] } : b) };
  setUp({ contest: { ...terms, ...sides, spell: spell && { ...spell, targets }, audience }, isSeveral: false });
  return ownAction();
}

/** Whether this device took part, and can draw it again. Only the GM calls several players anew. @param {Entry} entry */
function mayRepeat(entry) {
  const { hands } = outcomeOf(entry);
  if (entry.kind === "melee" && !hands.every(mayDraw)) return false;
  if (entry.kind === "skirmish" && !hands.every((hand) => mayDraw(hand) || drawerOf(hand)?.npc)) return false;
  return isGm() || hands.some(isMine) || (entry.author.device === state().you.device && mayMeet(hands));
}

/** A null entry is a hand that is only queued. @param {{entry: Entry | null, onSetup?: () => void}} props */
export function Onward({ entry, onSetup }) {
  function goOn() {
    startAnother(Boolean(entry));
    if (Object.keys(state().characters).length) onSetup?.();
  }
  /** @param {Entry} repeated */
  function again(repeated) {
    aimingDraft().value = false;
    return setUpAgain(repeated);
  }
  const isOver = entry && isDecided(entry);
  return html`<button type="button" class=${isOver ? "primary large" : ""} onClick=${goOn}>
      ${state().fight ? "Back to the fight" : "New check"}
    </button>
    ${!isOver && html`<${Again} entry=${entry} mayRepeat=${mayRepeat} setUp=${again} />`}`;
}

/** A note for each Joker. @param {{entry: Entry}} props */
export function FollowUps({ entry }) {
  const [noting, setNoting] = useState(false);
  const jokers = outcomeOf(entry).result.jokers ?? 0;
  const noted = standingEntries().filter(({ action }) => action.about === entry.id).length;
  return html`${
    noted < jokers &&
    html`<button type="button" onClick=${() => setNoting(true)}>
      <${Suit} suit="RJ" />Note what the ${jokers > 1 ? (noted ? "next " : "first ") : ""}Joker brings
    </button>`
  }
  ${noting && html`<${NoteDialog} about=${entry} prompt="What unexpected thing happens?" onClose=${() => setNoting(false)} />`}`;
}
