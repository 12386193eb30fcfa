/** After play: the review, picking up again, and the table's data. Each comes with its styles when first drawn. */
import { lazy, loadStylesheet } from "../lazy.js";
import { html } from "../lib.js";
import { draft } from "../parts/hooks.js";
import { state } from "../sync/index.js";
import { useFetched } from "./fetching.js";

/** @template Module @param {Promise<Module>} loading @param {string[]} sheets */
async function withStyles(loading, sheets) {
  await Promise.all(sheets.map((name) => loadStylesheet(`/static/css/review/${name}.css`)));
  return loading;
}

const REVIEW_STYLES = ["frame", "story", "timeline", "charts", "rewind"];

export const Review = lazy(() => withStyles(import("./review.js"), REVIEW_STYLES), "Review");
export const TableData = lazy(() => import("./data.js"), "TableData");
export const ImportTable = lazy(() => import("./import.js"), "ImportTable");
const Archived = lazy(() => import("./data.js"), "Archived", { optional: true });
const LastTime = lazy(() => withStyles(import("./resume.js"), ["story", "resume"]), "LastTime", { optional: true });

/** Above Play. Nearly always nothing, so all but the question loads only when there is something to say. */
export function Resume() {
  /** @type {import("./shapes.js").Resumption | null} */
  const answer = useFetched("/resume").answer;
  const dismissed = draft("resumed", "");
  if (state().table.archived) return html`<${Archived} />`;
  if (!answer?.session || dismissed.value === answer.session.id) return null;
  const { id } = answer.session;
  const dismiss = () => {
    dismissed.value = id;
  };
  return html`<${LastTime} ...${answer} onDone=${dismiss} />`;
}
