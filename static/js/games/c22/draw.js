/** One seat's pad, with what its draw is for. */
import { game } from "../../game.js";
import { lazy } from "../../lazy.js";
import { html, useState } from "../../lib.js";
import { CardRow } from "../../parts/card.js";
import { signed } from "../../parts/controls.js";
import { HandEntry } from "../../parts/hand-entry.js";
import { isGm } from "../../parts/hooks.js";
import { Icon } from "../../parts/icons.js";
import { OddsChip } from "../../parts/odds.js";
import { act, Refusal } from "../../parts/sending.js";
import { useHandSender } from "../../parts/stage.js";
import { newId, state } from "../../sync/index.js";
import { ManeuverChips, OpponentChips, SkillChips, TargetButton } from "./pickers.js";
import { planOf } from "./plans.js";
import {
  deckOf,
  GUEST,
  heldDraft,
  nameOf,
  remember,
  seatDraft,
  seatOf,
  setupDraft,
  sideOf,
  targetDraft,
} from "./seats.js";

/** @import { Entry, Json } from "../../types.js" */
/** @import { Plan } from "./plans.js" */
/** @import { Call, Setup } from "./shapes.js" */

const SetupSheet = lazy(() => import("./setup.js"), "SetupSheet");
const RecountSheet = lazy(() => import("../../views/deck-sheets.js"), "RecountSheet");

/** How many of these cards end a draw, by the server's list of such cards. @param {string[]} cards */
function endsIn(cards) {
  return cards.filter((code) => game().info.facts.ending_cards.includes(code)).length;
}

/** @param {{seat: string, inEncounter: boolean, up?: string, onDrawn: (entry: Entry | null) => void}} props
 *   `up` is the seat whose turn it is. */
export function Draw({ seat, inEncounter, up, onDrawn }) {
  const [settingUp, setSettingUp] = useState(false);
  const held = heldDraft(seat);
  const setup = setupDraft(seat).value;
  const plan = planOf(seat, inEncounter);
  const deck = deckOf(seat);
  const needed = game().info.facts.draws[plan.mode];

  const sender = useHandSender(held, (entry) => {
    const keptMode = plan.mode === "turn" && !inEncounter ? plan.mode : undefined;
    const calledSkill = plan.call && plan.means.skill ? { means: { skill: plan.means.skill } } : {};
    remember(seat, { ...calledSkill, modifier: 0, rival: undefined, finishing: undefined, mode: keptMode });
    onDrawn(entry);
  });

  /** Once a seat is being set up or its cards entered, nothing else takes the pad. */
  function pin() {
    seatDraft().value = { seat, pinned: true };
    sender.clear();
  }

  /** @param {Setup} changes */
  function change(changes) {
    pin();
    remember(seat, { ...changes, ...(changes.means && { forCall: plan.call?.id }) });
  }

  /** @param {string[][]} hands */
  function send([cards]) {
    const { mode, call, fields } = planOf(seat, inEncounter);
    const letter = call?.letter ?? "a";
    const contest = fields.contest ?? (fields.b && newId());
    sender.send({ kind: mode, ...fields, contest, [letter]: { ...fields[letter], cards }, audience: setup.audience });
  }

  const controls = { seat, plan, inEncounter, onChange: change };
  const isFirstEver = seat === GUEST && !state().undo;
  const hand = {
    name: nameOf(seat),
    expected: null,
    deck,
    isFull: (/** @type {string[]} */ cards) => endsIn(cards) >= needed,
    head: html`<button type="button" onClick=${() => setSettingUp(true)}>
      <strong><span class="unseen">Set up </span><bdi>${nameOf(seat)}</bdi><${Icon} name="down" /></strong>
      <small><bdi>${summary(plan, setup)}</bdi>${up && html` <${WhoseTurn} seat=${seat} up=${up} />`}</small>
    </button>`,
  };

  return html`${plan.call && html`<${Called} call=${plan.call} />`}
    <${HandEntry} hands=${[hand]} held=${held} busy=${sender.busy} onChange=${pin} onComplete=${send}
      example=${needed > 1 ? "8C JS 5H" : "JS 5H"}>
      <${Refusal} sender=${sender} />
      <${RunOut} deck=${deck} needed=${needed} />
      ${isFirstEver && html`<p class="muted c22-hint">Pull the lit cards from a pack and shuffle. Then draw, and tap your card.</p>`}
      <div class="c22-controls">
        <div>
          ${plan.mode === "initiative" && html`<p class="muted c22-options">Draw one number card for initiative.</p>`}
          ${plan.mode === "check" && html`<${CheckControls} ...${controls} />`}
          ${plan.mode === "turn" && html`<${TurnControls} ...${controls} />`}
        </div>
        <${Odds} plan=${plan} />
      </div>
    <//>
    ${settingUp && html`<${SetupSheet} seat=${seat} plan=${plan} onChange=${change} onClose=${() => setSettingUp(false)} />`}`;
}

