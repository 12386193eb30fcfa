/** The Play view: the stage, and beside it the fight while there is one. */

import { holdsCards } from "../../../cards/hand-entry.js";
import { Stage } from "../../../contest/play.js";
import { useOwnCharacter } from "../../../contest/seat.js";
import { onStage } from "../../../contest/stage.js";
import { Choice } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useLayoutEffect, useState } from "../../../lib.js";
import { isGm, state } from "../../../sync/index.js";
import { OpenCheck, OwnCheck } from "./check.js";
import { asideDraft, checkDraft, chooseMode, heldDraft, isFighting, modeDraft, startClean } from "./drafts.js";
import { Onward } from "./onward.js";

/** @import { Mode } from "./drafts.js" */

const Conflict = lazy(() => import("./conflict.js"), "Conflict", { styles: ["games/ormrin/conflict"] });
const FightPad = lazy(() => import("./conflict.js"), "FightPad");
const Muster = lazy(() => import("../../../fight/muster.js"), "Muster");
const OwnTreatment = lazy(() => import("../life/treatment.js"), "OwnTreatment");

/** What answers each kind of contest. @type {Record<string, import("../../../types.js").Component>} */
const OPEN = {
  check: OpenCheck,
  initiative: lazy(() => import("./initiative.js"), "OpenInitiative"),
  treatment: lazy(() => import("../life/treatment.js"), "OpenTreatment"),
};

export function Play() {
  const { fight, calls } = state();
  useOwnCharacter(checkDraft().value.a.character, heldDraft(), (character) => startClean({ character }));
  useLayoutEffect(() => {
    if (fight) return;
    asideDraft().value = false;
    if (checkDraft().value.turn && !holdsCards(heldDraft())) startClean();
  }, [Boolean(fight)]);
  // Release 0.1.0 kept this mode.
  if (String(modeDraft().value) === "initiative") modeDraft().value = "check";
  const stage = onStage(heldDraft());
  const { result, contest = "" } = stage;

  const shown = html`<${Stage} stage=${stage} onward=${html`<${Onward} entry=${result} />`}
    own=${isFighting() ? html`<${FightPad} />` : html`<${modeDraft().value === "treatment" ? OwnTreatment : OwnCheck}><${ModeChoice} /><//>`}
    open=${contest && html`<${OPEN[calls[contest].kind]} key=${contest} id=${contest} />`}>
    <button type="button" class="skip" onClick=${focusPad}>Skip to the pad</button>
  <//>`;
  return fight ? html`<${Conflict} stage=${stage}>${shown}<//>` : shown;
}

/** Past every skill and number, for a keyboard. */
function focusPad() {
  /** @type {HTMLElement | null} */ (document.querySelector('.stage .key[tabindex="0"]'))?.focus();
}

function ModeChoice() {
  const [mustering, setMustering] = useState(false);
  const options = [
    { value: "check", name: "Check" },
    { value: "opposed", name: "Opposed" },
    { value: "attack", name: "Attack" },
    ...(isGm() || state().fight ? [{ value: "fight", name: "Fight" }] : []),
  ];
  const choose = (/** @type {Mode | "fight"} */ mode) =>
    mode === "fight" && !state().fight ? setMustering(true) : chooseMode(mode);
  return html`<${Choice} label="Kind of draw" hideLabel options=${options} value=${modeDraft().value} onChange=${choose} />
    ${mustering && html`<${Muster} onClose=${() => setMustering(false)} />`}`;
}
