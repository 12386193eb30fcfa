/** What this device has entered and the server has not taken. */
import { html } from "../lib.js";
import { Words } from "../parts/card.js";
import { isGm } from "../parts/hooks.js";
import { Sheet } from "../parts/sheet.js";
import { trouble } from "../sync/contact.js";
import { refresh, unsent } from "../sync/index.js";
import { discard, holdUp, resend, resume } from "../sync/outbox.js";
import { newRelease, switchRelease } from "../sync/release.js";
import { describe } from "../sync/unsent.js";

/** @import { Letter } from "../sync/outbox.js" */

/** What keeps this device from the table, if anything does. */
export function problem() {
  const isWaiting = unsent.value.some((letter) => !letter.refusal);
  return trouble.value ?? (isWaiting ? holdUp.value : null);
}

/** @param {{onClose: () => void}} props */
export function OutboxSheet({ onClose }) {
  const refused = unsent.value.filter((letter) => letter.refusal);
  const waiting = unsent.value.filter((letter) => !letter.refusal);
  return html`<${Sheet} title="Connection" onClose=${onClose}>
    <${Problem} />
    ${!problem() && !unsent.value.length && html`<p role="status">Everything entered here is saved at the table.</p>`}
    ${
      refused.length > 0 &&
      html`<h3>Not recorded</h3>
        <p class="muted">The table refused these when they arrived. They stay here until you decide.</p>
        <ul class="letters">${refused.map((letter) => html`<${Refused} letter=${letter} />`)}</ul>`
    }
    ${
      waiting.length > 0 &&
      html`<h3>Recorded, not yet scored</h3>
        <p class="muted">
          ${
            waiting.every((letter) => letter.place)
              ? "This device keeps these, even if it is closed, and sends them in order as soon as it can."
              : "This browser is not letting Deckhand store anything. Keep this page open until these are sent."
          }
        </p>
        <ol class="letters">${waiting.map((letter) => html`<li><${Line} letter=${letter} /></li>`)}</ol>`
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

function Problem() {
  const error = problem();
  if (!error) return null;
  if (error.unseated) {
    return html`<div class="notice bad row">
      <p class="grow">This browser no longer has a seat: it was removed, or the seat has moved to another browser.</p>
      <a class="button primary" href="/t/join">Join with a code</a>
    </div>`;
  }
  const tryNow = () => Promise.allSettled([resume(), refresh()]);
  return html`<div class="notice row">
    <p class="grow">${error.message} You can go on entering hands.</p>
    <button type="button" onClick=${tryNow}>Try now</button>
  </div>`;
}

/** @param {{letter: Letter}} props */
function Line({ letter }) {
  const time = new Date(letter.at).toLocaleTimeString(undefined, { timeStyle: "short" });
  return html`<span class="row nowrap">
    <span class="grow"><${Words} text=${describe(letter.action)} /></span>
    <time class="muted" datetime=${letter.at}>${time}</time>
  </span>`;
}

/** @param {{letter: Letter}} props */
function Refused({ letter }) {
  const mayOverrule = letter.refusal?.overrulable && isGm();
  return html`<li class="stack">
    <${Line} letter=${letter} />
    <p class="notice bad"><${Words} text=${letter.refusal?.message} /></p>
    <div class="row fill">
      <button type="button" onClick=${() => discard(letter)}>Discard</button>
      <button type="button" onClick=${() => resend(letter)}>Send again</button>
      ${mayOverrule && html`<button type="button" onClick=${() => resend(letter, { overrule: true })}>Overrule</button>`}
    </div>
  </li>`;
}