/** @param {{seat: string, up: string}} props */
function WhoseTurn({ seat, up }) {
  if (up !== seat) return html`<span class="c22-later"><bdi>${nameOf(up)}</bdi>'s turn</span>`;
  return isGm() ? null : html`<span class="tag">Your turn</span>`;
}

/** @typedef {{seat: string, plan: Plan, inEncounter: boolean, onChange: (changes: Setup) => void}} ControlProps */

/** @param {ControlProps} props */
function CheckControls({ seat, plan, inEncounter, onChange }) {
  /** @param {number | null} target */
  function aimAt(target) {
    targetDraft().value = target;
    onChange({});
  }
  const leftTheFight = inEncounter && !plan.call && setupDraft(seat).value.mode;
  return html`<${SkillChips} seat=${seat} means=${plan.means} onChange=${(/** @type {Json} */ means) => onChange({ means })} />
    <div class="c22-options">
      ${!plan.call && !plan.fields.b && html`<${TargetButton} target=${targetDraft().value} onChange=${aimAt} />`}
      ${leftTheFight && html`<button type="button" onClick=${() => onChange({ mode: undefined })}>Fight</button>`}
      <${KnownCards} deck=${deckOf(seat)} />
    </div>`;
}

/** @param {ControlProps} props */
function TurnControls({ seat, plan: { fields }, inEncounter, onChange }) {
  async function pass() {
    if (await act({ kind: "pass", a: sideOf(seat) }, { quiet: true })) seatDraft().value = { seat, pinned: false };
  }
  return html`<${OpponentChips} seat=${seat} opponent=${fields.opponent}
      onChange=${(/** @type {string} */ opponent) => onChange({ opponent, finishing: opponent })} />
    <${ManeuverChips} seat=${seat} maneuver=${fields.maneuver} roomy onChange=${(/** @type {Json} */ maneuver) => onChange({ maneuver })} />
    <div class="c22-options">
      <button type="button" onClick=${() => onChange({ mode: "check" })}>Cast or check</button>
      ${inEncounter && html`<button type="button" onClick=${pass}>End turn</button>`}
      <${KnownCards} deck=${deckOf(seat)} />
    </div>`;
}

/** All that is remembered for this draw, since on a small screen its controls may be out of sight.
 * @param {Plan} plan @param {Setup} setup */
function summary({ mode, means, fields }, { modifier, rival, audience }) {
  const against = fields.b ? nameOf(rival ?? "") : fields.target;
  const colour = means.color && `${means.color === "red" ? "Red" : "Black"} ${signed(means.bonus ?? 0)}`;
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
function Called({ call: { id, letter, contest, seat, side } }) {
  const what = side.skill ?? contest.label;
  const other = contest[letter === "a" ? "b" : "a"];
  const against = other ? nameOf(seatOf(other)) : contest.target;
  return html`<div class="notice c22-call" role="status">
    <p>
      <strong>${other ? "An opposed check" : "The Dealer calls for a check"}</strong>
      ${what && html`: <bdi>${what}</bdi>`}
      ${against !== undefined && against !== null && html` against <bdi>${against}</bdi>`}
    </p>
    ${
      isGm() &&
      html`<button type="button" class="quiet square" aria-label="Call off the check for ${nameOf(seat)}"
        onClick=${() => act({ kind: "abandon", contest: id })}><${Icon} name="close" /></button>`
    }
  </div>`;
}

/** The stored cards, and those that a look showed, which the odds go by. @param {{deck: string}} props */
function KnownCards({ deck }) {
  const { places, top = [] } = state().decks[deck] ?? {};
  const stored = places?.stored ?? [];
  return html`
    ${stored.length > 0 && html`<span class="c22-known" role="group" aria-label="Stored"><${CardRow} cards=${stored} small /></span>`}
    ${
      top.length > 0 &&
      html`<span class="c22-known" role="group" aria-label="On top"><small>On top</small><${CardRow} cards=${top} small /></span>`
    }`;
}

/** @param {{plan: Plan}} props */
function Odds({ plan: { mode, fields } }) {
  if (mode === "initiative") return null;
  /** @param {Json} odds @returns {[string, number][]} */
  function details(odds) {
    const rows = [
      [mode === "turn" ? "Full damage" : "Success", odds.success],
      ["A tie, for the Dealer to call", odds.tie],
      ["With one more point", odds.more.point],
      ["With the best use of face cards", odds.best > odds.success + 1e-9 ? odds.best : null],
      ["The effect lands", odds.lands],
      ["The better effect", odds.better],
      ["Red Joker", odds.critical_success],
      ["Black Joker", odds.critical_failure],
    ];
    return /** @type {[string, number][]} */ (rows.filter(([, chance]) => typeof chance === "number"));
  }
  return html`<${OddsChip} question=${mode === "turn" ? "turn_odds" : "odds"} body=${fields}
    chance=${(/** @type {Json} */ odds) => odds.success} details=${details} />`;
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
    ${recounting && html`<${RecountSheet} id=${id} deck=${deck} onClose=${() => setRecounting(false)} />`}
  </div>`;
}
