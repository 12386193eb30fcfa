/** Choosing a session, naming it, and beginning the next one or a scene. */
import { act, Dialog, Form, Icon, Refusal, TextField, useSender } from "../controls/index.js";
import { dayOf } from "../controls/times.js";
import { html, useState } from "../lib.js";
import { go } from "../router.js";
import { isGm } from "../sync/index.js";
import { reviewUrl, titleOf } from "./links.js";

/** @import { Action } from "../types.js" */
/** @import { Session } from "./types.js" */

/** @param {{session: Session, sessions: Session[], onClose: () => void}} props */
export function SessionsDialog({ session, sessions, onClose }) {
  const [dialog, setDialog] = useState("");
  if (dialog === "name") {
    const action = { kind: "name_session", about: session.id };
    return html`<${NameDialog} title="Name this session" name=${session.name ?? ""} action=${action} onClose=${onClose} />`;
  }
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
      <button type="button" onClick=${() => setDialog("scene")}><${Icon} name="plus" />Begin a scene</button>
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
 * Asks for a name, and sends `action` with it.
 * @param {{title: string, name?: string, action: Action, onClose: () => void}} props
 */
export function NameDialog({ title, name: given = "", action, onClose }) {
  const [name, setName] = useState(given);
  const sender = useSender(onClose);
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <${Form} onSubmit=${() => sender.send({ ...action, name })}>
      <${TextField} label="Name" value=${name} onChange=${setName} focus required maxlength="100" />
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${sender.busy}>Save</button>
    <//>
  <//>`;
}
