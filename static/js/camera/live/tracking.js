/** Following cards from frame to frame, so that no one frame is trusted. */
import { centreOf, distance, widthOf } from "../checking/outlines.js";
import { pairUp } from "./pairing.js";

/** @import { Item, Seen, Shot } from "../types.js" */

/** Counted in frames. */
const TO_SHOW = 2;
const TO_CONFIRM = 3;
const TO_FORGET = 4;
const REMEMBERED = 6;

/**
 * @typedef {object} Track
 * @property {number} id
 * @property {Item[]} readings The latest few, newest last.
 * @property {number} missed Frames since it was last seen.
 * @property {boolean[]} lately Whether each of the latest few frames had it.
 */

export class Tracker {
  /** Keep a card that has left the view, for cards that are shown one at a time. */
  keeps = false;
  /** @type {Track[]} */
  #tracks = [];
  /** The cards of each steady hand so far, in the order in which they first joined one. @type {string[]} */
  #laid = [];
  #unchanged = 0;

  /** Whether the same cards have been in view, and read the same, for some frames. */
  get steady() {
    return this.#unchanged >= TO_CONFIRM - 1 && this.items.length > 0;
  }

  /** Those laid or shown earlier come first, and the rest as they lie. @returns {Item[]} */
  get items() {
    return this.#inOrder(this.#tracks.filter((track) => track.readings.length >= TO_SHOW).map(itemOf));
  }

  /** @param {Seen} frame */
  see(frame) {
    const before = this.#summary();
    const tracks = tracksOf(this.#tracks, frame);
    const seen = frame.items.map((item, place) => ({
      id: tracks[place]?.id ?? item.id,
      readings: [...(tracks[place]?.readings ?? []), item].slice(-REMEMBERED),
      missed: 0,
      lately: [...(tracks[place]?.lately ?? []), true].slice(-TO_FORGET),
    }));
    const all = [...seen];
    this.#tracks.forEach((track, place) => {
      if (tracks.includes(track) || !this.#outlasts(track)) return;
      // A card that a frame missed keeps its place in the row.
      all.splice(place, 0, { ...track, missed: track.missed + 1, lately: [...track.lately, false].slice(-TO_FORGET) });
    });
    this.#tracks = all;
    const wavers = all.some(({ lately }) => lately.includes(true) && lately.filter((had) => !had).length > 1);
    this.#unchanged = this.#summary() === before && !wavers ? this.#unchanged + 1 : 0;
    if (this.steady) this.#laid = [...new Set([...this.#laid, ...this.items.flatMap((item) => item.card ?? [])])];
  }

  /** A full photo's cards, with what the video had confirmed or the photo missed. @param {Shot} photo @returns {Shot} */
  settle(photo) {
    const known = this.#tracks.filter((track) => track.readings.length >= TO_CONFIRM);
    const tracks = tracksOf(known, photo);
    const items = photo.items.map((item, place) => {
      const followed = tracks[place] && itemOf(tracks[place]);
      const knowsBetter = followed?.card && (!item.card || (followed.sure && !item.sure));
      return knowsBetter ? { ...followed, outline: item.outline, index: item.index } : item;
    });
    const unseen = known.filter((track) => !tracks.includes(track)).map(itemOf);
    const missed = unseen.map((item) => (item.outline ? { ...item, sure: false } : item));
    return { ...photo, items: this.#inOrder([...items, ...missed]) };
  }

  /** @param {Track} track */
  #outlasts(track) {
    const isKept = this.keeps && track.readings.length >= TO_CONFIRM && itemOf(track).card !== null;
    return isKept || track.missed + 1 < Math.min(TO_FORGET, track.readings.length + 1);
  }

  #summary() {
    return String(this.#tracks.map((track) => `${track.id} ${itemOf(track).card}`).sort());
  }

  /** @param {Item[]} items */
  #inOrder(items) {
    const turn = (/** @type {Item} */ { card }) =>
      card && this.#laid.includes(card) ? this.#laid.indexOf(card) : this.#laid.length;
    return items.sort((a, b) => turn(a) - turn(b));
  }
}

/** The reading that most frames agree on. It is sure once enough of them were. @param {Track} track @returns {Item} */
function itemOf({ id, readings, missed }) {
  const support = (/** @type {Item} */ { card }) =>
    readings.reduce((sum, other) => sum + (card && other.card === card ? 1 + 2 * Number(other.sure) : 0), 0);
  const best = readings.reduce((leader, reading) => (support(reading) >= support(leader) ? reading : leader));
  const sure = readings.filter((reading) => reading.sure && reading.card === best.card).length >= TO_CONFIRM;
  const { outline, index } = missed < TO_FORGET ? readings[readings.length - 1] : { outline: null, index: null };
  return { ...best, id, sure, outline, index };
}

/**
 * For each of a frame's items, the track that it continues: the nearest of the same card, or else one at the same
 * place, unless both are sure of different cards.
 * @param {Track[]} tracks @param {Seen} frame
 */
function tracksOf(tracks, { items, aspect }) {
  return pairUp(tracks, items, (track, item) => {
    const known = itemOf(track);
    const apart = distance(centreOf(known), centreOf(item), aspect);
    if (item.card && item.card === known.card) return apart;
    const isThere = known.outline && apart < 0.5 * widthOf(item, aspect);
    return isThere && !(item.sure && track.readings.some(({ sure }) => sure)) ? 100 + apart : null;
  });
}
