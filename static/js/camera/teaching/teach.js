/** Sending a card's picture to be learnt. A server cuts the card out itself, and this device does so for its own tables. */
import { isOnDevice } from "../../device/place.js";
import { cutOutHere } from "../../reader/index.js";
import { request, state, tablePath } from "../../sync/index.js";
import { formWith, prepareSoon } from "../reading/scanning.js";
import { noteTeaching } from "./pictures.js";

/** @import { Point, Taught } from "../types.js" */

/**
 * Teach the table a card: the one within `outline`, or else the largest in the picture.
 * @param {Blob} picture @param {string} card @param {Point[] | null} [outline] @returns {Promise<Taught>}
 */
export async function teach(picture, card, outline = null) {
  const taught = await (isOnDevice(state().id) ? teachDevice : teachServer)(picture, card, outline);
  noteTeaching();
  return taught;
}

/** @param {Blob} picture @param {string} card @param {Point[] | null} outline */
async function teachDevice(picture, card, outline) {
  const path = tablePath(`/taught?${new URLSearchParams({ card })}`);
  return request(path, { body: await cutOutHere(picture, outline) });
}

/** @param {Blob} picture @param {string} card @param {Point[] | null} outline */
async function teachServer(picture, card, outline) {
  const body = formWith(picture);
  body.append("card", card);
  if (outline) body.append("outline", JSON.stringify(outline));
  const taught = await request(tablePath("/taught"), { body });
  prepareSoon(0);
  return taught;
}
