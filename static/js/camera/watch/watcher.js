/** Watching the table, with no screen, camera or clock of its own: it is given frames and scans, each with its time. */
import { hasMoved } from "./motion.js";
import { Round } from "./round.js";
import { Spots } from "./spots.js";

/** @import { Scan } from "../types.js" */
/** @import { Cells, Glance } from "./types.js" */

/** In milliseconds: between glances while something happens, and while nothing does; stillness that counts as calm. */
const BRISK = 60;
const IDLE = 330;
const TO_BE_CALM = 180;
/** A picture that has come to rest is read so many times. */
const LOOKS_AT_REST = 2;

export class Watcher {
  spots = new Spots();
  /** @type {Glance} */
  glance = { cells: new Uint8Array(), time: 0, isCalm: false };
  #movedAt = 0;
  /** @type {Cells | null} */
  #scanned = null;
  #owed = 0;
  #looks = 0;
  /** @type {"quick" | "close"} */
  #how = "close";

  /** @param {string[]} [recent] The cards of the last draw, which may still lie there. */
  constructor(recent = []) {
    this.round = new Round(this.spots, recent);
  }

  /** Take a glance, and say how the frame should be read: not at all, quickly, or closely. @param {Cells} cells @param {number} time */
  look(cells, time) {
    if (!this.#scanned || hasMoved(this.glance.cells, cells)) this.#movedAt = time;
    this.glance = { cells, time, isCalm: time - this.#movedAt >= TO_BE_CALM };
    this.spots.forget(this.glance);
    if (!this.#scanned || hasMoved(this.#scanned, cells)) this.#owed = LOOKS_AT_REST + 1;
    if (!this.#owed && !this.spots.areUnsettled) return null;
    // The two see the cards at different sizes, and each finds some that the other misses.
    const isHard = this.spots.queue.some((spot) => spot.sightings > 1 && spot.sures < 2);
    this.#how = this.#how === "quick" || (isHard && this.#looks % 3 > 0) ? "close" : "quick";
    this.#looks += 1;
    return this.#how;
  }

  /** The scan of the frame that was last glanced at. @param {Scan} scan @param {number} aspect */
  see(scan, aspect) {
    this.round.began = Math.min(this.round.began, this.glance.time);
    this.#scanned = this.glance.cells;
    this.spots.see(scan, this.glance, aspect);
    this.#owed = Math.max(0, this.#owed - 1);
  }

  /** From the start of one glance to the next, at the least. */
  get interval() {
    return this.#owed || this.spots.areUnsettled ? BRISK : IDLE;
  }
}
