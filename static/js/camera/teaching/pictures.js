/** The pictures of the open table's taught cards, for the reader on this device and for the screen. */
import { otherTabs } from "../../device/engine.js";
import { isOnDevice } from "../../device/place.js";
import { readScratch, writeScratch } from "../../device/records.js";
import { html, useEffect, useState } from "../../lib.js";
import { request, requestFile, state, tablePath } from "../../sync/index.js";

/** @import { TaughtPicture } from "../../reader/types.js" */
/** @import { Taught } from "../types.js" */

/** @type {{table: string, isCurrent: boolean, pictures: TaughtPicture[]}} */
let known = { table: "", isCurrent: false, pictures: [] };

otherTabs.addEventListener("message", noteTeaching);

/** Of a server's table, as the server last gave them. */
export async function taughtPictures() {
  const table = state().id;
  const { isCurrent, pictures } = await knownOf(table);
  return isCurrent || !isOnDevice(table) ? pictures : fetchTaughtPictures();
}

/** @param {string} table */
async function knownOf(table) {
  if (known.table !== table)
    known = { table, isCurrent: false, pictures: (await readScratch(`taught ${table}`)) ?? [] };
  return known;
}

/** Those of a server's table are stored too, for when it is away. */
export async function fetchTaughtPictures() {
  const table = state().id;
  const earlier = (await knownOf(table)).pictures;
  const path = `/api/tables/${table}/taught`;
  /** @type {{cards: Taught[]}} */
  const { cards } = await request(path);
  const pictures = [];
  // One at a time, to leave the connections free for play.
  for (const { id, card } of cards) {
    const picture = earlier.find((each) => each.id === id)?.picture ?? (await requestFile(`${path}/${id}`));
    pictures.push({ id, card, picture });
  }
  known = { table, isCurrent: true, pictures };
  // Without their files, which JSON leaves out.
  const isChanged = JSON.stringify(pictures) !== JSON.stringify(earlier);
  if (isChanged && !isOnDevice(table)) await writeScratch(`taught ${table}`, pictures);
  return pictures;
}

/** The taught cards may have changed. */
export function noteTeaching() {
  known.isCurrent = false;
}

/** @param {string} id One picture's, or "" for all. */
export async function forgetTaught(id) {
  await request(tablePath(id ? `/taught/${id}` : "/taught"), { method: "DELETE" });
  if ((await knownOf(state().id)).pictures.length) await fetchTaughtPictures();
}

/** An image's address cannot reach the engine on this device. @param {{id: string, alt: string}} props */
export function TaughtImage({ id, alt }) {
  const path = tablePath(`/taught/${id}`);
  const onDevice = isOnDevice(state().id);
  const [url, setUrl] = useState("");
  useEffect(() => {
    if (!onDevice) return;
    const making = requestFile(path).then(URL.createObjectURL, () => "");
    making.then(setUrl);
    return () => void making.then(URL.revokeObjectURL);
  }, [path]);
  return html`<img src=${onDevice ? url || undefined : path} alt=${alt} loading="lazy" />`;
}
