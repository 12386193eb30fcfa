/** What this device has entered and the server has not taken. */
import { Words } from "../cards/card.js";
import { LateHand, refusedAsLate } from "../contest/late-hand.js";
import { Dialog } from "../controls/index.js";
import { html } from "../lib.js";
import {
  describeAction,
  discard,
  holdUp,
  isGm,
  newRelease,
  provisional,
  refresh,
  resend,
  resume,
  state,
  switchRelease,
  trouble,
  unsent,
} from "../sync/index.js";

/** @import { OutboxItem } from "../sync/outbox.js" */

/** What keeps this device from the table, if anything does. */
export function problem() {
  const isWaiting = unsent.value.some((item) => !item.refusal);
  return trouble.value ?? (isWaiting ? holdUp.value : null);
}

/** @param {{onClose: () => void}} props */
export function OutboxDialog({ onClose }) {
  const refused = unsent.value.filter((item) => item.refusal);
  const waiting = unsent.value.filter((item) => !item.refusal);
  return html`<${Dialog} title="Connection" onClose=${onClose}>
    <${Trouble} />
    ${!problem() && !unsent.value.length && html`<p role="status">Everything entered here is saved at the table.</p>`}
    ${
      refused.length > 0 &&
      html`<h3>Not recorded</h3>
        <p class="muted">These stay here until you decide.</p>
        <ul class="outbox bare-list">${refused.map((item) => html`<${Refused} item=${item} />`)}</ul>`
    }
    ${
      waiting.length > 0 &&
      html`<h3>${provisional.value ? "Scored here, and waiting for the server" : "Recorded, not yet scored"}</h3>
        <p class="muted">
          ${
            waiting.every((item) => item.place)
              ? "This device keeps these, even if it is closed, and sends them in order as soon as it can."
              : "This browser is not letting Deckhand store anything. Keep this page open until these are sent."
          }
        </p>
        <ol class="outbox bare-list">${waiting.map((item) => html`<${Waiting} item=${item} />`)}</ol>`
    }
    ${
      newRelease.value &&
      html`<div class="notice row">
        <p class="grow">A new release of Deckhand is ready. Updating reloads the page, and keeps all that you entered.</p>
        <button type="button" class="primary" onClick=${switchRelease}>Update now</button>
      </div>`
    }
  <//>`;
}

function Trouble() {
  const error = problem();
  if (!error) return null;
  const tryNow = () => Promise.allSettled([resume(), refresh()]);
  return html`<div class="notice row">
    <p class="grow">${error.message} You can go on entering hands.</p>
    <button type="button" onClick=${tryNow}>Try now</button>
  </div>`;
}

/** @param {{item: OutboxItem}} props */
function Line({ item }) {
  const isToday = new Date(item.at).toDateString() === new Date().toDateString();
  const time = new Date(item.at).toLocaleString(undefined, {
    timeStyle: "short",
    dateStyle: isToday ? undefined : "medium",
  });
  return html`<span class="row nowrap">
    <span class="grow"><${Words} text=${describeAction(item.action, state())} /></span>
    <time class="muted" datetime=${item.at}>${time}</time>
  </span>`;
}

/** @param {{item: OutboxItem}} props */
function Waiting({ item }) {
  return html`<li class="stack">
    <${Line} item=${item} />
    <button type="button" class="quiet" aria-label="Forget ${describeAction(item.action, state())}" onClick=${() => discard(item)}>
      Forget
    </button>
  </li>`;
}

/** @param {{item: OutboxItem}} props */
function Refused({ item }) {
  const late = refusedAsLate(item);
  if (late) return html`<li><${LateHand} key=${late.id} late=${late} /></li>`;
  const mayOverrule = item.refusal?.overrulable && isGm();
  return html`<li class="stack">
    <${Line} item=${item} />
    <p class="notice bad"><${Words} text=${item.refusal?.message} /></p>
    <div class="row fill">
      <button type="button" onClick=${() => discard(item)}>Forget it</button>
      <button type="button" onClick=${() => resend(item)}>Send again</button>
      ${mayOverrule && html`<button type="button" onClick=${() => resend(item, { overrule: true })}>Overrule</button>`}
    </div>
  </li>`;
}
