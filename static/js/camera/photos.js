/** Making pictures small, and having the server read or learn them. */
import { request, tablePath } from "../sync/index.js";
import { centreOf } from "./outlines.js";

/** @import { Item, Photo, Point, Scan, Shot } from "./types.js" */

/** The longer side, in pixels, at which a photo and a frame of video are sent. */
const PHOTO_SIDE = 2000;
export const FRAME_SIDE = 800;

let lastId = 0;

/** @param {Partial<Item>} fields @returns {Item} */
export function newItem(fields) {
  const blank = { card: null, sure: false, choices: [], outline: null, index: null, corrected: false, hand: 0 };
  return { ...blank, ...fields, id: ++lastId };
}

/**
 * An upright JPEG of a picture or of a video's present frame.
 * @param {HTMLImageElement | HTMLVideoElement} source
 * @returns {Promise<Photo>}
 */
export async function snapshot(source, side = PHOTO_SIDE) {
  const [width, height] =
    source instanceof HTMLVideoElement
      ? [source.videoWidth, source.videoHeight]
      : [source.naturalWidth, source.naturalHeight];
  const scale = Math.min(1, side / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = side === PHOTO_SIDE ? "high" : "low";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  // Chromium's toBlob encodes only while the page is idle, which makes frames late.
  const jpeg = atob(canvas.toDataURL("image/jpeg", 0.86).split(",")[1]);
  // Safari holds on to a canvas's memory until it is emptied.
  canvas.width = 0;
  if (!jpeg) throw new Error("This device has too little memory for the picture.");
  const bytes = new Uint8Array(jpeg.length).map((_, place) => jpeg.charCodeAt(place));
  return { blob: new Blob([bytes], { type: "image/jpeg" }), aspect: width / height };
}

/** A file that the browser cannot decode goes as it is: the server reads it, or says why not.
 * @param {Blob} file @returns {Promise<Photo>} */
export async function photoOf(file) {
  // Not createImageBitmap, with which some Safaris turn a portrait photo on its side and crop it.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    return await snapshot(image);
  } catch {
    return { blob: file, aspect: 4 / 3 };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {Photo} photo @param {{quick?: boolean, signal?: AbortSignal}} [options] @returns {Promise<Shot>} */
export async function read(photo, { quick = false, signal } = {}) {
  /** @type {Scan} */
  const scan = await request(tablePath(quick ? "/scan?quick=true" : "/scan"), { body: formWith(photo), signal });
  const items = scan.cards.map(newItem);
  for (const outline of scan.unread) insertInRow(items, newItem({ outline }), photo.aspect);
  return { ...photo, items, advice: scan.advice };
}

/** An unread card goes beside the nearest one, so that the order holds once it is named.
 * @param {Item[]} items @param {Item} item @param {number} aspect */
function insertInRow(items, item, aspect) {
  const [x, y] = centreOf(item);
  const distances = items.map(centreOf).map(([otherX, otherY]) => Math.hypot((otherX - x) * aspect, 2 * (otherY - y)));
  const nearest = distances.indexOf(Math.min(...distances));
  items.splice(nearest < 0 ? 0 : nearest + Number(centreOf(items[nearest])[0] < x), 0, item);
}

/**
 * Teach the table a card: the one within `outline`, or else the largest in the photo.
 * @param {Photo} photo @param {string} card @param {Point[] | null} [outline]
 * @returns {Promise<{id: string, card: string}>}
 */
export function teach(photo, card, outline) {
  const body = formWith(photo);
  body.append("card", card);
  if (outline) body.append("outline", JSON.stringify(outline));
  return request(tablePath("/taught"), { body });
}

/** @param {Photo} photo */
function formWith({ blob }) {
  const form = new FormData();
  form.append("photo", blob, "photo");
  return form;
}
