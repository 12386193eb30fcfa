/** Line icons and suit signs, drawn as SVG on a 24-unit square. */
import { html } from "../lib.js";

const ICONS = {
  again: "M20 12a8 8 0 1 1-2.6-5.9M20 4v5h-5",
  back: "M15 5l-7 7 7 7",
  backspace: "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
  characters:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20c0-8 13-8 13 0M16 4.5c4 1 4 5.5 0 6.5M18 14.5c2.5 1 3.5 3 3.5 5.5",
  check: "M4 12.5l5 5L20 6.5",
  close: "M6 6l12 12M18 6L6 18",
  decks: "M3 8l9-4 9 4-9 4zM3 12l9 4 9-4M3 16l9 4 9-4",
  down: "M6 9l6 6 6-6",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  fight: "M4 4l12 12M13 19l6-6M17 17l3 3M20 4L8 16M11 19l-6-6M7 17l-3 3",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.3 9.5c.3-3.3 5.5-3 5.5 0 0 2-2.8 2-2.8 4.2M12 16.8v.2",
  home: "M3 11l9-7 9 7M5.5 9.5V20h13V9.5M10 20v-6h4v6",
  keyboard: "M2.5 6h19v12h-19zM6.5 10h.2M10.2 10h.2M13.8 10h.2M17.5 10h.2M8 14.5h8",
  log: "M12 6C9.5 4 6 4 3 5v14c3-1 6.5-1 9 1 2.5-2 6-2 9-1V5c-3-1-6.5-1-9 1v14",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  next: "M9 5l7 7-7 7",
  note: "M5 4h14v10l-6 6H5zM19 14h-6v6M8.5 8.5h7M8.5 12h3",
  photo: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 8.5v.5",
  pin: "M9 3.5h6M10 3.5v6L6.5 14h11L14 9.5v-6M12 14v7",
  play: "M10 3.5l10.5 2.3-3.2 14.7L6.8 18.2zM7 6.5L2.5 8l3 9.5",
  plus: "M12 5v14M5 12h14",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  review: "M4 20V4M4 20h16M9 16v-5M13.5 16V7M18 16v-3",
  screen: "M3 4.5h18v12H3zM12 16.5V20M8 20h8",
  secret: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.3 15.3L20 20",
  share: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 13v7h14v-7",
  star: "M12 3.5l2.6 5.6 6.1.7-4.5 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.5-4.2 6.1-.7z",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  shuffle: "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  swap: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 5l-5 5 5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17v.2",
};

/** @type {Record<string, string>} */
const SUITS = {
  S: "M12 1C9 5.5 2 9 2 14.2a4.9 4.9 0 0 0 8.8 3C10.6 20 9.6 21.7 8 23h8c-1.6-1.3-2.6-3-2.8-5.8a4.9 4.9 0 0 0 8.8-3C22 9 15 5.5 12 1z",
  H: "M12 22.5C9 17.5 1.5 13.5 1.5 7.8 1.5 1.5 10 .3 12 6.3c2-6 10.5-4.8 10.5 1.5 0 5.7-7.5 9.7-10.5 14.7z",
  C: "M12 1a4.8 4.8 0 0 0-3.5 8.2 5 5 0 1 0 2.4 6.9C10.8 19.5 9.8 21.5 8 23h8c-1.8-1.5-2.8-3.5-2.9-6.9a5 5 0 1 0 2.4-6.9A4.8 4.8 0 0 0 12 1z",
  D: "M12 .5C14.5 5 17.5 8.7 21 12c-3.5 3.3-6.5 7-9 11.5C9.5 19 6.5 15.3 3 12 6.5 8.7 9.5 5 12 .5z",
  RJ: "M12 1.5l3 7.1 7.7.7-5.8 5 1.7 7.6-6.6-4-6.6 4 1.7-7.6-5.8-5L9 8.6z",
  BJ: "M14.5 1.8A10.5 10.5 0 1 0 22.3 16 9 9 0 0 1 14.5 1.8z",
  major:
    "M12 .5l2 6.7 6.1-3.3-3.3 6.1 6.7 2-6.7 2 3.3 6.1-6.1-3.3-2 6.7-2-6.7-6.1 3.3L7.2 14 .5 12l6.7-2-3.3-6.1L10 7.2z",
  wands: "M1 20.3l9.6-9.6 2.7 2.7L3.7 23zM16.5 0l2.1 5.4L24 7.5l-5.4 2.1-2.1 5.4-2.1-5.4L9 7.5l5.4-2.1z",
  cups: "M4 2h16c0 7-2 11-6.5 12v5l4.5 3H6l4.5-3v-5C6 13 4 9 4 2z",
  swords: "M12 0l2.5 4v11H19v2.5h-5.5V24h-3v-6.5H5V15h4.5V4z",
  pentacles:
    "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22zM12 4l2.1 5.3 5.6.3-4.3 3.6 1.4 5.5-4.8-3-4.8 3 1.4-5.5-4.3-3.6 5.6-.3z",
};

/** Decoration only: the control that holds it needs words of its own. @param {{name: keyof typeof ICONS}} props */
export function Icon({ name }) {
  return html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/**
 * `suit` is S, H, C or D; RJ or BJ (a star and a moon); a tarot suit, or "major".
 * @param {{suit: string}} props
 */
export function Suit({ suit }) {
  return html`<svg class="suit" viewBox="0 0 24 24" aria-hidden="true"><path d=${SUITS[suit]} /></svg>`;
}
