/** The Play view: the stage, with the set-up beside it on a tablet and in a dialog on a phone. */

import { Stage } from "../../../contest/play.js";
import { useOwnCharacter } from "../../../contest/seat.js";
import { onStage } from "../../../contest/stage.js";
import { Dialog, Icon, useWide } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useState } from "../../../lib.js";
import { characters } from "../sides.js";
import { Answer, AnswerSetup, answerable } from "./answer.js";
import { contestDraft, heldDraft, meleeDraft, playAs, severalDraft } from "./drafts.js";
import { Life } from "./hands.js";
import { Onward } from "./outcome.js";
import { OwnContest } from "./own-contest.js";
import { kindOfSetup, Setup } from "./setup.js";

const MeleeDraw = lazy(() => import("../melee/melee.js"), "MeleeDraw");

export function Play() {
  const wide = useWide();
  const [settingUp, setSettingUp] = useState(false);
  const onSetup = wide ? undefined : () => setSettingUp(true);
  const close = () => setSettingUp(false);
  const acting = severalDraft().value ? meleeDraft().value.allies[0] : contestDraft().value.a;
  useOwnCharacter(acting.character ?? undefined, heldDraft(), playAs);
  const stage = onStage(heldDraft());
  const { contest, result } = stage;
  const answering = contest && answerable(contest).length > 0;
  const setup = answering ? html`<${AnswerSetup} id=${contest} />` : html`<${Setup} />`;

  return html`<div class="columns">
    <div class="table-top column grow">
      <${Stage} stage=${stage}
        own=${html`<${severalDraft().value ? MeleeDraw : OwnContest} onSetup=${onSetup}><${SetupButton} onSetup=${onSetup} /><//>`}
        open=${html`<${Answer} key=${contest} id=${contest} onSetup=${onSetup} />`}
        onward=${html`<${Onward} entry=${result} onSetup=${onSetup} />`} />
      ${wide && html`<${Party} />`}
    </div>
    ${wide && html`<section class="panel setup-panel" aria-label="Set-up">${setup}</section>`}
    ${
      settingUp &&
      !wide &&
      html`<${Dialog} title="Set up the draw" onClose=${close} done="Draw" wide tall=${!answering}>${setup}<//>`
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

function Party() {
  const living = Object.entries(characters()).filter(([, { life }]) => life !== undefined);
  if (!living.length) return null;
  return html`<ul class="party bare-list" aria-label="Life points">
    ${living.map(([id, { name }]) => html`<li><strong class="two-lines"><bdi>${name}</bdi></strong><${Life} character=${id} /></li>`)}
  </ul>`;
}
