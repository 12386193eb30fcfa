/** Correcting an entry, and asking what really happened when the consequences would differ. */
import { Words } from "../cards/card.js";
import { Dialog, Form, QUEUED, Refusal, refusalOf, TextField, toast } from "../controls/index.js";
import { game } from "../game.js";
import { html, useEffect, useRef, useState } from "../lib.js";
import { isGm, preview, send } from "../sync/index.js";
import { AmendCards } from "./amend-cards.js";
import { amendable, outcomeOf } from "./entry.js";

/** @import { Sender } from "../controls/sending.js" */
/** @import { Action, Difference, Entry, TappedCard } from "../types.js" */
/** @typedef {{action: Action, headline: string, differences: Difference[], keep: string[]}} Asking */

/**
 * Opens the game's editor on `entry`. Given a `replacement`, it saves that at once instead.
 * @param {{entry: Entry, tapped?: TappedCard, replacement?: Action, onClose: () => void}} props
 */
export function AmendDialog({ entry, tapped, replacement, onClose }) {
  const [asking, setAsking] = useState(/** @type {Asking | null} */ (null));
  const [refusal, setRefusal] = useState(/** @type {Sender["refusal"]} */ (null));
  const busy = useRef(false);

  /** Without `keep`, first find out whether anything needs asking. @param {Action} action @param {string[]} [keep] */
  async function save(action, keep) {
    if (busy.current) return;
    busy.current = true;
    const amendment = { kind: "amend", target: entry.id, action };
    try {
      const outcome = keep ? null : await preview(amendment);
      if (outcome?.differences?.length) {
        setRefusal(null);
        setAsking({ action, headline: outcome.headline, differences: outcome.differences, keep: [] });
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

  if (replacement && !asking && !refusal) return null;
  const action = amendable(entry);
  const Editor = entry.kind === "note" ? AmendNote : (game().screen.Amend ?? AmendCards);
  const onSave = (/** @type {Action} */ changed) => save(changed);

  return html`<${Dialog} title=${asking ? "Which really happened?" : "Correct"} onClose=${onClose} wide=${!asking}>
    <p class="muted"><${Words} text=${asking?.headline ?? outcomeOf(entry).headline} /></p>
    <${Refusal} sender=${{ refusal }} />
    ${replacement && !asking && html`<button type="button" onClick=${() => save(replacement)}>Try again</button>`}
    ${
      asking &&
      html`<button type="button" class="option" onClick=${() => answer(asking, false)}>
          <small>As corrected</small><span><${Words} text=${asking.differences[0].now} /></span>
        </button>
        <button type="button" class="option" onClick=${() => answer(asking, true)}>
          <small>As first recorded</small><span><${Words} text=${asking.differences[0].was} /></span>
        </button>`
    }
    ${
      !asking &&
      !replacement &&
      html`<${Editor} entry=${entry} action=${action} tapped=${tapped ?? null} onSave=${onSave} />
        ${isGm() && entry.kind !== "note" && html`<${Ruling} action=${action} onSave=${onSave} />`}`
    }
  <//>`;
}

/** @param {{action: Action, onSave: (action: Action) => void}} props */
function AmendNote({ action, onSave }) {
  const [text, setText] = useState(action.text ?? "");
  return html`<${Form} onSubmit=${() => onSave({ ...action, text })}>
    <${TextField} label="Note" rows=${4} value=${text} onChange=${setText} required />
    <button class="primary">Save note</button>
  <//>`;
}

/** The GM's word in place of the result. @param {{action: Action, onSave: (action: Action) => void}} props */
function Ruling({ action, onSave }) {
  const [ruling, setRuling] = useState(action.ruling ?? "");
  return html`<details open=${Boolean(action.ruling)}>
    <summary>GM's ruling</summary>
    <${Form} onSubmit=${() => onSave({ ...action, ruling: ruling.trim() || undefined })}>
      <${TextField} label="What happens instead" value=${ruling} onChange=${setRuling}
        placeholder="Empty: the cards decide" />
      <button class="primary">Save ruling</button>
    <//>
  </details>`;
}
