/** Reading a video, frame by frame. */
import { messageOf } from "../../controls/index.js";
import { roomForFrame } from "../../reader/index.js";
import { ApiError } from "../../sync/index.js";
import { seenIn } from "../reading/photos.js";
import { readsHere, scan } from "../reading/scanning.js";
import { FRAME_SIDE, Snapshot } from "../reading/snapshots.js";

/** @import { Seen } from "../types.js" */

/** Faster than this would only warm the phone and keep the server from other players' photos. */
const FRAME_MS = 50;
export const RETRY_MS = 700;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Have frames read, one at a time, until `signal` says stop. The server reads them, or this device does.
 * @param {HTMLVideoElement} video @param {(frame: Seen) => void} onFrame @param {(message: string) => void} onTrouble
 * @param {AbortSignal} signal
 */
export async function readFrames(video, onFrame, onTrouble, signal) {
  /** @type {ReturnType<typeof frameOf> | null} */
  let next = null;
  let wait = 0;
  while (!signal.aborted) {
    try {
      const { picture, aspect } = await (next ?? frameOf(video));
      const sent = performance.now();
      // The next frame is taken shortly before this one's answer is due, so that it is both ready and fresh.
      next = pause(wait).then(() => frameOf(video));
      next.catch(() => {});
      const frame = seenIn(await scan(picture, { quick: true, signal }), aspect);
      wait = Math.min(RETRY_MS, Math.max(FRAME_MS, 0.6 * (performance.now() - sent)));
      if (!signal.aborted) onFrame(frame);
    } catch (error) {
      if (signal.aborted) return;
      onTrouble(error instanceof ApiError && error.status === 503 ? "Waiting for other pictures…" : messageOf(error));
      next = null;
      await pause(RETRY_MS);
    }
  }
}

/** @param {HTMLVideoElement} video @returns {Promise<{picture: ImageData | Blob, aspect: number}>} */
export async function frameOf(video, inFull = false) {
  const pixels = readsHere() && (await copyOf(video));
  if (pixels) return { picture: pixels, aspect: pixels.width / pixels.height };
  const snapshot = new Snapshot(video, inFull ? undefined : FRAME_SIDE);
  const picture = readsHere() ? snapshot.pixels() : snapshot.toPhoto().blob;
  snapshot.close();
  return { picture, aspect: snapshot.aspect };
}

/**
 * The frame's own pixels, if the browser says that they are upright. With no graphics processor, Chromium caches each
 * frame that is drawn on a canvas, which soon takes over 150 MB.
 * @param {HTMLVideoElement} video
 */
async function copyOf(video) {
  if (!self.VideoFrame) return null;
  const frame = new VideoFrame(video);
  try {
    if (Reflect.get(frame, "rotation") !== 0 || Reflect.get(frame, "flip") || !frame.visibleRect) return null;
    const pixels = roomForFrame(frame.visibleRect.width, frame.visibleRect.height);
    await frame.copyTo(pixels.data, { format: "RGBA" });
    return pixels;
  } catch {
    return null;
  } finally {
    frame.close();
  }
}
