/** Days and times, as this device's language writes them. */

const DAY = new Intl.DateTimeFormat(undefined, { weekday: "long", day: "numeric", month: "long", year: "numeric" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** @param {string} at */
export function dayOf(at) {
  return DAY.format(new Date(at));
}

/** @param {string} at */
export function timeOf(at) {
  return TIME.format(new Date(at));
}
