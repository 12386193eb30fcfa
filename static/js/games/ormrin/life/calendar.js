/** The game's date, and the GM's way of moving it on. */
import { counted } from "../../../cards/codes.js";
import { Choice, fieldsAreRight, Icon, Stepper, Switch, span, toggled } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { isGm, state } from "../../../sync/index.js";
import { OutcomeDialog } from "../dialogs.js";
import { characterOptions, characters, facts, present } from "../people.js";
import { patients } from "./treating.js";

/** @import { Action } from "../../../types.js" */

/** Each part counts from 1. @param {number} passed */
function dateAfter(passed) {
  const { week, month, year } = facts().days;
  const part = (/** @type {number} */ within, /** @type {number} */ length) =>
    Math.floor((passed % within) / length) + 1;
  return { year: part(Infinity, year), month: part(year, month), week: part(month, week), day: part(week, 1) };
}

/** A player sees it once the GM has begun to keep it. */
export function Calendar() {
  const [open, setOpen] = useState(false);
  const passed = state().table.day ?? 0;
  const { year, month, week, day } = dateAfter(passed);
  const today = passed % facts().days.month;
  if (!isGm() && !passed) return null;
  return html`<section class="calendar panel row" aria-label="Calendar">
    <span class="month" aria-hidden="true">
      ${span(0, facts().days.month - 1).map((each) => html`<i class=${each === today ? "today" : each < today ? "past" : ""}></i>`)}
    </span>
    <p class="grow"><b class="serif">Week ${week}, day ${day}</b> <small class="muted">Month ${month} of year ${year}</small></p>
    ${isGm() && html`<button type="button" onClick=${() => setOpen(true)}>Move on<${Icon} name="next" /></button>`}
    ${open && html`<${MoveOn} onClose=${() => setOpen(false)} />`}
  </section>`;
}

/** @param {{onClose: () => void}} props */
function MoveOn({ onClose }) {
  const { week, month, year } = facts().days;
  const [days, setDays] = useState(1);
  const [long_rest, setRest] = useState(true);
  const [no_care, setUncared] = useState(/** @type {string[]} */ ([]));
  const [work, setWork] = useState(/** @type {Record<string, string | undefined>} */ ({}));
  const lengths = Object.entries({ "A day": 1, "A week": week, "A month": month, "A year": year });
  const hurt = patients().filter((id) => {
    const { canine, npc, health } = characters()[id];
    return !canine && !(npc && health <= 0);
  });
  const party = present().filter((id) => !characters()[id].npc);

  /** @param {string} place @param {string} label */
  const workers = (place, label) => html`<${Choice} label=${label} chips options=${characterOptions(party)}
    value=${party.filter((id) => work[id] === place)}
    onChange=${(/** @type {string} */ id) => setWork({ ...work, [id]: work[id] === place ? undefined : place })} />`;

  /** @param {(action: Action) => void} send */
  const footer = (send) => html`<button type="button" class="primary"
    onClick=${() => fieldsAreRight() && send({ kind: "pass_time", days, long_rest, no_care, work })}>Let ${counted(days, "day")} pass</button>`;

  return html`<${OutcomeDialog} title="Time passes" onClose=${onClose} footer=${footer}>
    <${Choice} label="How long" hideLabel options=${lengths.map(([name, value]) => ({ name, value }))} value=${days} onChange=${setDays} />
    <${Stepper} label="Days" hint="Effort, songs, healing, upkeep and birthdays follow" value=${days} min=${1} max=${year} onChange=${setDays} />
    ${
      hurt.length > 0 &&
      html`<${Choice} label="Hurt, and cared for" chips options=${characterOptions(hurt)} value=${hurt.filter((id) => !no_care.includes(id))}
        onChange=${(/** @type {string} */ id) => setUncared(toggled(no_care, id))} />`
    }
    ${party.length > 0 && [workers("base", "Working hard at the base"), workers("elsewhere", "Working hard elsewhere")]}
    <${Switch} label="A long rest" hint="All Stamina back" checked=${long_rest} onChange=${setRest} />
  <//>`;
}
