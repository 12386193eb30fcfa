/** The Play view: the conflict's order, and under it the stage. */

import { Stage } from "../../../contest/play.js";
import { useOwnCharacter } from "../../../contest/seat.js";
import { onStage } from "../../../contest/stage.js";
import { Choice } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html } from "../../../lib.js";
import { latestEntry, outcomeOf } from "../../../results/entry.js";
import { isGm, state } from "../../../sync/index.js";
import { conflictOrder } from "../people.js";
import { OpenCheck, OwnCheck } from "./check.js";
import { ConflictStrip } from "./conflict.js";
import { checkDraft, chooseMode, heldDraft, modeDraft, playAs } from "./drafts.js";
import { isResult, Onward } from "./outcome.js";

const NewInitiative = lazy(() => import("./initiative.js"), "NewInitiative");
const OpenInitiative = lazy(() => import("./initiative.js"), "OpenInitiative");

export function Play() {
  useOwnCharacter(checkDraft().value.a.character, heldDraft(), playAs);
  const stage = onStage(heldDraft());
  const { showsResult, result, contest = "" } = stage;

  /** Whose turn it is. @returns {import("../types.js").Someone | undefined} */
  function acting() {
    if (!showsResult) return (state().contests[contest] ?? checkDraft().value).a;
    // The result on stage may be this device's own, from several turns ago.
    const latest = result && latestEntry(isResult);
    return latest ? (outcomeOf(latest).result.setup?.a ?? conflictOrder()[0]) : undefined;
  }

  return html`<${Stage} stage=${stage} onward=${html`<${Onward} entry=${result} />`}
    own=${html`<${modeDraft().value === "initiative" ? NewInitiative : OwnCheck}><${ModeChoice} /><//>`}
    open=${html`<${state().calls[contest]?.kind === "check" ? OpenCheck : OpenInitiative} key=${contest} id=${contest} />`}>
    <button type="button" class="skip" onClick=${focusPad}>Skip to the pad</button>
    <${ConflictStrip} acting=${acting()} />
  <//>`;
}

/** Past every skill and number, for a keyboard. */
function focusPad() {
  /** @type {HTMLElement | null} */ (document.querySelector('.stage .key[tabindex="0"]'))?.focus();
}

function ModeChoice() {
  const options = [
    { value: "check", name: "Check" },
    { value: "opposed", name: "Opposed" },
    { value: "attack", name: "Attack" },
    ...(isGm() ? [{ value: "initiative", name: "Initiative" }] : []),
  ];
  return html`<${Choice} label="Kind of draw" hideLabel options=${options} value=${modeDraft().value} onChange=${chooseMode} />`;
}
