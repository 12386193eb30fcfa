/** Keeping the screen on during play, where the browser allows it: over https, or on the server's own machine. */
import { effect } from "../lib.js";
import { mirrored } from "./mirror.js";

// A phone that is left on the table overnight may sleep.
const IDLE = 45 * 60_000;

/** Until the function that this returns is called, each tap and each change at the table keeps the screen on. */
export function stayAwake() {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  let timer = 0;

  function stir() {
    clearTimeout(timer);
    timer = setTimeout(release, IDLE);
    lock ??= navigator.wakeLock?.request("screen").then((held) => {
      held.onrelease = forget;
      return held;
    }, forget);
  }

  /** A browser may refuse the lock or take it back, as on a low battery. The next tap asks again. */
  function forget() {
    lock = null;
    return null;
  }

  function release() {
    lock?.then((held) => held?.release());
  }

  const stopFollowing = effect(() => {
    if (mirrored.value) stir();
  });
  addEventListener("click", stir);
  return () => {
    stopFollowing();
    removeEventListener("click", stir);
    clearTimeout(timer);
    release();
  };
}
