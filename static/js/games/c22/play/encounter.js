/** The fight beside the pad. A tap on a token gives someone the pad, or aims their turn. */
import { dismissResult } from "../../../contest/stage.js";
import { useWide } from "../../../controls/index.js";
import { aim, pick, setAim } from "../../../fight/aim.js";
import { Fight } from "../../../fight/index.js";
import { html } from "../../../lib.js";
import { isGm, state } from "../../../sync/index.js";
import { fighterOf, playable, whoIs } from "../drawers.js";
import { choose, pin } from "./drafts.js";
import { aimedAt, planOf } from "./plans.js";
import { givePad } from "./roster.js";

/** @import { Children, Fighter } from "../../../types.js" */

/** `who` has the pad, for the open check `contest` if there is one.
 * @param {{who?: string, contest?: string, showsResult: boolean, children?: Children}} props */
export function Encounter({ who, contest, showsResult, children }) {
  const plan = who && !contest ? planOf(who) : undefined;
  const actor = fighterOf(who);
  const target = plan?.fields.opponent;

  /** @param {Fighter} fighter */
  function onPick(fighter) {
    if (who && actor && plan?.mode === "turn") {
      setAim(actor.key, target);
      pick(fighter);
      const now = aim();
      if (now.actor?.key !== actor.key) return now.actor ? givePad(whoIs(now.actor)) : pin(who, false);
      choose(who, aimedAt(now.target && (now.target.character ?? "")));
      dismissResult();
    } else if (playable().includes(whoIs(fighter))) givePad(whoIs(fighter));
  }

  /** @param {Fighter} fighter */
  function roleOf({ key }) {
    // The roles are those of the next draw, and would contradict the result beside them.
    if (showsResult) return undefined;
    if (key === actor?.key && plan?.mode !== "turn") return "Draws";
    if (key === actor?.key) return isGm() || key === state().fight?.turn ? "Acts" : "You";
    return key === target ? "Target" : undefined;
  }

  return html`<${Fight} compact=${!useWide()} onPick=${onPick} roleOf=${roleOf} actions=${children} />`;
}
