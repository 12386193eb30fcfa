/** Choosing a session, naming it, and beginning the next one or a scene. */
import { html, useState } from "../lib.js";
import { Form, TextField } from "../parts/controls.js";
import { isGm } from "../parts/hooks.js";
import { Icon } from "../parts/icons.js";
import { act, Refusal, useSender } from "../parts/sending.js";
import { Sheet } from "../parts/sheet.js";
import { dayOf } from "../parts/times.js";
import { go } from "../router.js";
import { reviewUrl, titleOf } from "./words.js";

/** @import { Action } from "../types.js" */
/** @import { Session } from "./shapes.js" */

/** @param {{session: Session, sessions: Session[], onClose: () => void}} props */
export function SessionsSheet({ session, sessions, onClose }) {
  const [sheet, setSheet] = useState("");
  if (sheet === "name") {
    const action = { kind: "name_session", about: session.id };
    return html`<${NameSheet} title="Name this session" name=${session.name ?? ""} action=${action} onClose=${onClose} />`;
  }
  if (sheet === "scene")
    return html`<${NameSheet} title="Begin a scene" action=${{ kind: "scene" }} onClose=${onClose} />`;

  /** @param {Action} action @param {number} shown */
  async function change(action, shown) {
    onClose();
    if (await act(action)) go(reviewUrl(shown));
  }
  const begin = () => change({ kind: "session" }, sessions.length + 1);
  const join = () => change({ kind: "undo", target: session.id }, session.number - 1);

  return html`<${Sheet} title="Sessions" onClose=${onClose}>
    <div class="answers">
      <button type="button" onClick=${() => setSheet("name")}><${Icon} name="edit" />Name this session</button>
      <button type="button" onClick=${() => setSheet("scene")}><${Icon} name="plus" />Begin a scene</button>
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
export function NameSheet({ title, name: given = "", action, onClose }) {
  const [name, setName] = useState(given);
  const sender = useSender(onClose);
  return html`<${Sheet} title=${title} onClose=${onClose}>
    <${Form} onSubmit=${() => sender.send({ ...action, name })}>
      <${TextField} label="Name" value=${name} onChange=${setName} focus required maxlength="100" />
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${sender.busy}>Save</button>
    <//>
  <//>`;
}
