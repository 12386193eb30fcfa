/** What follows a result. */

import { Again } from "../../../contest/calling.js";
import { isMine, mayDraw } from "../../../contest/calls.js";
import { mayMeet } from "../../../contest/seat.js";
import { showOwnPad } from "../../../contest/stage.js";
import { Suit } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { actionOf, leftOpen, outcomeOf, standingEntries } from "../../../results/entry.js";
import { NoteDialog } from "../../../results/result.js";
import { isGm, state } from "../../../sync/index.js";
import { forNextRound } from "../sides.js";
import { contestDraft, meleeDraft, severalDraft } from "./drafts.js";
import { ownAction } from "./own-contest.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Contest, Pairing, Side } from "../types.js" */

/** @param {Entry} entry */
export function isResult(entry) {
  return entry.kind === "melee" || (entry.kind === "contest" && !leftOpen(entry));
}

/** @param {Entry} entry */
function setUpAgain(entry) {
  const action = actionOf(entry);
  const audience = entry.audience ?? undefined;
  severalDraft().value = entry.kind === "melee";
  if (entry.kind === "melee") {
    const pairings = /** @type {Pairing[]} */ (action.pairings);
    const opponents = pairings.flatMap((pairing) => pairing.opponents).map(forNextRound);
    const allies = action.allies.map(forNextRound);
    meleeDraft().value = { allies, opponents, allyHit: pairings[0].ally_hit ?? 0, harm: action.harm ?? true, audience };
    return undefined;
  }
  const { a, b, ...terms } = /** @type {Contest} */ (outcomeOf(entry).result.setup);
  contestDraft().value = {
    ...terms,
    a: forNextRound(a),
    b: forNextRound(terms.spell ? { ...b, cards: [] } : b),
    audience,
  };
  return ownAction();
}

/** Whether this device took part, and can draw it again. All of a melee is entered on one device. @param {Entry} entry */
function mayRepeat(entry) {
  const { hands } = outcomeOf(entry);
  if (entry.kind === "melee" && !hands.every(mayDraw)) return false;
  return isGm() || hands.some(isMine) || (entry.author.device === state().you.device && mayMeet(hands));
}

/** The side without what was true of its last draw only. @param {Side} side @returns {Side} */
function afresh({ guessed, card_modifier, ...side }) {
  return guessed ? { ...side, draws: undefined } : side;
}

/** A null entry is a hand that is only queued. @param {{entry: Entry | null, onSetup?: () => void}} props */
export function Onward({ entry, onSetup }) {
  function startAnother() {
    const [contest, melee] = [contestDraft().value, meleeDraft().value];
    contestDraft().value = { ...contest, a: afresh(contest.a), b: afresh(contest.b), declared: undefined };
    meleeDraft().value = { ...melee, allies: melee.allies.map(afresh), opponents: melee.opponents.map(afresh) };
    showOwnPad();
    if (Object.keys(state().characters).length) onSetup?.();
  }
  return html`<button type="button" onClick=${startAnother}>New check</button>
    <${Again} entry=${entry} mayRepeat=${mayRepeat} setUp=${setUpAgain} />`;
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
