/** Keeping a table on this device up to date: once the engine has started, and when another tab writes to it. */
import { toastError } from "../controls/toast.js";
import { backOff } from "../sync/connection.js";
import { catchUp } from "../sync/mirror.js";
import { isPassing } from "../sync/request.js";
import { otherTabs } from "./engine.js";

/** Listen until the function that this returns is called. @param {string} table */
export function listenOnDevice(table) {
  const watching = new AbortController();

  function look(failures = 0) {
    if (watching.signal.aborted) return;
    catchUp().catch((error) =>
      isPassing(error) ? setTimeout(look, backOff(failures), failures + 1) : toastError(error),
    );
  }

  otherTabs.addEventListener("message", ({ data }) => data === table && look(), watching);
  look();
  return () => watching.abort();
}
