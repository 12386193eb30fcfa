/** What the screen offers the hands-free view: its pad, and the action that leaves a result. The view itself loads when asked for. */
import { signal, useLayoutEffect, useRef } from "../lib.js";

/** @import { Hand, Held } from "./hand-entry.js" */
/** @typedef {{hands: Hand[], busy?: boolean, isSecret?: boolean, now: () => Held, advance: (next: Held) => void}} OfferedPad */

/** Whether the camera watches the table for the Play view. */
export const watching = signal(false);

/** The one that was drawn last comes last. */
export const offered = {
  /** @type {{current: OfferedPad | null}[]} */
  pads: [],
  /** @type {{current: (() => unknown) | null}[]} */
  ways: [],
};

/** @template T @param {{current: T}[]} list @param {T} value */
function useOffer(list, value) {
  const latest = useRef(value);
  latest.current = value;
  useLayoutEffect(() => {
    list.push(latest);
    return () => void list.splice(list.indexOf(latest), 1);
  }, []);
}

/** @param {OfferedPad | null} pad */
export const useWatchedPad = (pad) => useOffer(offered.pads, pad);

/** Sweeping the cards away calls `go`, in place of a tap. @param {(() => unknown) | null} go */
export const useOnSweep = (go) => useOffer(offered.ways, go);
