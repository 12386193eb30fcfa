/** One drawer's pad, with what the draw is for. */

import { holdsCards } from "../../../cards/hand-entry.js";
import { HandHead } from "../../../cards/hand-row.js";
import { OpenContest } from "../../../contest/open-contest.js";
import { ContestPad, withHands } from "../../../contest/pad.js";
import { dismissResult, heldFor } from "../../../contest/stage.js";
import { act, signed } from "../../../controls/index.js";
import { clearAim } from "../../../fight/aim.js";
import { game } from "../../../game.js";
import { lazy } from "../../../lazy.js";
import { html, useLayoutEffect, useState } from "../../../lib.js";
import { isGm, mayUseDeck, state } from "../../../sync/index.js";
import { drawer, GUEST, keyOf } from "../drawers.js";
import { COLOUR_NAMES } from "../marks.js";
import { choose, forgetSetup, heldDraft, pin, targetDraft } from "./drafts.js";
import { DrawControls } from "./draw-controls.js";
import { hasFollowUps } from "./follow-ups.js";
import { HandAside } from "./hand-aside.js";
import { aimedAt, planOf } from "./plans.js";

/** @import { CallSide, Entry } from "../../../types.js" */
/** @import { Setup } from "../types.js" */
/** @import { Plan } from "./plans.js" */

const SetupDialog = lazy(() => import("./setup.js"), "SetupDialog");
const RecountDialog = lazy(() => import("../../../decks/deck-dialogs.js"), "RecountDialog");

/** How many of these cards end a draw, by the server's list of such cards. @param {string[]} cards */
function endsIn(cards) {
  return cards.filter((code) => game().info.facts.ending_cards.includes(code)).length;
}

/** `up` is whose turn it is. With a `contest`, the draw answers that open check.
 * @param {{who: string, up?: string, contest?: string}} props */
export function Draw({ who, up, contest }) {
  const [settingUp, setSettingUp] = useState(false);
  const held = contest ? heldFor(contest) : heldDraft(who);
  const plan = planOf(who, contest);
  const { mode, call, audience, fields } = plan;
  const needed = game().info.facts.draws[mode];

  // What the pad is for is said at the top.
  useLayoutEffect(() => void scrollTo(0, 0), [mode, up === who]);

  /** @param {Entry | null} entry */
  function onTaken(entry) {
    forgetSetup(who);
    clearAim();
    if (mode === "check") targetDraft().value = null;
    pin(who, false);
    // A plain initiative card has nothing to read, and everyone else is waiting to enter theirs.
    if (entry?.kind === "initiative" && !hasFollowUps(entry)) dismissResult();
  }

  /** @param {Setup} changes */
  function change(changes) {
    pin(who, true);
    choose(who, changes, contest);
  }

  const { name, deck } = call?.side ?? drawer(who);
  const hand = {
    name,
    expected: null,
    deck,
    isFull: (/** @type {string[]} */ cards) => endsIn(cards) >= needed,
    aside: html`<${HandAside} who=${who} plan=${plan} deck=${deck} due=${needed - endsIn(held.value.cards.flat())}
      showsOdds=${!holdsCards(held)} />`,
    head: html`<${HandHead} name=${name} detail=${summary(plan)} tag=${up === who && !isGm() && "Your turn"}
      onSetup=${() => setSettingUp(true)} />`,
  };
  const action = { kind: mode, ...fields, audience, round: mode === "turn" ? state().fight?.round : undefined };
  // A hand that has been begun stays what it was begun for, and at whom, whatever happens at the table meanwhile.
  const onCard = () => change(contest ? {} : { mode, ...(fields.opponent && aimedAt(fields.opponent)) });
  const pad = { onTaken, onChange: onCard, example: needed > 1 ? "8C JS 5H" : "JS 5H" };
  const controls = html`<${DrawControls} who=${who} up=${up} plan=${plan} onChange=${change} />
    <${RunOut} deck=${deck} needed=${needed} />
    ${who === GUEST && !state().undo && html`<p class="muted c22-hint">Pull the lit cards from a pack and shuffle. Then draw, and tap your card.</p>`}
    ${settingUp && html`<${SetupDialog} who=${who} plan=${plan} onChange=${change} onClose=${() => setSettingUp(false)} />`}`;

  if (contest) {
    return html`<${OpenContest} ...${pad} id=${contest} title=${titleOf(contest)}
      handOf=${(/** @type {CallSide} */ side) => (side === call?.side ? hand : {})}
      answerFor=${(/** @type {import("../types.js").Call["side"]} */ { key }, /** @type {string[]} */ cards) => withHands(action, [key], [cards])}>
      ${controls}
    <//>`;
  }
  // Only an opposed check stays open, so only that has an id.
  const alone = fields.b ? action : { ...action, contest: undefined };
  return html`<${ContestPad} ...${pad} hands=${[hand]} held=${held}
    actionFor=${(/** @type {string[][]} */ hands) => withHands(alone, ["a"], hands)}>${controls}<//>`;
}

/** What was chosen for this draw, since on a small screen its controls may be out of sight. @param {Plan} plan */
function summary({ mode, call, means, fields }) {
  const against = fields.b && !call ? drawer(keyOf(fields.b)).name : fields.target;
  const { modifier } = fields[call?.side.key ?? "a"];
  const colour = means.color && `${COLOUR_NAMES[means.color]} ${signed(means.bonus ?? 0)}`;
  const what = {
    check: [means.skill ?? colour ?? "Check", against !== undefined && `against ${against}`],
    initiative: ["Initiative"],
    turn: [
      `${fields.attack?.weapon ?? "Attack"}${fields.opponent ? ` at ${drawer(fields.opponent).name}` : ""}`,
      fields.maneuver?.name,
    ],
  }[mode];
  return [...what, modifier && signed(modifier)].filter(Boolean).join(" · ");
}

/** @param {string} id */
function titleOf(id) {
  const { a, label, target } = state().contests[id];
  const [first, second] = state().calls[id].sides;
  if (second) return `${label ?? "An opposed check"}: ${first.name} against ${second.name}`;
  // A long title is cut at its end.
  return `${a.skill ?? label ?? "A check"}${typeof target === "number" ? ` against ${target}` : ""}: the Dealer calls`;
}

/** Legal play never empties a pile, so the record has probably drifted. @param {{deck: string, needed: number}} props */
function RunOut({ deck: id, needed }) {
  const [recounting, setRecounting] = useState(false);
  const deck = state().decks[id];
  if (!deck || endsIn(deck.places.draw) >= needed) return null;
  if (!mayUseDeck(id)) return html`<p class="notice">The draw pile has run out. Ask the Dealer to shuffle it.</p>`;
  return html`<div class="notice row">
    <p class="grow">The draw pile has run out.</p>
    <button type="button" onClick=${() => act({ kind: "shuffle", deck: id })}>Shuffle</button>
    <button type="button" onClick=${() => setRecounting(true)}>Recount</button>
    ${recounting && html`<${RecountDialog} id=${id} deck=${deck} onClose=${() => setRecounting(false)} />`}
  </div>`;
}
