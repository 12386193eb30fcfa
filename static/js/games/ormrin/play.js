/** The Play view: the conflict's order, and under it the pad, an open contest or the latest result. */
import { lazy } from "../../lazy.js";
import { html } from "../../lib.js";
import { Choice } from "../../parts/controls.js";
import { isGm } from "../../parts/hooks.js";
import { bringUp, onStage } from "../../parts/stage.js";
import { state } from "../../sync/index.js";
import { drawersOf, OpenCheck, OwnCheck } from "./check.js";
import { ConflictStrip } from "./conflict.js";
import { heldDraft, keepPad, modeDraft } from "./drafts.js";
import { codesOf } from "./draws.js";
import { takesStage } from "./news.js";
import { Outcome } from "./outcome.js";
import { isMine, nameOf } from "./people.js";

/** @import { Fields, Json } from "../../types.js" */
/** @import { Mode } from "./drafts.js" */
/** @import { Fighter, Someone } from "./shapes.js" */

const NewInitiative = lazy(() => import("./initiative.js"), "NewInitiative");
const OpenInitiative = lazy(() => import("./initiative.js"), "OpenInitiative");

/** Everyone who draws in an open contest. @param {Json} contest @returns {Someone[]} */
function drawersIn(contest) {
  return contest.fighters ?? drawersOf(contest).map((letter) => contest[letter]);
}

/** @param {Fields} contest @returns {Someone[]} */
function awaitedIn(contest) {
  if (!contest.fighters) return drawersIn(contest).filter((side) => !codesOf(side));
  return contest.fighters.filter((/** @type {Fighter} */ { key }) => contest.waiting.includes(key));
}

export function Play() {
  const { showsResult, result, contest, others } = onStage({
    isResult: takesStage,
    holdsCards: (id) => heldDraft(id).value.cards.flat().length > 0,
    concerns: (open) => drawersIn(open).some(isMine),
    awaits: (open) => awaitedIn(open).some(isMine),
  });

  function stage() {
    if (showsResult) return html`<${Outcome} entry=${result} />`;
    if (contest) {
      const Open = state().contests[contest].kind === "check" ? OpenCheck : OpenInitiative;
      return html`<${Open} key=${contest} id=${contest} />`;
    }
    const Own = modeDraft().value === "initiative" ? NewInitiative : OwnCheck;
    return html`<${Own}><${ModeChoice} /><//>`;
  }

  return html`<div class="ormrin-stage">
    <${ConflictStrip} />
    ${others.length > 0 && html`<${Waiting} ids=${others} />`}
    ${stage()}
  </div>`;
}

function ModeChoice() {
  const options = [
    { value: "check", name: "Check" },
    { value: "opposed", name: "Opposed" },
    { value: "attack", name: "Attack" },
    ...(isGm() ? [{ value: "initiative", name: "Initiative" }] : []),
  ];
  const choose = (/** @type {Mode} */ mode) => {
    modeDraft().value = mode;
    keepPad();
  };
  return html`<${Choice} label="Kind of draw" hideLabel options=${options} value=${modeDraft().value} onChange=${choose} />`;
}

/** @param {{ids: string[]}} props */
function Waiting({ ids }) {
  return html`<div class="chips" role="group" aria-label="Open contests">
    ${ids.map((id) => {
      const open = state().contests[id];
      const names = awaitedIn(open).map((someone) => nameOf(someone, someone === open.a ? "a" : "b"));
      return html`<button type="button" class="call" onClick=${() => bringUp(id)}>
        <span><small>${open.fighters ? "Initiative" : "A check"} waits for</small> <bdi>${names.join(", ")}</bdi></span>
      </button>`;
    })}
  </div>`;
}
