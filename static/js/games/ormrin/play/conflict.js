/** The order of a conflict: a tap on a fighter gives them the turn. */
import { counted } from "../../../cards/codes.js";
import { act, Dialog, Icon, useChosenInView } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { isGm, mayPlay } from "../../../sync/index.js";
import { conflictOrder, facts, isSame, sheetOf } from "../people.js";
import { Condition, Vitals } from "../vitals.js";
import { giveTurn } from "./drafts.js";

/** @import { Placed, Someone } from "../types.js" */

/** Those who still have Health, or have no sheet to say otherwise. */
function standing() {
  return conflictOrder().filter((fighter) => !fighter.character || (sheetOf(fighter)?.health ?? 0) > 0);
}

/** Who acts after `someone`, or first. @param {Someone} [someone] @returns {Placed | undefined} */
export function nextAfter(someone) {
  const order = conflictOrder();
  const place = someone ? order.findIndex((fighter) => isSame(fighter, someone)) : -1;
  return standing().find((fighter) => order.indexOf(fighter) > place) ?? standing()[0];
}

/** Whether the GM's fighters, or the players', have all gone down. */
export function isDecided() {
  const camps = (/** @type {Placed[]} */ fighters) =>
    new Set(fighters.map((each) => sheetOf(each)?.npc ?? !each.character));
  return camps(standing()).size < camps(conflictOrder()).size;
}

export function endConflict() {
  return act({ kind: "end_conflict" }, { quiet: true });
}

/** @param {{acting: Someone | undefined}} props */
export function ConflictStrip({ acting }) {
  const [open, setOpen] = useState(false);
  const order = conflictOrder();
  const actor = acting && order.find((fighter) => isSame(fighter, acting));
  const line = useChosenInView([actor?.key]);
  if (!order.length) return null;
  return html`<div class="conflict row nowrap" role="group" aria-label="The order of acting" ref=${line}>
    <div class="scroll-line" tabindex=${order.some(({ character }) => mayPlay(character)) ? undefined : 0}>
      ${order.map(
        (fighter) => html`<button type="button" class=${standing().includes(fighter) ? "" : "down"}
          aria-pressed=${fighter === actor} disabled=${!mayPlay(fighter.character)}
          onClick=${() => giveTurn(fighter)}>
          <span class="one-line"><small>${fighter.acts}</small> <bdi>${fighter.name}</bdi></span><${Vitals} sheet=${sheetOf(fighter)} />
        </button>`,
      )}
    </div>
    <button type="button" class="tool" onClick=${() => setOpen(true)}><${Icon} name="swap" />Order</button>
    ${open && html`<${Order} onClose=${() => setOpen(false)} />`}
  </div>`;
}

/** @param {{onClose: () => void}} props */
function Order({ onClose }) {
  const order = conflictOrder();

  async function end() {
    if (await endConflict()) onClose();
  }

  /** @param {Placed} fighter @param {number} place @param {string} note */
  function row(fighter, place, note) {
    return html`<li value=${place}>
      <strong><bdi>${fighter.name}</bdi></strong> <span class="muted">${note}</span> <${Condition} character=${fighter.character} />
    </li>`;
  }

  const footer = isGm() && html`<button type="button" class="primary" onClick=${end}>End the conflict</button>`;
  return html`<${Dialog} title="The conflict" onClose=${onClose} footer=${footer}>
    <h3>Declare</h3>
    <ol class="list">
      ${order.toReversed().map((each) => row(each, each.declares, each.may_change ? "may change on hearing the others" : ""))}
    </ol>
    <h3>Act</h3>
    <ol class="list">
      ${order.map((each) => row(each, each.acts, `initiative ${each.total}, ${counted(each.easy_actions, "easy action")}`))}
    </ol>
    <p class="muted">${facts().turn}</p>
  <//>`;
}
