/** The Play view: the conflict's order, and under it the pad, an open contest or the latest result. */
import { isCalled, onStage } from "../../../contest/stage.js";
import { Choice } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useLayoutEffect } from "../../../lib.js";
import { outcomeOf } from "../../../results/entry.js";
import { latestEntry } from "../../../results/result.js";
import { isGm, state } from "../../../sync/index.js";
import { conflictOrder, isMine } from "../people.js";
import { OpenCheck, OwnCheck } from "./check.js";
import { ConflictStrip } from "./conflict.js";
import { awaitedIn, SetAside, takesPart } from "./contests.js";
import { checkDraft, chooseMode, heldDraft, modeDraft } from "./drafts.js";
import { isResult, takesStage } from "./news.js";
import { Outcome } from "./outcome.js";

/** @import { Someone } from "../types.js" */

const NewInitiative = lazy(() => import("./initiative.js"), "NewInitiative");
const OpenInitiative = lazy(() => import("./initiative.js"), "OpenInitiative");

const awaits = (/** @type {import("../../../types.js").Fields} */ open) => awaitedIn(open).some(isMine);

export const isAwaited = () => isCalled(awaits);

export function Play() {
  const { showsResult, result, contest, others } = onStage({
    isResult: takesStage,
    holdsCards: (id) => heldDraft(id).value.cards.flat().length > 0,
    concerns: takesPart,
    awaits,
  });

  const open = contest && state().contests[contest];
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [showsResult, showsResult || contest]);

  /** Whose turn it is. @returns {Someone | undefined} */
  function acting() {
    if (!showsResult) return open ? open.a : checkDraft().value.a;
    // The result on stage may be this device's own, from several turns ago.
    const latest = result && latestEntry(isResult);
    return latest ? (outcomeOf(latest).result.setup?.a ?? conflictOrder()[0]) : undefined;
  }

  function stage() {
    if (showsResult) return html`<${Outcome} entry=${result} />`;
    if (open) {
      const Open = open.kind === "check" ? OpenCheck : OpenInitiative;
      return html`<${Open} key=${contest} id=${contest} />`;
    }
    const Own = modeDraft().value === "initiative" ? NewInitiative : OwnCheck;
    return html`<${Own}><${ModeChoice} /><//>`;
  }

  return html`<div class="ormrin-stage">
    <button type="button" class="skip" onClick=${focusPad}>Skip to the pad</button>
    <${ConflictStrip} acting=${acting()} />
    <${SetAside} ids=${others} />
    ${stage()}
  </div>`;
}

/** Past every skill and number, for a keyboard. */
function focusPad() {
  /** @type {HTMLElement | null} */ (document.querySelector('.ormrin-stage .key[tabindex="0"]'))?.focus();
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
