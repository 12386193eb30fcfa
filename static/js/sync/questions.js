/** Hooks that ask the server something, and redraw a component with the answer. */

import { hasEngine } from "../device/engine.js";
import { useEffect, useRef, useState } from "../lib.js";
import { stored } from "../stored.js";
import { trouble } from "./connection.js";
import { tablePath } from "./mirror.js";
import { request } from "./request.js";
import { amending, ask, state } from "./table.js";

/** @import { Fields, Json } from "../types.js" */

/**
 * The game's answer to a question, asked again when `body` or the table changes, or the server comes back.
 * Null when `body` is null, until the answer for this `body` comes, and when the question is refused.
 * `keep` shows the last answer meanwhile. An answer is remembered, so it is there at once next time and
 * offline, unless it is `perishable`: true only of the table as it stands.
 * With `corrects`, the answer is as of the entry that is being corrected, if any is.
 * @param {string} question
 * @param {Fields | null} body
 * @param {{delay?: number, keep?: boolean, perishable?: boolean, corrects?: boolean}} [options]
 * @returns {Json}
 */
export function useAnswer(question, body, { delay = 0, keep = false, perishable = false, corrects = false } = {}) {
  const seq = corrects && amending.value?.past ? amending.value.seq : undefined;
  const key = JSON.stringify([state().id, perishable && state().seq, seq, question, body], inKeyOrder);
  const [last, setLast] = useState(null);
  const [, redraw] = useState({});
  useEffect(() => {
    if (!body) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await ask(question, body, seq).catch((error) =>
        error.status || perishable ? null : answers.get(key),
      );
      if (!wanted) return;
      rememberAnswer(key, answer);
      setLast(answer);
      redraw({});
    }, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, state().seq, Boolean(trouble.value), Boolean(trouble.value) && hasEngine.value]);
  return body && (answers.get(key) ?? (keep ? last : null) ?? null);
}

/** @param {string} _ @param {Json} value */
function inKeyOrder(_, value) {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

const REMEMBERED_ANSWERS = 100;
const KEPT_ANSWERS = 20;
const KEEP_AFTER = 300;
/** They outlast a reload, so that the pad knows each hand's size while the engine is still starting. */
const keptAnswers = stored("answers", /** @type {[string, Json][]} */ ([]));
const answers = new Map(keptAnswers.value);
let keeping = 0;

/** @param {string} key @param {Json} answer */
function rememberAnswer(key, answer) {
  answers.delete(key);
  answers.set(key, answer);
  if (answers.size > REMEMBERED_ANSWERS) answers.delete([...answers.keys()][0]);
  clearTimeout(keeping);
  keeping = setTimeout(() => {
    keptAnswers.value = [...answers].slice(-KEPT_ANSWERS);
  }, KEEP_AFTER);
}

/**
 * The answer at `path`, fetched again when `path` or `version` changes. The last answer stays until the next comes.
 * One request is out at a time, so a dragged slider asks only as fast as it is answered. A null `path` asks nothing.
 * @param {string | null} path
 * @param {unknown} [version]
 * @returns {{answer: Json, error: unknown}}
 */
export function useFetched(path, version) {
  const [fetched, setFetched] = useState({ answer: null, error: /** @type {unknown} */ (null) });
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    if (path === null) return;
    const url = tablePath(path);
    let wanted = true;
    queue.current = queue.current.then(async () => {
      try {
        if (wanted) setFetched({ answer: await request(url), error: null });
      } catch (error) {
        setFetched(({ answer }) => ({ answer, error }));
      }
    });
    return () => {
      wanted = false;
    };
  }, [path, version]);
  return fetched;
}

/** For as long as the component is drawn, `state()` has the characters and decks as this entry knew them.
 * @param {number | null} seq */
export function useTableAsOf(seq) {
  const past = useFetched(seq ? `?amending=${seq}` : null, Boolean(trouble.value)).answer;
  useEffect(() => {
    if (!seq) return;
    amending.value = { seq, past };
    return () => {
      amending.value = null;
    };
  }, [seq, past]);
}
