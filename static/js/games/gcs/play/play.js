/** The Play view: the stage, with the fight or the set-up beside it on a tablet. A phone shows one at a time. */

import { holdsCards } from "../../../cards/hand-entry.js";
import { News } from "../../../contest/news.js";
import { Stage } from "../../../contest/play.js";
import { useOwnCharacter } from "../../../contest/seat.js";
import { onStage } from "../../../contest/stage.js";
import { Dialog, Icon, useWide } from "../../../controls/index.js";
import { asFighter, Token } from "../../../fight/camps.js";
import { lazy } from "../../../lazy.js";
import { html, useEffect, useLayoutEffect, useState } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { characters, present, sheetOf } from "../sides.js";
import { Answer, AnswerSetup, answerable } from "./answer.js";
import { aimingDraft, campsDraft, contestDraft, followFight, heldDraft, playAs, severalDraft } from "./drafts.js";
import { Onward } from "./outcome.js";
import { OwnContest } from "./own-contest.js";
import { kindOfSetup, loadEditors, Setup, StartFight } from "./setup.js";

const Aiming = lazy(() => import("./aiming.js"), "Aiming");
const OwnSkirmish = lazy(() => import("../several/skirmish.js"), "OwnSkirmish");
const OpenSkirmish = lazy(() => import("../several/skirmish.js"), "OpenSkirmish");

export function Play() {
  const wide = useWide();
  const [settingUp, setSettingUp] = useState(false);
  const isFighting = Boolean(state().fight);
  const hasPanel = wide && !isFighting;
  const openSetup = () => setSettingUp(true);
  const close = () => setSettingUp(false);
  const onSetup = hasPanel ? undefined : openSetup;
  const acting = severalDraft().value ? campsDraft().value.allies[0] : contestDraft().value.a;
  useOwnCharacter(acting?.character ?? undefined, heldDraft(), playAs);
  useLayoutEffect(() => {
    followFight();
    close();
  }, [isFighting]);

  // A first check needs no set-up. From the next entry on it is at hand, even if the connection then drops.
  const hasBegun = state().seq > 0;
  useEffect(() => void (hasBegun && loadEditors().catch(() => {})), [hasBegun]);

  const stage = onStage(heldDraft());
  const { contest, result } = stage;
  const answering = contest && answerable(contest).length > 0;
  const setup = answering ? html`<${AnswerSetup} id=${contest} />` : html`<${Setup} />`;
  const isAiming = isFighting && !wide && aimingDraft().value && !holdsCards(heldDraft());
  const own = isAiming
    ? html`<${News} /><${Aiming} onSetup=${openSetup} onDraw=${() => aimAt(false)} />`
    : html`<${severalDraft().value ? OwnSkirmish : OwnContest} onSetup=${onSetup}><${SetupButtons} onSetup=${onSetup} /><//>`;
  const Open = state().calls[contest ?? ""]?.kind === "skirmish" ? OpenSkirmish : Answer;

  return html`<div class="columns gcs">
    ${wide && isFighting && html`<div class="panel"><${Aiming} onSetup=${openSetup} isOpen=${Boolean(contest)} /></div>`}
    <div class="table-top column grow">
      <${Stage} stage=${stage} own=${own} open=${html`<${Open} key=${contest} id=${contest} onSetup=${onSetup} />`}
        onward=${html`<${Onward} entry=${result} onSetup=${isFighting ? undefined : onSetup} />`} />
      ${hasPanel && html`<${Party} />`}
    </div>
    ${hasPanel && html`<section class="panel setup-panel" aria-label="Set-up"><h2 class="sr-only">Set-up</h2>${setup}</section>`}
    ${
      settingUp &&
      !hasPanel &&
      html`<${Dialog} title="Set up the draw" onClose=${close} done="Draw" wide tall=${!answering}>${setup}<//>`
    }
  </div>`;
}

/** @param {boolean} isAiming */
function aimAt(isAiming) {
  aimingDraft().value = isAiming;
}

/** The kind of draw, which opens its set-up, and a phone's way to the fight. @param {{onSetup?: () => void}} props */
function SetupButtons({ onSetup }) {
  const wide = useWide();
  const { audience } = severalDraft().value ? campsDraft().value : contestDraft().value;
  const kind = html`${kindOfSetup()}${audience && html`<span class="tag">Secret</span>`}`;
  if (!onSetup) return html`<span class="label">${kind}</span>`;
  const { a, b } = contestDraft().value;
  const isIdle = !severalDraft().value && !sheetOf(a) && !sheetOf(b) && Object.keys(characters()).length > 1;
  return html`<span class="row nowrap">
    ${
      state().fight &&
      !wide &&
      html`<button type="button" class="quiet square" aria-label="Back to the fight" disabled=${holdsCards(heldDraft())}
        onClick=${() => aimAt(true)}><${Icon} name="back" /></button>`
    }
    <button type="button" class="quiet" onClick=${onSetup}>
      <${Icon} name="settings" /><span class="sr-only">Set-up:</span>${kind}
    </button>
    ${isIdle && html`<${StartFight} class="quiet" />`}
  </span>`;
}

function Party() {
  if (!present().length) return null;
  return html`<section class="camp party" aria-label="Life points">
    <ul class="bare-list">
      ${present().map((each) => html`<li><${Token} fighter=${asFighter(each)} /></li>`)}
    </ul>
  </section>`;
}
