/** Sending actions, and showing what the server says when it will not take one. */
import { Words } from "../cards/card.js";
import { html, useRef, useState } from "../lib.js";
import { ApiError, isGm, queued, send, state } from "../sync/index.js";
import { Switch } from "./fields.js";
import { untilAnswered } from "./second-tap.js";
import { messageOf, toast, toastError } from "./toast.js";

/** @import { Action, Entry } from "../types.js" */

export const QUEUED = "Recorded, not yet scored";

/** The queued actions, except those that a queued undo takes back. */
export function stillQueued() {
  const actions = queued.value;
  /** @param {Action} action @returns {boolean} */
  const stands = ({ id }) => !actions.some((other) => other.kind === "undo" && other.target === id && stands(other));
  return actions.filter(stands);
}

/** A null entry is an action that is only queued. @param {Entry | null} entry */
export function toastOutcome(entry) {
  if (!entry) return toast(QUEUED);
  // An undo's explanation says what still stands.
  const said = [entry.outcome.headline, ...(entry.kind === "undo" ? entry.outcome.explanation : [])].join(". ");
  toast(`${said}${entry.provisional ? " (provisional)" : ""}`);
}

/**
 * For a plain button: send, and toast the headline or the refusal. Resolves to whether it was taken.
 * @param {Action} action
 * @param {{quiet?: boolean}} [options] `quiet` toasts only a refusal or a queued action.
 */
export async function act(action, { quiet = false } = {}) {
  try {
    const entry = await untilAnswered(send(action));
    if (!entry || !quiet) toastOutcome(entry);
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}

/**
 * @typedef {object} Sender
 * @property {(action: Action) => Promise<void>} send Ignored while another is on its way.
 * @property {boolean} busy
 * @property {{message: string, overrule: (() => void) | null} | null} refusal
 * @property {() => void} clear Forget the refusal.
 */

/**
 * For a hand or a form: keeps a refusal for `Refusal` to show. `onSent` gets the entry, or null when it is only queued.
 * @param {(entry: Entry | null, action: Action) => void} onSent
 * @param {() => void} [onLate] Called in place of a refusal when the hand's contest is over. The outbox keeps the hand.
 * @returns {Sender}
 */
export function useSender(onSent, onLate) {
  const sending = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState(/** @type {Sender["refusal"]} */ (null));

  /** @param {Action} action */
  async function submit(action) {
    if (sending.current) return;
    sending.current = true;
    setBusy(true);
    setRefusal(null);
    try {
      onSent(await untilAnswered(send(action)), action);
    } catch (error) {
      if (onLate && error instanceof ApiError && error.lateHands.length) onLate();
      else setRefusal(refusalOf(error, () => submit({ ...action, overrule: true })));
    } finally {
      sending.current = false;
      setBusy(false);
    }
  }

  return { send: submit, busy, refusal, clear: () => setRefusal(null) };
}

/** @param {unknown} error @param {() => void} overrule Sends the action again, where the GM may overrule the refusal. */
export function refusalOf(error, overrule) {
  const mayOverrule = error instanceof ApiError && error.overrulable && isGm();
  return { message: messageOf(error), overrule: mayOverrule ? overrule : null };
}

/** Why an action was refused, with an Overrule button for the GM. @param {{sender: Pick<Sender, "refusal">}} props */
export function Refusal({ sender: { refusal } }) {
  if (!refusal) return null;
  return html`<div class="notice bad row" role="alert">
    <p class="grow"><${Words} text=${refusal.message} /></p>
    ${refusal.overrule && html`<button type="button" onClick=${refusal.overrule}>Overrule</button>`}
  </div>`;
}

/** The GM and this device's characters. */
export function secretAudience() {
  return ["gm", ...(isGm() ? [] : state().you.characters.map((id) => `character:${id}`))];
}

/**
 * Sets an action's `audience`, which is undefined for everyone.
 * @param {{audience: string[] | null | undefined, onChange: (audience: string[] | undefined) => void,
 *   hint?: string}} props
 */
export function SecretSwitch({ audience, onChange, hint }) {
  return html`<${Switch} label="Secret" hint=${hint ?? (isGm() ? "Only the GM sees it" : "Only you and the GM see it")}
    checked=${Boolean(audience)} onChange=${(/** @type {boolean} */ on) => onChange(on ? secretAudience() : undefined)} />`;
}
