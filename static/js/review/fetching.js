/** Reading from the open table's routes. */
import { useEffect, useRef, useState } from "../lib.js";
import { request, tablePath } from "../sync/index.js";

/** @import { Json } from "../types.js" */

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
