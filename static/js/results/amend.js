/** Correcting an entry, and asking what really happened when the consequences would differ. */
import { Words } from "../cards/card.js";
import { Dialog, Form, QUEUED, Refusal, refusalOf, TextField, toast } from "../controls/index.js";
import { game } from "../game.js";
import { html, useEffect, useRef, useState } from "../lib.js";
import { isGm, preview, send, useTableAsOf } from "../sync/index.js";
import { AmendCards } from "./amend-cards.js";
import { actionOf, amendable, lastInContest, outcomeOf } from "./entry.js";

/** @import { Sender } from "../controls/sending.js" */
/** @import { Action, AmendProps, Difference, Entry, TappedCard } from "../types.js" */
/** @typedef {{action: Action, headline: string, differences: Difference[], keep: string[], total: number}} Asking */

/**
 * Opens the game's editor on `entry`, and keeps the one draft that all its controls change.
 * Given a `replacement`, it saves that at once instead.
 * @param {{entry: Entry, tapped?: TappedCard, replacement?: Action, onClose: () => void}} props
 */
export function AmendDialog({ entry: chosen, tapped, replacement, onClose }) {
  const entry = replacement ? chosen : lastInContest(chosen);
  const [draft, setDraft] = useState(replacement ?? null);
  const [asking, setAsking] = useState(/** @type {Asking | null} */ (null));
  const [refusal, setRefusal] = useState(/** @type {Sender["refusal"]} */ (null));
  const busy = useRef(false);
  const saver = useRef(/** @type {(action: Action) => void} */ (save));
  useTableAsOf(replacement || entry.kind === "note" ? null : entry.seq);

  /** Without `keep`, first find out whether anything needs asking. @param {Action} action @param {string[]} [keep] */
  async function save(action, keep) {
    if (busy.current) return;
    busy.current = true;
    setDraft(action);
    const amendment = { kind: "amend", target: entry.id, action };
    try {
      const outcome = keep ? null : await preview(amendment);
      if (outcome?.differences?.length) {
        setRefusal(null);
        const { headline, differences } = outcome;
        setAsking({ action, headline, differences, keep: [], total: differences.length });
        return;
      }
      const saved = await send({ ...amendment, keep });
      onClose();
      if (!saved) toast(QUEUED);
    } catch (error) {
      setRefusal(refusalOf(error, () => save({ ...action, overrule: true })));
    } finally {
      busy.current = false;
    }
  }

  /** @param {Asking} asked @param {boolean} asFirstRecorded */
  function answer(asked, asFirstRecorded) {
    const [{ kind }, ...differences] = asked.differences;
    const keep = asFirstRecorded ? [...asked.keep, kind] : asked.keep;
    if (differences.length) setAsking({ ...asked, differences, keep });
    else save(asked.action, keep);
  }

  useEffect(() => {
    if (replacement) save(replacement);
  }, []);

  /** Overrule would send what was refused, so it goes with the next change. @param {Action} action */
  function onChange(action) {
    setDraft(action);
    setRefusal(null);
  }

  if (replacement && !asking && !refusal) return null;
  const action = draft ?? amendable(entry);
  const Editor = entry.kind === "note" ? AmendNote : (game().screen.Amend ?? AmendCards);
  const onSave = (/** @type {Action} */ changed) => save(changed);
  saver.current = onSave;
  const finish = () => draft && saver.current(draft);
  const props = { entry, action, isChanged: Boolean(draft), tapped: tapped ?? null, onChange, onSave, saver };
  const footer = html`<${Refusal} sender=${{ refusal }} />
    ${!asking && html`<button type="button" class="primary" disabled=${!draft} onClick=${finish}>${replacement ? "Try again" : "Save"}</button>`}`;

  return html`<${Dialog} title=${asking ? "Which really happened?" : "Correct"} onClose=${onClose} wide=${!asking}
    footer=${(!asking || refusal) && footer}>
    <p class="muted"><${Words} text=${asking?.headline ?? outcomeOf(entry).headline} /></p>
    ${
      asking &&
      html`${asking.total > 1 && html`<p class="label" role="status">Question ${asking.total - asking.differences.length + 1} of ${asking.total}</p>`}
        <button type="button" class="option" onClick=${() => answer(asking, false)}>
          <small>As corrected</small><span><${Words} text=${asking.differences[0].now} /></span>
        </button>
        <button type="button" class="option" onClick=${() => answer(asking, true)}>
          <small>As first recorded</small><span><${Words} text=${asking.differences[0].was} /></span>
        </button>`
    }
    ${
      !asking &&
      !replacement &&
      html`<${Editor} ...${props} />
        ${isGm() && entry.kind !== "note" && html`<${Form} onSubmit=${finish}><${Ruling} ...${props} /><//>`}`
    }
  <//>`;
}

/** @param {AmendProps} props */
function AmendNote({ action, onChange }) {
  return html`<${TextField} label="Title" maxlength="100" value=${action.title ?? ""}
    onChange=${(/** @type {string} */ title) => onChange({ ...action, title: title.trim() ? title : undefined })} />
  <${TextField} label="Note" rows=${4} value=${action.text ?? ""}
    onChange=${(/** @type {string} */ text) => onChange({ ...action, text })} />`;
}

/** The GM's ruling in place of the result. @param {AmendProps} props */
function Ruling({ entry, action, onChange }) {
  return html`<details open=${Boolean(actionOf(entry).ruling)}>
    <summary>GM's ruling</summary>
    <${TextField} label="What happens instead" value=${action.ruling ?? ""} placeholder="Empty: the cards decide"
      onChange=${(/** @type {string} */ text) => onChange({ ...action, ruling: text.trim() ? text : undefined })} />
  </details>`;
}
