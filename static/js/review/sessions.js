/** Choosing a session, naming it, and beginning the next one or a scene. */
import { act, Dialog, Form, Icon, Refusal, TextField, useSender } from "../controls/index.js";
import { dayOf, timeOf } from "../controls/times.js";
import { html, useState } from "../lib.js";
import { go } from "../router.js";
import { isGm } from "../sync/index.js";
import { reviewUrl, titleOf } from "./links.js";

/** @import { Action, Children } from "../types.js" */
/** @import { Moment, Review, Session } from "./types.js" */

/** @param {{session: Session, sessions: Session[], review: Review | null, onClose: () => void}} props */
export function SessionsDialog({ session, sessions, review, onClose }) {
  const [dialog, setDialog] = useState("");
  if (dialog === "name") {
    const action = { kind: "name_session", about: session.id };
    return html`<${NameDialog} title="Name this session" name=${session.name ?? ""} action=${action} onClose=${onClose} />`;
  }
  const isOver = session.number < sessions.length;
  const starts = review?.moments.filter(({ seq, kind }) => kind !== "secret" && seq <= session.last) ?? [];
  if (dialog === "scene" && isOver)
    return html`<${PastScene} session=${session} starts=${starts} onClose=${onClose} />`;
  if (dialog === "scene")
    return html`<${NameDialog} title="Begin a scene" action=${{ kind: "scene" }} onClose=${onClose} />`;

  /** @param {Action} action @param {number} shown */
  async function change(action, shown) {
    onClose();
    if (await act(action)) go(reviewUrl(shown));
  }
  const begin = () => change({ kind: "session" }, sessions.length + 1);
  const join = () => change({ kind: "undo", target: session.id }, session.number - 1);

  return html`<${Dialog} title="Sessions" onClose=${onClose}>
    <div class="button-grid">
      <button type="button" onClick=${() => setDialog("name")}><${Icon} name="edit" />Name this session</button>
      <button type="button" disabled=${isOver && !starts.length} onClick=${() => setDialog("scene")}>
        <${Icon} name="plus" />Begin a scene
      </button>
      <button type="button" onClick=${begin}><${Icon} name="plus" />Begin a new session</button>
      ${
        isGm() &&
        session.number > 1 &&
        html`<button type="button" onClick=${join}><${Icon} name="undo" />Join to session ${session.number - 1}</button>`
      }
    </div>
    ${[...sessions].reverse().map(
      (each) => html`<a class="button list-link" href=${reviewUrl(each.number)} onClick=${onClose}
        aria-current=${each.id === session.id ? "true" : undefined}>
        <span class="grow"><strong class="serif"><bdi>${titleOf(each)}</bdi></strong><small>${dayOf(each.at)}</small></span>
        <${Icon} name=${each.id === session.id ? "check" : "next"} />
      </a>`,
    )}
  <//>`;
}

/**
 * A session that is over has no "now", so its scene begins with one of its moments.
 * @param {{session: Session, starts: Moment[], onClose: () => void}} props
 */
function PastScene({ session, starts, onClose }) {
  const [start, setStart] = useState(starts[0]);
  const choose = (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
    setStart(starts[event.currentTarget.selectedIndex]);
  function show() {
    onClose();
    go(reviewUrl(session.number, "timeline", start.seq));
  }
  return html`<${NameDialog} title="Begin a scene" action=${{ kind: "scene", about: start.id }} onSaved=${show} onClose=${onClose}>
    <label class="field">
      <span class="label">It begins with</span>
      <select value=${start.id} onChange=${choose}>
        ${starts.map(({ id, at, headline }) => html`<option value=${id}>${timeOf(at)} ${headline.slice(0, 80)}</option>`)}
      </select>
    </label>
  <//>`;
}

/**
 * Asks for a name, and sends `action` with it.
 * @param {{title: string, name?: string, action: Action, onClose: () => void, onSaved?: () => void,
 *   children?: Children}} props
 */
export function NameDialog({ title, name: given = "", action, onClose, onSaved = onClose, children }) {
  const [name, setName] = useState(given);
  const sender = useSender(onSaved);
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <${Form} onSubmit=${() => sender.send({ ...action, name })}>
      <${TextField} label="Name" value=${name} onChange=${setName} focus required maxlength="100" />
      ${children}
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${sender.busy}>Save</button>
    <//>
  <//>`;
}
