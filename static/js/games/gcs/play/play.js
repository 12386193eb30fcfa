/** The Play view: whichever of the pad, an open contest and the latest result this device should see now. */
import { Words } from "../../../cards/card.js";
import { bringUp, isCalled, onStage } from "../../../contest/stage.js";
import { Dialog, Icon, Meter, useWide } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useState } from "../../../lib.js";
import { outcomeOf } from "../../../results/entry.js";
import { state } from "../../../sync/index.js";
import { characters, isMine, LETTERS, nameIn } from "../sides.js";
import { AnswerSetup, answerable } from "./answer.js";
import { contestDraft, heldDraft, meleeDraft, severalDraft } from "./drafts.js";
import { OpenContest } from "./open-contest.js";
import { isResult, Outcome } from "./outcome.js";
import { OwnContest } from "./own-contest.js";
import { kindOfSetup, Setup } from "./setup.js";

/** @import { Fields } from "../../../types.js" */
/** @import { Contest } from "../types.js" */

const MeleeDraw = lazy(() => import("../melee/melee.js"), "MeleeDraw");

function openContests() {
  return /** @type {Record<string, Contest>} */ (state().contests);
}

/** This device's characters in a contest. @param {Fields} contest */
function ownSides(contest) {
  return LETTERS.map((letter) => contest[letter]).filter((side) => state().you.characters.includes(side.character));
}

export function isAwaited() {
  return isCalled((open) => LETTERS.some((letter) => !open[letter].cards && isMine(open[letter])));
}

export function Play() {
  const wide = useWide();
  const [settingUp, setSettingUp] = useState(false);
  const onSetup = wide ? undefined : () => setSettingUp(true);
  const close = () => setSettingUp(false);

  const { showsResult, result, contest, others } = onStage({
    isResult,
    holdsCards: (id) => heldDraft(id).value.cards.flat().length > 0,
    concerns: (open) => ownSides(open).length > 0,
    awaits: (open) => ownSides(open).some((side) => !side.cards),
  });

  const answering = !showsResult && contest && answerable(contest).length > 0;
  const setup = answering ? html`<${AnswerSetup} id=${contest} />` : html`<${Setup} />`;

  function stage() {
    if (showsResult) return html`<${Outcome} entry=${result} onSetup=${onSetup} />`;
    if (contest) return html`<${OpenContest} key=${contest} id=${contest} onSetup=${onSetup} />`;
    const Draw = severalDraft().value ? MeleeDraw : OwnContest;
    return html`<${Draw} onSetup=${onSetup}><${SetupButton} onSetup=${onSetup} /><//>`;
  }

  return html`<div class="columns">
    <div class="stage">
      ${others.length > 0 && html`<${OtherContests} ids=${others} />`}
      ${result && !showsResult && html`<p class="notice latest" role="status"><${Words} text=${outcomeOf(result).headline} /></p>`}
      ${stage()}
      ${wide && html`<${Party} />`}
    </div>
    ${wide && html`<section class="panel setup-panel" aria-label="Set-up">${setup}</section>`}
    ${
      settingUp &&
      !wide &&
      html`<${Dialog} title="Set up the draw" onClose=${close} wide tall=${!answering}
        footer=${html`<button type="button" class="primary" onClick=${close}>Draw</button>`}>${setup}<//>`
    }
  </div>`;
}

/** @param {{onSetup?: () => void}} props */
function SetupButton({ onSetup }) {
  const { audience } = severalDraft().value ? meleeDraft().value : contestDraft().value;
  const kind = html`${kindOfSetup()}${audience && html`<span class="tag">Secret</span>`}`;
  if (!onSetup) return html`<span class="label">${kind}</span>`;
  return html`<button type="button" class="quiet" onClick=${onSetup}>
    <${Icon} name="settings" /><span class="sr-only">Set-up:</span>${kind}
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
  return html`<ul class="party bare-list" aria-label="Life points">
    ${living.map(
      ({ name, life = 0, max_life = life }) => html`<li>
        <span class="row nowrap"><strong class="grow"><bdi>${name}</bdi></strong><span class=${life > 0 ? "" : "tag"}>${life > 0 ? life : "Down"}</span></span>
        <${Meter} label="Life points" value=${life} max=${max_life} />
      </li>`,
    )}
  </ul>`;
}
