/** The Play view: who draws, and then either their pad or the latest result. */
import { lazy } from "../../lazy.js";
import { html, useState } from "../../lib.js";
import { Words } from "../../parts/card.js";
import { outcomeOf } from "../../parts/entry.js";
import { isGm, useAnswer, useWide } from "../../parts/hooks.js";
import { Icon } from "../../parts/icons.js";
import { latestEntry, ResultPanel } from "../../parts/result.js";
import { act } from "../../parts/sending.js";
import { state } from "../../sync/index.js";
import { Draw } from "./draw.js";
import { FollowUps, hasFollowUps } from "./follow-ups.js";
import { Roster } from "./roster.js";
import {
  awaitingInitiative,
  calls,
  dismissedDraft,
  heldDraft,
  isMine,
  nameOf,
  seatDraft,
  seatOf,
  seats,
} from "./seats.js";

/** @import { Entry } from "../../types.js" */
/** @import { Survey } from "./shapes.js" */

const DealerTools = lazy(() => import("./dealer.js"), "DealerTools");

/** @param {Entry} entry */
function isResult(entry) {
  return ["check", "initiative", "turn", "event"].includes(entry.kind) && outcomeOf(entry).hands.length > 0;
}

/** @param {Entry} entry */
function concernsMe(entry) {
  const { device, characters } = state().you;
  return (
    entry.author.device === device || outcomeOf(entry).hands.some((hand) => characters.includes(hand.character ?? ""))
  );
}

/** The seat whose cards the table is waiting for, among those that this device plays. @param {Survey | null} survey */
function seatDue(survey) {
  const next = survey?.order.find(({ key }) => key === survey.next);
  const waiting = awaitingInitiative();
  const inEncounter = waiting.length || !next ? waiting : [seatOf(next)];
  return [...calls().map(({ seat }) => seat), ...inEncounter].find(isMine);
}

/** A call for this device takes the stage from a result that is no newer. @param {Entry} result */
function callComesFirst(result) {
  const calledAt = (/** @type {string} */ id) => latestEntry((entry) => entry.contest === id)?.seq ?? 0;
  return calls().some(({ id, seat }) => isMine(seat) && calledAt(id) >= result.seq);
}

export function Play() {
  const wide = useWide();
  const [queued, setQueued] = useState(false);
  const [peeked, setPeeked] = useState(/** @type {Entry | null} */ (null));
  const [dealing, setDealing] = useState(false);
  const { called, initiative } = state().table.encounter;
  const inEncounter = called.length > 0 || Object.keys(initiative).length > 0;
  /** @type {Survey | null} */
  const survey = useAnswer("encounter", inEncounter ? {} : null);

  const picked = seatDraft();
  const due = seatDue(survey);
  const known = [...seats(), ...calls().map((call) => call.seat)].includes(picked.value.seat);
  const seat = (known && picked.value.pinned ? picked.value.seat : due) ?? (known ? picked.value.seat : seats()[0]);

  const own = latestEntry((entry) => entry.seq > dismissedDraft().value && isResult(entry) && concernsMe(entry));
  const isEntering = heldDraft(seat).value.cards.flat().length > 0 && own?.author.device !== state().you.device;
  const result = peeked ?? (own && !isEntering && !callComesFirst(own) ? own : null);
  const latest = latestEntry(isResult);

  function showPad() {
    dismissedDraft().value = state().seq;
    setPeeked(null);
    setQueued(false);
  }

  /** @param {string} chosen */
  function pick(chosen) {
    picked.value = { seat: chosen, pinned: true };
    showPad();
  }

  /** @param {Entry | null} entry */
  function onDrawn(entry) {
    picked.value = { seat, pinned: false };
    setQueued(!entry);
    // A plain initiative card has nothing to read, and everyone else is waiting to enter theirs.
    if (entry?.kind === "initiative" && !hasFollowUps(entry)) showPad();
  }

  function onDealt() {
    picked.value = { seat, pinned: false };
    showPad();
  }

  const onward = html`<button type="button" class="primary large" onClick=${showPad}>
    <${Icon} name=${due ? "next" : "again"} />${due ? html`<span>Next: <bdi>${nameOf(due)}</bdi></span>` : inEncounter ? "Go on" : "Next check"}
  </button>`;
  const showsResult = queued || result;

  return html`<div class="columns c22">
    <div class="c22-side">
      <${Roster} seat=${showsResult ? null : seat} survey=${survey} onPick=${pick}>
        ${
          isGm() &&
          !wide &&
          html`<button type="button" class="c22-dealer" aria-label="Dealer's tools" onClick=${() => setDealing(true)}>
            <${Icon} name="more" />
          </button>`
        }
      <//>
      ${
        isGm() &&
        (wide || dealing) &&
        html`<${DealerTools} inEncounter=${inEncounter} onDealt=${onDealt} onClose=${wide ? null : () => setDealing(false)} />`
      }
    </div>
    <div class="c22-stage">
      <${Waiting} seat=${showsResult ? null : seat} onPick=${pick} />
      ${latest && !showsResult && html`<${Latest} entry=${latest} onOpen=${() => setPeeked(latest)} />`}
      ${result && latest && latest.seq > result.seq && html`<${Latest} entry=${latest} onOpen=${() => setPeeked(latest)} />`}
      ${
        showsResult
          ? html`<${ResultPanel} entry=${queued ? null : result} actions=${onward}>
              ${result && html`<${FollowUps} seq=${result.seq} />`}
            <//>`
          : html`<${Draw} key=${seat} seat=${seat} inEncounter=${inEncounter} onDrawn=${onDrawn} />`
      }
    </div>
  </div>`;
}

/** The table's last result in a line, while the pad or an older result has the stage.
 * @param {{entry: Entry, onOpen: () => void}} props */
function Latest({ entry, onOpen }) {
  return html`<div role="status"><button type="button" class="quiet c22-latest" onClick=${onOpen}>
    <span><${Words} text=${outcomeOf(entry).headline} /></span><${Icon} name="next" />
  </button></div>`;
}

/** The checks that the Dealer is waiting for. @param {{seat: string | null, onPick: (seat: string) => void}} props */
function Waiting({ seat, onPick }) {
  const waiting = calls().filter((call) => call.seat !== seat && !isMine(call.seat));
  if (!isGm() || !waiting.length) return null;
  return html`<div class="c22-strip" role="group" aria-label="Open checks">
    ${waiting.map(
      (call) => html`<span class="c22-waiting">
        <button type="button" class="quiet" onClick=${() => onPick(call.seat)}>
          <span>Waiting for <bdi>${nameOf(call.seat)}</bdi></span>
        </button>
        <button type="button" class="quiet square" aria-label="Call off the check for ${nameOf(call.seat)}"
          onClick=${() => act({ kind: "abandon", contest: call.id })}><${Icon} name="close" /></button>
      </span>`,
    )}
  </div>`;
}
