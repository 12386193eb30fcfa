/** Sharing a session: a message to paste, and three files. */
import { DownloadLink } from "../controls/download-link.js";
import { Dialog, Icon, messageOf, Problem, Switch, toast } from "../controls/index.js";
import { html, useRef, useState } from "../lib.js";
import { tablePath, useFetched } from "../sync/index.js";

/** @import { Review, Session } from "./types.js" */

const FILES = [
  { form: "html", name: "Page", hint: "to print or send" },
  { form: "md", name: "Markdown", hint: "for a wiki" },
  { form: "csv", name: "Spreadsheet", hint: "a row a hand" },
];

/** @param {{session: Session, review: Review | null, onClose: () => void}} props */
export function ShareDialog({ session, review, onClose }) {
  const [secrets, setSecrets] = useState(false);
  const offset = -new Date(session.at).getTimezoneOffset();
  const path = (/** @type {string} */ form) =>
    `/sessions/${session.number}/shared?form=${form}&secrets=${secrets}&utc_offset=${offset}`;
  const hasSecrets = review?.moments.flatMap((moment) => [moment, ...moment.notes]).some((each) => each.has_secret);

  return html`<${Dialog} title="Share this session" onClose=${onClose}>
    <${Message} key=${secrets} path=${path("txt")} />
    <div class="row fill">
      ${FILES.map(
        ({ form, name, hint }) => html`<${DownloadLink} option path=${tablePath(path(form))}>
          <b>${name}</b><small>${hint}</small>
        <//>`,
      )}
    </div>
    ${
      hasSecrets &&
      html`<${Switch} label="Include secrets" hint="Off, it tells only what everyone may see" checked=${secrets}
        onChange=${setSecrets} />`
    }
  <//>`;
}

/** @param {{path: string}} props */
function Message({ path }) {
  const { answer: text, error } = useFetched(path);
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));

  async function copy() {
    // Plain http has no clipboard, but a selection can still be copied.
    box.current?.select();
    const copied = await (navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    if (copied) box.current?.setSelectionRange(0, 0);
    toast(copied ? "Copied. Paste it in your group’s chat." : "The text is selected: copy it by hand.");
  }

  if (error) return html`<${Problem} text=${messageOf(error)} />`;
  return html`<textarea ref=${box} class="chat-text" rows="11" readonly aria-label="Recap for a chat"
      placeholder="Writing the recap…" value=${text ?? ""}></textarea>
    <button type="button" class="primary" disabled=${!text} onClick=${copy}><${Icon} name="share" />Copy for the chat</button>`;
}
