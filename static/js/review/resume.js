/** Above Play: an archived table's notice, or the recap after a long gap. */
import { lazy } from "../lazy.js";
import { html } from "../lib.js";
import { draft, state, useFetched } from "../sync/index.js";

const Archived = lazy(() => import("../frame/table-data.js"), "Archived", { optional: true });
const LastTime = lazy(() => import("./last-time.js"), "LastTime", {
  optional: true,
  styles: ["review/story", "review/resume"],
});

/** Usually shows nothing, so its parts load only when they are needed. */
export function Resume() {
  /** @type {import("./types.js").Resumption | null} */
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
