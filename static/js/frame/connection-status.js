/** In the header: nothing while all is well, else what is wrong and how many actions wait. */
import { Icon, openOverlay, toast } from "../controls/index.js";
import { html, useEffect, useState } from "../lib.js";
import { route } from "../router.js";
import { newRelease, unsent } from "../sync/index.js";
import { OutboxDialog, problem } from "./outbox-dialog.js";

// Every action waits for a moment, and every stream is reopened now and then. Neither should flicker.
const GRACE = 600;

/** @param {number} refused @param {number} waiting */
function summary(refused, waiting) {
  const error = problem();
  const count = waiting ? `${waiting} waiting` : "";
  if (refused) return { title: `${refused} refused`, count, bad: true };
  if (error) return { title: error.status === 503 ? "Not saving" : "Offline", count, bad: false };
  if (waiting) return { title: "Sending", count, bad: false };
  return newRelease.value && { title: "Update", count, bad: false };
}

export function ConnectionStatus() {
  const [open, setOpen] = useState(false);
  const refusals = unsent.value.flatMap((item) => item.refusal ?? []);
  const status = summary(refusals.length, unsent.value.length - refusals.length);
  const lasts = useLasting(Boolean(status));

  useEffect(() => {
    const latest = refusals.at(-1);
    // Play shows a late hand in full.
    const isShown = open || (latest?.lateHands?.length && !route.value[2]);
    if (latest && !isShown) toast(`Not recorded: ${latest.message}`, { bad: true });
  }, [refusals.length]);
  useEffect(() => (open ? openOverlay(html`<${OutboxDialog} onClose=${() => setOpen(false)} />`) : undefined), [open]);

  return html`<span class="sync" role="status">
      ${
        lasts &&
        status &&
        html`<button type="button" class="sync-status ${status.bad ? "danger" : ""}" onClick=${() => setOpen(true)}>
          <${Icon} name=${status.bad ? "warning" : "again"} />
          <span><strong>${status.title}</strong> ${status.count && html`<small>${status.count}</small>`}</span>
        </button>`
      }
    </span>`;
}

/** Whether `holds` has been true for a while. @param {boolean} holds */
function useLasting(holds) {
  const [lasts, setLasts] = useState(false);
  useEffect(() => {
    if (!holds) return setLasts(false);
    const timer = setTimeout(setLasts, GRACE, true);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && lasts;
}
