/** Feeding a video to a watcher: a glance at every frame, and a scan only of those that it asks for. */
import { messageOf } from "../../controls/index.js";
import { frameOf, pause, RETRY_MS } from "../live/frames.js";
import { scan } from "../reading/scanning.js";
import { COLUMNS, ROWS } from "./motion.js";

/** @import { Watcher } from "./watcher.js" */

/** A cell is the mean of so many pixels across and down, which evens out a dim room's noise. */
const SPAN = 4;

/** @param {CanvasRenderingContext2D} context @param {HTMLVideoElement} video */
function cellsOf(context, video) {
  const { width, height } = context.canvas;
  context.drawImage(video, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const sums = new Uint16Array(3 * COLUMNS * ROWS);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel += 4) {
      const cell = 3 * (Math.floor(y / SPAN) * COLUMNS + Math.floor(x / SPAN));
      for (let colour = 0; colour < 3; colour++) sums[cell + colour] += data[pixel + colour];
    }
  }
  return new Uint8Array(sums.map((sum) => sum / SPAN ** 2));
}

/**
 * Until `signal` says stop. `onLook` is called after each glance, with the reason if its frame could not be read.
 * @param {HTMLVideoElement} video @param {Watcher} watcher @param {(trouble?: string) => void} onLook @param {AbortSignal} signal
 */
export async function follow(video, watcher, onLook, signal) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SPAN * COLUMNS, height: SPAN * ROWS });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  while (!signal.aborted) {
    const time = performance.now();
    let trouble;
    try {
      const how = watcher.look(cellsOf(context, video), time);
      if (how) {
        const { picture, aspect } = await frameOf(video, how === "close");
        watcher.see(await scan(picture, { quick: how === "quick", signal }), aspect);
      }
    } catch (error) {
      trouble = messageOf(error);
    }
    if (signal.aborted) return;
    onLook(trouble);
    await pause(trouble ? RETRY_MS : time + watcher.interval - performance.now());
  }
}
