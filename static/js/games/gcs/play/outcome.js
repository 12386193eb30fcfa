/** A contest's result, and the ways on from it. */
import { Words } from "../../../cards/card.js";
import { showOwnPad } from "../../../contest/stage.js";
import { Icon, Suit } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { actionOf, outcomeOf } from "../../../results/entry.js";
import { latestEntry, NoteDialog, ResultPanel } from "../../../results/result.js";
import { entries, isGm, state } from "../../../sync/index.js";
import { forNextRound, isMine, LETTERS, mayDraw, unguessed } from "../sides.js";
import { contestDraft, meleeDraft, severalDraft } from "./drafts.js";
import { callFor } from "./own-contest.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Contest, Pairing, Side } from "../types.js" */

/** @param {Entry} entry */
export function isResult(entry) {
  return entry.kind === "melee" || (entry.kind === "contest" && Boolean(outcomeOf(entry).result.a));
}

/** Set up the same draw again. A queued one is still set up as it was. @param {Entry | null} entry */
function again(entry) {
  showOwnPad();
  if (!entry) return;
  const action = actionOf(entry);
  const audience = entry.audience ?? undefined;
  severalDraft().value = entry.kind === "melee";
  if (entry.kind === "melee") {
    const pairings = /** @type {Pairing[]} */ (action.pairings);
    const opponents = pairings.flatMap((pairing) => pairing.opponents).map(forNextRound);
    const allies = action.allies.map(forNextRound);
    meleeDraft().value = { allies, opponents, allyHit: pairings[0].ally_hit ?? 0, harm: action.harm ?? true, audience };
    return;
  }
  const setup = /** @type {Contest} */ (outcomeOf(entry).result.setup);
  const contest = {
    ...setup,
    a: forNextRound(setup.a),
    b: forNextRound(setup.spell ? { ...setup.b, cards: [] } : setup.b),
    audience,
  };
  const wasCalled = LETTERS.some((letter) => !entry.action[letter]?.cards);
  contestDraft().value = contest;
  if (wasCalled && isGm() && !LETTERS.every((letter) => isMine(contest[letter]))) callFor(contest);
}

/** Keep who was drawing, but not what was only true of that draw. */
function startAnother() {
  const contest = contestDraft().value;
  const melee = meleeDraft().value;
  const fresh = (/** @type {Side} */ side) => ({ ...unguessed(side), card_modifier: undefined });
  contestDraft().value = { ...contest, a: fresh(contest.a), b: fresh(contest.b), declared: undefined };
  meleeDraft().value = { ...melee, allies: melee.allies.map(fresh), opponents: melee.opponents.map(fresh) };
  showOwnPad();
}

/** Whether this device took part, and could draw it again: all of a melee is entered on one device. @param {Entry} entry */
function canRepeat(entry) {
  const { you } = state();
  const sides = outcomeOf(entry).hands.map((hand) => ({ character: hand.character ?? undefined }));
  if (entry.kind === "melee" && !sides.every(mayDraw)) return false;
  return isGm() || entry.author.device === you.device || sides.some(isMine);
}

/** Players take turns, so under someone else's result this repeats the player's own last draw, and names it.
 * @param {{entry: Entry | null}} props */
function Again({ entry }) {
  const own = entry && !canRepeat(entry) ? latestEntry((each) => isResult(each) && canRepeat(each)) : entry;
  if (entry && !own) return null;
  const names = own && own !== entry && outcomeOf(own).hands.map((hand) => hand.name);
  return html`<button type="button" class="primary large again" onClick=${() => again(own)}>
    <${Icon} name="again" /><span>Again${names && html` <small><${Words} text=${names.join(" · ")} /></small>`}</span>
  </button>`;
}

/** A null entry is a hand that is only queued. @param {{entry: Entry | null, onSetup?: () => void}} props */
export function Outcome({ entry, onSetup }) {
  const [noting, setNoting] = useState(false);
  const outcome = entry && outcomeOf(entry);
  const jokers = outcome?.result.jokers ?? 0;
  const noted = entries.value.filter((note) => entry && note.action?.about === entry.id && !note.undone).length;

  function onNew() {
    startAnother();
    if (Object.keys(state().characters).length) onSetup?.();
  }

  const actions = html`<button type="button" onClick=${onNew}>New check</button><${Again} entry=${entry} />`;

  return html`<${ResultPanel} entry=${entry} actions=${actions}>
    ${
      noted < jokers &&
      html`<button type="button" onClick=${() => setNoting(true)}>
        <${Suit} suit="RJ" />Note what the ${jokers > 1 ? (noted ? "next " : "first ") : ""}Joker brings
      </button>`
    }
    ${noting && html`<${NoteDialog} about=${entry} prompt="What unexpected thing happens?" onClose=${() => setNoting(false)} />`}
  <//>`;
}
