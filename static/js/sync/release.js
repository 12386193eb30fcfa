/** The service worker, which keeps the app for when there is no server, and its replacement by a new release. */
import { siteUrl } from "../device/place.js";
import { signal } from "../lib.js";

/** @import { Signal } from "../types.js" */

/** A new release that has been fetched and waits to take over. @type {Signal<ServiceWorker | null>} */
export const newRelease = signal(null);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let touched = false;

/** Plain http has no service workers, and a clicked-through certificate refuses them. Everything else still works. */
export async function keepAppForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let hadWorker = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    // The old release's files are gone, and this page would mix the two.
    if (hadWorker) location.reload();
    hadWorker = true;
  });
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, noteTouch, { once: true });
  registration = await workers.register(siteUrl("/sw.js")).catch(() => undefined);
  const watch = () => registration?.installing?.addEventListener("statechange", offer);
  registration?.addEventListener("updatefound", watch);
  watch();
  offer();
}

/** A server that was away may have been upgraded. */
export function lookForRelease() {
  registration?.update().catch(() => {});
}

/** Reloads every open page. Drafts and the outbox stay. */
export function switchRelease() {
  newRelease.value?.postMessage("take over");
}

function noteTouch() {
  touched = true;
}

/** Switches at once only if the page has not been touched. After that, the player chooses when to reload. */
function offer() {
  if (!registration?.waiting || !navigator.serviceWorker.controller) return;
  newRelease.value = registration.waiting;
  if (!touched) switchRelease();
}
