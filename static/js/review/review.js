/** The review's frame: one session under four tabs, or a search of them all. */
import { rememberColours } from "../characters/colours.js";
import { Icon, messageOf, Problem } from "../controls/index.js";
import { dayOf } from "../controls/times.js";
import { lazy } from "../lazy.js";
import { html, useEffect, useState } from "../lib.js";
import { route } from "../router.js";
import { state, useFetched } from "../sync/index.js";
import { reviewUrl, titleOf } from "./links.js";
import { Recap } from "./recap.js";

/** @import { Review as Reviewed, Session } from "./types.js" */

const Search = lazy(() => import("./search.js"), "Search");
const SessionsDialog = lazy(() => import("./sessions.js"), "SessionsDialog");
const ShareDialog = lazy(() => import("./share.js"), "ShareDialog");

const TABS = [
  { path: "recap", name: "Recap", View: Recap },
  { path: "timeline", name: "Timeline", View: lazy(() => import("./timeline.js"), "Timeline") },
  { path: "charts", name: "Charts", View: lazy(() => import("./charts.js"), "Charts") },
  { path: "rewind", name: "Rewind", View: lazy(() => import("./rewind.js"), "Rewind") },
];

export function Review() {
  const [which, tab, seq] = route.value.slice(3);
  const { answer, error } = useFetched("/sessions", state().seq);
  if (which === "search") return html`<${Search} />`;
  if (!answer) return html`<${Waiting} error=${error} />`;
  /** @type {Session[]} */
  const sessions = answer.sessions;
  const session = sessions[Number(which) - 1] ?? sessions.at(-1);
  return html`<${OneSession} key=${session.id} session=${session} sessions=${sessions} tab=${tab} seq=${Number(seq)} />`;
}

/** @param {{error: unknown}} props */
function Waiting({ error }) {
  if (!error) return html`<p class="empty muted" aria-busy="true">Reading the log…</p>`;
  return html`<${Problem} text=${messageOf(error)} />`;
}

/**
 * A session's review. Its odds are added as the server works them out.
 * @param {Session} session
 * @returns {{review: Reviewed | null, error: unknown}}
 */
function useReview({ number }) {
  const { answer, error } = useFetched(`/sessions/${number}`, state().seq);
  const [review, setReview] = useState(/** @type {Reviewed | null} */ (null));
  const odds = useFetched(review?.lacking ? `/sessions/${number}/luck` : null, review).answer;
  useEffect(() => setReview(answer), [answer]);
  useEffect(() => setReview((known) => known && { ...known, ...odds }), [odds]);
  if (answer) rememberColours(answer.colours);
  return { review: review ?? answer, error };
}

/** @param {{session: Session, sessions: Session[], tab?: string, seq: number}} props */
function OneSession({ session, sessions, tab, seq }) {
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  const { review, error } = useReview(session);
  const shown = TABS.find(({ path }) => path === tab) ?? TABS[0];
  /** @param {(typeof TABS)[number]} each */
  const link = (each) =>
    html`<a href=${reviewUrl(session.number, each.path)} aria-current=${each === shown ? "page" : undefined}>${each.name}</a>`;

  return html`<div class="page review stack">
    <header class="review-head row">
      <h2>
        <button type="button" class="quiet session-title" aria-haspopup="dialog" onClick=${() => setDialog("sessions")}>
          <span><bdi>${titleOf(session)}</bdi><small>${dayOf(review?.recap.began ?? session.at)}</small></span>
          <${Icon} name="down" />
        </button>
      </h2>
      <div class="row nowrap">
        <a class="button tool" href=${reviewUrl("search")}><${Icon} name="search" />Search</a>
        <button type="button" class="tool" onClick=${() => setDialog("share")}><${Icon} name="share" />Share</button>
      </div>
    </header>
    <nav class="review-tabs" aria-label="Review">
      ${TABS.map(link)}
    </nav>
    ${(!review || error) && html`<${Waiting} error=${error} />`}
    ${review && html`<${shown.View} key=${String(seq)} review=${review} seq=${seq} />`}
    ${dialog === "sessions" && html`<${SessionsDialog} session=${session} sessions=${sessions} review=${review} onClose=${close} />`}
    ${dialog === "share" && html`<${ShareDialog} session=${session} review=${review} onClose=${close} />`}
  </div>`;
}
