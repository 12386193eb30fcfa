/** The Play view: whichever of the pad, an open contest and the latest result this device should see now. */
import { lazy } from "../../lazy.js";
import { html, useState } from "../../lib.js";
import { Words } from "../../parts/card.js";
import { Meter } from "../../parts/controls.js";
import { outcomeOf } from "../../parts/entry.js";
import { isGm, useWide } from "../../parts/hooks.js";
import { Icon } from "../../parts/icons.js";
import { latestEntry } from "../../parts/result.js";
import { Sheet } from "../../parts/sheet.js";
import { state, unsent } from "../../sync/index.js";
import { OpenContest, OwnContest } from "./contest.js";
import {
  bringUp,
  contestDraft,
  dismissedDraft,
  heldDraft,
  meleeDraft,
  queuedDraft,
  severalDraft,
  wantedDraft,
} from "./drafts.js";
import { isResult, Outcome } from "./outcome.js";
import { kindOfSetup, Setup } from "./setup.js";
import { characters, LETTERS, nameIn } from "./sides.js";

/** @import { Entry } from "../../types.js" */
/** @import { Contest } from "./shapes.js" */

const MeleeDraw = lazy(() => import("./melee.js"), "MeleeDraw");

function openContests() {
  return /** @type {Record<string, Contest>} */ (state().contests);
}

/** @param {string} id */
function lastEntryOf(id) {
  return latestEntry((entry) => entry.contest === id);
}

/** @param {string} [id] */
function holdsCards(id) {
  return heldDraft(id).value.cards.flat().length > 0;
}

/** This device's characters in an open contest. @param {string} id */
function ownSides(id) {
  const sides = LETTERS.map((letter) => openContests()[id][letter]);
  return sides.filter((side) => state().you.characters.includes(side.character ?? ""));
}

/** The open contest that was asked for, or else one that concerns this device, unless a hand is half entered. */
function contestToShow() {
  const wanted = wantedDraft().value;
  const ids = Object.keys(openContests()).filter((id) => wanted[id] !== false);
  const asked = ids.find((id) => wanted[id]);
  if (asked || holdsCards()) return asked;
  return ids.find((id) => holdsCards(id)) ?? ids.find((id) => isGm() || ownSides(id).length > 0);
}

/** Someone else's result never takes the pad from a player who has a hand to enter.
 * @param {Entry} result @param {string | undefined} id */
function resultComesFirst(result, id) {
  if (holdsCards(id)) return false;
  if (!id) return true;
  const owesHand = ownSides(id).some((side) => !side.cards);
  const isNewer = result.seq > (lastEntryOf(id)?.seq ?? 0);
  return isNewer && (!owesHand || result.author.device === state().you.device);
}

/** Whether the last hand still waits to be sent. It no longer does once it is stored, refused or undone. */
function isQueued() {
  const waiting = unsent.value.findLast(({ action }) => action.kind !== "note");
  return queuedDraft().value && !waiting?.refusal && ["contest", "melee"].includes(waiting?.action.kind ?? "");
}

export function Play() {
  const wide = useWide();
  const [settingUp, setSettingUp] = useState(false);
  const onSetup = wide ? undefined : () => setSettingUp(true);
  const close = () => setSettingUp(false);

  const latest = latestEntry(isResult);
  const result = latest && latest.seq > dismissedDraft().value ? latest : null;
  const queued = isQueued();
  const contest = contestToShow();
  const showsResult = queued || (result && resultComesFirst(result, contest));

  function stage() {
    if (showsResult) return html`<${Outcome} entry=${queued ? null : result} onSetup=${onSetup} />`;
    if (contest) return html`<${OpenContest} key=${contest} id=${contest} />`;
    const Draw = severalDraft().value ? MeleeDraw : OwnContest;
    return html`<${Draw} onSetup=${onSetup}><${SetupButton} onSetup=${onSetup} /><//>`;
  }

  const others = Object.keys(openContests()).filter((id) => showsResult || id !== contest);
  return html`<div class="columns">
    <div class="stage">
      ${others.length > 0 && html`<${OtherContests} ids=${others} />`}
      ${result && !showsResult && html`<p class="notice latest" role="status"><${Words} text=${outcomeOf(result).headline} /></p>`}
      ${stage()}
      ${wide && html`<${Party} />`}
    </div>
    ${wide && html`<section class="panel setup-panel" aria-label="Set-up"><${Setup} /></section>`}
    ${
      settingUp &&
      !wide &&
      html`<${Sheet} title="Set up the draw" onClose=${close} wide tall
        footer=${html`<button type="button" class="primary" onClick=${close}>Draw</button>`}><${Setup} /><//>`
    }
  </div>`;
}

/** @param {{onSetup?: () => void}} props */
function SetupButton({ onSetup }) {
  const { audience } = severalDraft().value ? meleeDraft().value : contestDraft().value;
  const kind = html`${kindOfSetup()}${audience && html`<span class="tag">Secret</span>`}`;
  if (!onSetup) return html`<span class="label">${kind}</span>`;
  return html`<button type="button" class="quiet" onClick=${onSetup}>
    <${Icon} name="settings" /><span class="unseen">Set-up:</span>${kind}
  </button>`;
}

/** @param {{ids: string[]}} props */
function OtherContests({ ids }) {
  return html`<div class="chips" role="group" aria-label="Open contests">
    ${ids.map((id) => {
      const [a, b] = LETTERS.map((letter) => nameIn(openContests()[id], letter));
      return html`<button type="button" class="open-contest" onClick=${() => bringUp(id)}>
        <span><small>Waiting:</small> <bdi>${a}</bdi> against <bdi>${b}</bdi></span>
      </button>`;
    })}
  </div>`;
}

function Party() {
  const living = Object.values(characters()).filter(({ life }) => life !== undefined);
  if (!living.length) return null;
  return html`<ul class="party" aria-label="Life points">
    ${living.map(
      ({ name, life = 0, max_life = life }) => html`<li>
        <span class="row nowrap"><strong class="grow"><bdi>${name}</bdi></strong>${life > 0 ? life : html`<span class="tag">Down</span>`}</span>
        <${Meter} label="Life points" value=${life} max=${max_life} />
      </li>`,
    )}
  </ul>`;
}
