/** Drafts, questions to the game, and who is looking. */
import { useEffect, useState } from "../lib.js";
import { stored } from "../stored.js";
import { trouble } from "../sync/contact.js";
import { ask, state } from "../sync/index.js";

/** @import { Fields, Json } from "../types.js" */

/**
 * The open table's signal for `key`: it survives a reload, a locked screen and a change of view.
 * Put a character's id in the key to keep one for each. Replace its value; never change it in place.
 * @template T
 * @param {string} key
 * @param {T} initial
 */
export function draft(key, initial) {
  return stored(`draft:${state().id}:${key}`, initial);
}

/**
 * The game's answer to a question, asked again when `body` or the table changes, or the server comes back.
 * Null when `body` is null, until the answer for this `body` comes, and when the question is refused.
 * `keep` shows the last answer meanwhile. An answer is remembered, so it is there at once next time and
 * offline, unless it is `perishable`: true only of the table as it stands.
 * @param {string} question
 * @param {Fields | null} body
 * @param {{delay?: number, keep?: boolean, perishable?: boolean}} [options]
 * @returns {Json}
 */
export function useAnswer(question, body, { delay = 0, keep = false, perishable = false } = {}) {
  const key = JSON.stringify([state().id, perishable && state().seq, question, body], inKeyOrder);
  const [last, setLast] = useState(null);
  const [, redraw] = useState({});
  useEffect(() => {
    if (!body) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await ask(question, body).catch((error) => (error.status || perishable ? null : answers.get(key)));
      if (!wanted) return;
      rememberAnswer(key, answer);
      setLast(answer);
      redraw({});
    }, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, state().seq, Boolean(trouble.value)]);
  return body && (answers.get(key) ?? (keep ? last : null) ?? null);
}

/** @param {string} _ @param {Json} value */
function inKeyOrder(_, value) {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

const REMEMBERED_ANSWERS = 100;
/** @type {Map<string, Json>} */
const answers = new Map();

/** @param {string} key @param {Json} answer */
function rememberAnswer(key, answer) {
  answers.delete(key);
  answers.set(key, answer);
  if (answers.size > REMEMBERED_ANSWERS) answers.delete([...answers.keys()][0]);
}

/** Whether this is a tablet or larger, with room to show what a phone keeps in a sheet. */
export function useWide() {
  const query = matchMedia("(min-width: 44em) and (min-height: 34em)");
  const [wide, setWide] = useState(query.matches);
  useEffect(() => {
    const update = () => setWide(query.matches);
    query.addEventListener("change", update);
    return () => query.removeEventListener("change", update);
  }, []);
  return wide;
}

export function isGm() {
  return state().you.role === "gm";
}

/** Whether this device may act for a character. @param {string | null | undefined} character */
export function mayPlay(character) {
  return isGm() || state().you.characters.includes(character ?? "");
}
