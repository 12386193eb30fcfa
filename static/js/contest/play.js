/** The middle of every game's Play view. A game gives what stands in each place, and this shows one of them. */

import { Words } from "../cards/card.js";
import { Icon } from "../controls/index.js";
import { game } from "../game.js";
import { html, useLayoutEffect } from "../lib.js";
import { isGm, state } from "../sync/index.js";
import { awaitedIn, callOff, namesAwaited } from "./calls.js";
import { LateHand, lateHands } from "./late-hand.js";
import { News, Result } from "./news.js";
import { isForAnybody } from "./seat.js";
import { EndedInSecret } from "./secrecy.js";
import { bringUp, dismissed, takesPart } from "./stage.js";

/** @import { Children } from "../types.js" */

/**
 * @param {object} props
 * @param {import("./stage.js").OnStage} props.stage
 * @param {Children} props.own The pad for a draw that is set up on this device.
 * @param {Children} props.open The open contest that is on stage.
 * @param {Children} props.onward The buttons under a result.
 * @param {Children} [props.children] Drawn above all of them.
 */
export function Stage({ stage: { showsResult, result, contest }, own, open, onward, children }) {
  const [late] = lateHands();
  // A long result may have been scrolled, and what a pad is for is said at the top.
  useLayoutEffect(() => void scrollTo(0, 0), [showsResult, contest]);

  // The server may refuse a hand whose provisional result was put away, and give its number to another.
  useLayoutEffect(() => {
    dismissed().value = Math.min(dismissed().value, state().seq);
  }, [state().seq]);

  function shown() {
    if (late) return html`<${LateHand} key=${late.id} late=${late} />`;
    if (showsResult) return html`<${Result} entry=${result} actions=${onward}><${News} shown=${result} /><//>`;
    return contest ? open : own;
  }

  return html`<div class="stage column">${children}<${EndedInSecret} />${!late && html`<${OtherCalls} except=${contest} />`}${shown()}</div>`;
}

/** Buttons for the open contests that are not on stage. A player sees only their own, so that other people's do not move the
 * controls under a finger. @param {{except?: string}} props */
function OtherCalls({ except }) {
  const ids = Object.keys(state().calls).filter(
    (id) => id !== except && awaitedIn(id).length > 0 && (isGm() || takesPart(id) || isForAnybody(id)),
  );
  if (!ids.length) return null;
  const { label = "Open contests", waitsFor = () => "Waiting for" } = game().screen.callWords ?? {};
  return html`<div class="other-calls scroll-line" role="group" aria-label=${label}>
    ${ids.map(
      (id) => html`<span key=${id}>
        <button type="button" class="quiet" onClick=${() => bringUp(id)}>
          <span class="one-line"><small>${waitsFor(state().calls[id])}</small> <${Words} text=${namesAwaited(id)} /></span>
        </button>
        ${
          isGm() &&
          html`<button type="button" class="quiet square" aria-label="Call off the draw for ${namesAwaited(id)}"
            onClick=${() => callOff(id)}><${Icon} name="close" /></button>`
        }
      </span>`,
    )}
  </div>`;
}
