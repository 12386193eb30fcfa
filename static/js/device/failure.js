/** What can go wrong on a device, in a player's words. With status 503 an action waits, and is tried again. */

const FAILURES = {
  download: [503, "Deckhand has not finished downloading. It needs a network this once."],
  old: [
    503,
    "This browser is too old to score hands by itself, or has WebAssembly switched off. Update it, or use another.",
  ],
  stopped: [503, "The browser stopped Deckhand’s scoring, perhaps for want of memory. It is starting again."],
  lost: [503, "The browser has cut Deckhand off from its storage. Reload the page. Nothing recorded is lost."],
  newer: [503, "A newer Deckhand has kept tables on this device. Reload the page to update."],
  full: [507, "This device has no room left, so that was not recorded. Free some space, then try again."],
  blocked: [
    507,
    "This browser is not letting Deckhand store anything, as in a private window. Open it in an ordinary window.",
  ],
};

export class Failure extends Error {
  /** @param {keyof typeof FAILURES} kind @param {unknown} [cause] */
  constructor(kind, cause) {
    const [status, message] = /** @type {[number, string]} */ (FAILURES[kind]);
    super(message, { cause });
    this.kind = kind;
    this.status = status;
  }
}
