/** The one fight screen. A game puts its own controls and its pad under it. */
import { act, Choice, Dialog, Icon } from "../controls/index.js";
import { lazy } from "../lazy.js";
import { html, useState } from "../lib.js";
import { isGm, mayPlay, state } from "../sync/index.js";
import { beaten, pick, roleOf } from "./aim.js";
import { Camps } from "./camps.js";

/** @import { Children, Fighter } from "../types.js" */

export { aim, clearAim, setAim } from "./aim.js";

const Muster = lazy(() => import("./muster.js"), "Muster");
const Order = lazy(() => import("./order.js"), "Order", { styles: ["order"] });
const Counters = lazy(() => import("../characters/counters.js"), "Counters");
const TraitsDialog = lazy(() => import("../characters/trait-editor.js"), "TraitsDialog");

/** The GM's button that starts a fight. Other props go to the button. @param {{class?: string}} props */
export function StartFight(props) {
  const [open, setOpen] = useState(false);
  if (!isGm() || state().fight) return null;
  return html`<button type="button" ...${props} onClick=${() => setOpen(true)}><${Icon} name="fight" />Fight</button>
    ${open && html`<${Muster} onClose=${() => setOpen(false)} />`}`;
}

/** End this fighter's turn with no draw. @param {Fighter} fighter */
export function endTurn({ key, character }) {
  const whose = character ? { character } : { fighter: key };
  return act({ kind: "end_turn", ...whose, round: state().fight?.round }, { quiet: true });
}

/**
 * The round and the camps, whose taps set `aim()`. Other props go to `Camps`, or to the `Order` of a game that deals one.
 * @param {{actions?: Children, inDialog?: (character: string, close: () => void) => Children, compact?: boolean}} props
 *   `actions` stand beside the round, and `inDialog` above a fighter's gear and conditions.
 */
export function Fight({ actions, inDialog, ...rest }) {
  const [open, setOpen] = useState("");
  const [treating, setTreating] = useState("");
  const { fight } = state();
  if (!fight) return null;
  const close = () => setOpen("");

  /** @param {import("../types.js").Action} action */
  const sending = (action) => async () => (await act(action)) && close();

  /** @param {Fighter} fighter */
  const beside = ({ character, name }) =>
    character &&
    mayPlay(character) &&
    html`<button type="button" class="quiet square" aria-label="Gear and conditions of ${name}"
      onClick=${() => setTreating(character)}><${Icon} name="more" /></button>`;

  // A group that shares a card has one row, so its dialog lets the GM choose among its members.
  const members = fight.order.find((turn) => turn.members.includes(treating))?.members ?? [];
  const group = fight.fighters.flatMap(({ character, name }) =>
    character && members.includes(character) && mayPlay(character) ? { value: character, name } : [],
  );

  return html`<section class="fight column" aria-label="Fight">
    <header class="row nowrap">
      <h2 class="grow one-line">Round ${fight.round}</h2>
      ${actions}
      ${
        isGm() &&
        html`<button type="button" class="quiet square" aria-label="Manage the fight" onClick=${() => setOpen("menu")}>
          <${Icon} name="settings" />
        </button>`
      }
    </header>
    ${
      fight.turn &&
      beaten() &&
      html`<div class="notice row beaten"><p class="grow" role="status">${beaten()}</p>
        ${isGm() && html`<button type="button" onClick=${sending({ kind: "end_fight" })}>End the fight</button>`}</div>`
    }
    <${fight.order.length ? Order : Camps} onPick=${pick} roleOf=${roleOf} beside=${beside} ...${rest} />
    ${
      open === "menu" &&
      html`<${Dialog} title="The fight" onClose=${close}>
        <button type="button" onClick=${() => setOpen("muster")}><${Icon} name="characters" />Who fights</button>
        <button type="button" onClick=${sending({ kind: "end_round", round: fight.round })}><${Icon} name="next" />End the round</button>
        <button type="button" onClick=${sending({ kind: "end_fight" })}><${Icon} name="close" />End the fight</button>
      <//>`
    }
    ${open === "muster" && html`<${Muster} onClose=${close} />`}
    ${
      treating &&
      html`<${TraitsDialog} id=${treating} onClose=${() => setTreating("")}>
      ${group.length > 1 && html`<${Choice} label="Member" hideLabel chips options=${group} value=${treating} onChange=${setTreating} />`}
      <${Counters} character=${treating} inPlay />${inDialog?.(treating, () => setTreating(""))}
    <//>`
    }
  </section>`;
}
