/** What a turn can be spent on besides an attack, and the order of declaring. */

import { Words } from "../../../cards/card.js";
import { listed } from "../../../contest/calls.js";
import { showOwnPad } from "../../../contest/stage.js";
import { act, Dialog, Icon } from "../../../controls/index.js";
import { aim, endTurn } from "../../../fight/index.js";
import { html, useState } from "../../../lib.js";
import { isGm, state, useAnswer } from "../../../sync/index.js";
import { mayTreat, patients, treat } from "../life/treating.js";
import { sheetOf } from "../people.js";
import { aimedCheck, fighters, someoneFor } from "./aimed.js";
import { checkDraft, chooseMode, cleanCheck, identity } from "./drafts.js";
import { drawingAgain } from "./initiative.js";
import { NewObject } from "./new-object.js";

/** @import { Api, Fighter } from "../../../types.js" */
/** @import { Mode } from "./drafts.js" */

/** @param {{actor: Fighter}} props */
export function TurnButtons({ actor }) {
  const whose = actor.character ? { character: actor.character } : { fighter: actor.key };
  const move = () => act({ kind: "easy_action", ...whose, round: state().fight?.round });
  const hasNoneLeft = useAnswer("turns", {}, { keep: true })?.left[actor.key] === 0;
  const hasTurn = actor.key === state().fight?.turn;
  return html`<button type="button" disabled=${hasNoneLeft && !hasTurn} onClick=${move}>Move</button>
    ${hasTurn && html`<button type="button" onClick=${() => endTurn(actor)}>End turn</button>`}`;
}

/** @param {{turns: Api["OrmrinTurns"] | null}} props */
export function Declaring({ turns }) {
  if (!turns?.declaring.length) return null;
  const nameOf = (/** @type {string | null} */ key) => fighters().find((each) => each.key === key)?.name ?? "";
  const places = turns.declaring.map((keys) => `${listed(keys.map(nameOf))}${keys.length > 1 ? " at once" : ""}`);
  const mayChange = turns.may_change
    ? ` ${nameOf(turns.may_change)} may change their action on hearing the others.`
    : "";
  return html`<p class="declaring muted"><span class="label">Declare</span> <${Words} text="${places.join(", then ")}.${mayChange}" /></p>`;
}

/** All that a turn can hold besides an attack and a move. @param {{turns: Api["OrmrinTurns"] | null}} props */
export function Other({ turns }) {
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const { actor } = aim();

  /** @param {Mode} mode */
  const drawing = (mode) => () => {
    const check = cleanCheck(actor ? someoneFor(actor) : checkDraft().value.a);
    checkDraft().value = { ...check, b: identity(aimedCheck()?.b ?? {}) };
    chooseMode(mode);
    showOwnPad();
    close();
  };

  function treating() {
    treat({ healer: actor?.character });
    close();
  }

  function drawAgain() {
    drawingAgain().value = true;
    chooseMode("fight");
    showOwnPad();
    close();
  }

  const joinFoes = (/** @type {string} */ id) =>
    act({ kind: "change_fight", camps: { [id]: "foes" } }, { quiet: true });
  const mayDrawAgain =
    isGm() && fighters().filter((each) => !each.out && !sheetOf(someoneFor(each))?.object).length > 1;
  const dialog = html`<${Dialog} title="Something else" onClose=${close}>
    <div class="button-grid">
      <button type="button" onClick=${drawing("check")}>A check</button>
      <button type="button" onClick=${drawing("opposed")}>An opposed check or a song</button>
      ${mayTreat() && patients().length > 0 && html`<button type="button" onClick=${treating}>A treatment</button>`}
      ${isGm() && html`<button type="button" onClick=${() => setOpen("object")}>Add an object</button>`}
      ${mayDrawAgain && html`<button type="button" onClick=${drawAgain}>Draw initiative again</button>`}
    </div>
    <${Declaring} turns=${turns} />
  <//>`;
  return html`<button type="button" class="tool" onClick=${() => setOpen("menu")}><${Icon} name="more" />Other</button>
    ${open === "menu" && dialog}
    ${open === "object" && html`<${NewObject} onMade=${joinFoes} onClose=${close} />`}`;
}
