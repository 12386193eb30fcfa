/** What the dialogs of characters and of their lives share. */
import { Dialog, QUEUED, Refusal, toastOutcome, useSender } from "../../controls/index.js";
import { html, useState } from "../../lib.js";
import { Headline, Working } from "../../results/result.js";

/** @import { Action, Children, Entry } from "../../types.js" */

/** @typedef {(send: (action: Action) => void) => Children} Sending */

/** Shows what came of its action in place of its `children`.
 * @param {{title: string, onClose: () => void, form?: Sending, footer?: Sending, children?: Children}} props */
export function OutcomeDialog({ title, onClose, form, footer, children }) {
  const [sent, setSent] = useState(/** @type {{entry: Entry | null} | null} */ (null));
  const sender = useSender((entry) => setSent({ entry }));

  if (sent) {
    const outcome = sent.entry?.outcome;
    return html`<${Dialog} title=${title} onClose=${onClose} done="Done">
      <p class="serif headline" role="status" tabindex="-1" data-takes-focus><${Headline} outcome=${outcome ?? { headline: QUEUED }} /></p>
      ${outcome && html`<${Working} outcome=${outcome} />`}
    <//>`;
  }
  return html`<${Dialog} title=${title} onClose=${onClose} footer=${footer?.(sender.send)}>
    ${children}<${Refusal} sender=${sender} />${form?.(sender.send)}
  <//>`;
}

/** @param {{title: string, open?: boolean, children?: Children}} props */
export function Section({ title, open = false, children }) {
  return html`<details class="sheet-section" open=${open}><summary>${title}</summary><div class="stack">${children}</div></details>`;
}

/** A sender that toasts what came of its action. @param {() => void} onSent */
export function useToldSender(onSent) {
  return useSender((entry) => {
    toastOutcome(entry);
    onSent();
  });
}
