/** Having a photo read, and the items that the screens make of a scan. */
import { centreOf } from "../checking/outlines.js";
import { readsHere, scan } from "./scanning.js";
import { Snapshot, snapshotOf } from "./snapshots.js";

/** @import { Item, Photo, Scan, Seen, Shot } from "../types.js" */

let lastId = 0;

/** @param {Partial<Item>} fields @returns {Item} */
export function newItem(fields) {
  const blank = { card: null, sure: false, choices: [], outline: null, index: null, corrected: false, hand: 0 };
  return { ...blank, ...fields, id: ++lastId };
}

/**
 * Read a picture's file, or a video's present frame at full detail. `onPhoto` gets the picture to show meanwhile.
 * @param {Blob | HTMLVideoElement} source
 * @param {{signal?: AbortSignal, onPhoto?: (photo: Photo) => void}} [options]
 * @returns {Promise<Shot>}
 */
export async function read(source, { signal, onPhoto } = {}) {
  const taken = await snapshotOf(source);
  // This device starts on the pixels, and the JPEG is made while it works.
  const scanning = taken instanceof Snapshot && readsHere() ? scan(taken.pixels()) : null;
  if (scanning) await Promise.race([scanning, new Promise((resolve) => setTimeout(resolve))]);
  const photo = taken instanceof Snapshot ? taken.toPhoto() : taken;
  onPhoto?.(photo);
  return { ...photo, ...seenIn(await (scanning ?? scan(photo.blob, { signal })), photo.aspect) };
}

/** @param {Scan} scan @param {number} aspect @returns {Seen} */
export function seenIn({ cards, unread, advice }, aspect) {
  const items = cards.map(newItem);
  for (const outline of unread) insertInRow(items, newItem({ outline }), aspect);
  return { aspect, items, advice };
}

/** An unread card goes beside the nearest one, so that the order holds once it is named.
 * @param {Item[]} items @param {Item} item @param {number} aspect */
function insertInRow(items, item, aspect) {
  const [x, y] = centreOf(item);
  const distances = items.map(centreOf).map(([otherX, otherY]) => Math.hypot((otherX - x) * aspect, 2 * (otherY - y)));
  const nearest = distances.indexOf(Math.min(...distances));
  items.splice(nearest < 0 ? 0 : nearest + Number(centreOf(items[nearest])[0] < x), 0, item);
}
