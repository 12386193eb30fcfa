/** One seat's pad, with what its draw is for. */
import { Words } from "../../../cards/card.js";
import { HandEntry } from "../../../cards/hand-entry.js";
import { useHandSender } from "../../../contest/stage.js";
import { act, Icon, Refusal, signed } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { lazy } from "../../../lazy.js";
import { html, useLayoutEffect, useState } from "../../../lib.js";
import { isGm, newId, state } from "../../../sync/index.js";
import { deckOf, GUEST, heldDraft, inEncounter, nameOf, pin, remember, seatOf, setupDraft } from "../drawers.js";
import { COLOUR_NAMES } from "../marks.js";
import { DrawControls } from "./draw-controls.js";
import { CallOff } from "./news.js";
import { planOf } from "./plans.js";

/** @import { Entry } from "../../../types.js" */
/** @import { Call, Setup } from "../types.js" */
/** @import { Plan } from "./plans.js" */

const SetupDialog = lazy(() => import("./setup.js"), "SetupDialog");
const RecountDialog = lazy(() => import("../../../decks/deck-dialogs.js"), "RecountDialog");

/** How many of these cards end a draw, by the server's list of such cards. @param {string[]} cards */
function endsIn(cards) {
  return cards.filter((code) => game().info.facts.ending_cards.includes(code)).length;
}

/** @param {{seat: string, up?: string, onDrawn: (entry: Entry | null) => void}} props
 *   `up` is the seat whose turn it is. */
export function Draw({ seat, up, onDrawn }) {
  const [settingUp, setSettingUp] = useState(false);
  const held = heldDraft(seat);
  const setup = setupDraft(seat).value;
  const plan = planOf(seat);
  const deck = deckOf(seat);
  const needed = game().info.facts.draws[plan.mode];

  // A long result may have been scrolled, and what the pad is for is said at the top.
  useLayoutEffect(() => void scrollTo(0, 0), [plan.mode, plan.call?.id, up === seat]);

  const sender = useHandSender(held, (entry) => {
    const keptMode = plan.mode === "turn" && !inEncounter() ? plan.mode : undefined;
    const calledSkill = plan.call && plan.means.skill ? { means: { skill: plan.means.skill } } : {};
    remember(seat, { ...calledSkill, modifier: 0, rival: undefined, finishing: undefined, mode: keptMode });
    onDrawn(entry);
  });

  /** Once a seat is being set up or its cards entered, nothing else takes the pad. */
  function keepPad() {
    pin(seat, true);
    sender.clear();
  }

  /** @param {Setup} changes */
  function change(changes) {
    keepPad();
    remember(seat, { ...changes, ...(changes.means && { forCall: plan.call?.id }) });
  }

  /** @param {string[][]} hands */
  function send([cards]) {
    const { mode, call, fields } = planOf(seat);
    const letter = call?.letter ?? "a";
    const contest = fields.contest ?? (fields.b && newId());
    sender.send({ kind: mode, ...fields, contest, [letter]: { ...fields[letter], cards }, audience: setup.audience });
  }

  const isFirstEver = seat === GUEST && !state().undo;
  const hand = {
    name: nameOf(seat),
    expected: null,
    deck,
    isFull: (/** @type {string[]} */ cards) => endsIn(cards) >= needed,
    head: html`<button type="button" onClick=${() => setSettingUp(true)}>
      <strong><span class="sr-only">Set up </span><bdi>${nameOf(seat)}</bdi><${Icon} name="down" /></strong>
      <small>
        ${up === seat && !isGm() && html`<span class="tag">Your turn</span> `}<${Words} text=${summary(plan, setup)} />
        ${up && up !== seat && html`<span class="c22-later"><bdi>${nameOf(up)}</bdi>’s turn</span>`}
      </small>
    </button>`,
  };

  return html`${plan.call && html`<${Called} call=${plan.call} />`}
    <${HandEntry} hands=${[hand]} held=${held} busy=${sender.busy} onChange=${keepPad} onComplete=${send}
      example=${needed > 1 ? "8C JS 5H" : "JS 5H"}>
      <${DrawControls} seat=${seat} plan=${plan} onChange=${change} />
      <${Refusal} sender=${sender} />
      <${RunOut} deck=${deck} needed=${needed} />
      ${isFirstEver && html`<p class="muted c22-hint">Pull the lit cards from a pack and shuffle. Then draw, and tap your card.</p>`}
    <//>
    ${settingUp && html`<${SetupDialog} seat=${seat} plan=${plan} onChange=${change} onClose=${() => setSettingUp(false)} />`}`;
}

/** All that is remembered for this draw, since on a small screen its controls may be out of sight.
 * @param {Plan} plan @param {Setup} setup */
function summary({ mode, means, fields }, { modifier, rival, audience }) {
  const against = fields.b ? nameOf(rival ?? "") : fields.target;
  const colour = means.color && `${COLOUR_NAMES[means.color]} ${signed(means.bonus ?? 0)}`;
  const what = {
    check: [means.skill ?? colour ?? "Check", against !== undefined && `against ${against}`],
    initiative: ["Initiative"],
    turn: [fields.attack?.weapon ?? "Turn", fields.maneuver?.name, "2 cards"],
  }[mode];
  return [...what, modifier && mode !== "initiative" && signed(modifier), audience && "secret"]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{call: Call}} props */
function Called({ call }) {
  const { letter, contest, side } = call;
  const what = side.skill ?? contest.label;
  const other = contest[letter === "a" ? "b" : "a"];
  const against = other ? nameOf(seatOf(other)) : contest.target;
  return html`<div class="notice c22-call" role="status">
    <p>
      <strong>${other ? "An opposed check" : html`The Dealer calls<span class="c22-spacious"> for a check</span>`}</strong>
      ${what && html`: <bdi>${what}</bdi>`}
      ${against !== undefined && against !== null && html` against <bdi>${against}</bdi>`}
    </p>
    ${isGm() && html`<${CallOff} call=${call} />`}
  </div>`;
}

/** Legal play never empties a pile, so the record has probably drifted. @param {{deck: string, needed: number}} props */
function RunOut({ deck: id, needed }) {
  const [recounting, setRecounting] = useState(false);
  const deck = state().decks[id];
  if (!deck || endsIn(deck.places.draw) >= needed) return null;
  return html`<div class="notice row">
    <p class="grow">The draw pile has run out.</p>
    <button type="button" onClick=${() => act({ kind: "shuffle", deck: id })}>Shuffle</button>
    <button type="button" onClick=${() => setRecounting(true)}>Recount</button>
    ${recounting && html`<${RecountDialog} id=${id} deck=${deck} onClose=${() => setRecounting(false)} />`}
  </div>`;
}
