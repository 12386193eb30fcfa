/** Giving a deck its prompts, pasted or from a file, with how they were read shown before they are saved. */
import { Words } from "../cards/card.js";
import { counted, written } from "../cards/codes.js";
import { FilePicker } from "../controls/file-picker.js";
import {
  Dialog,
  Icon,
  messageOf,
  Problem,
  Refusal,
  TextField,
  toastOutcome,
  useAttempt,
  useSender,
} from "../controls/index.js";
import { isOnDevice } from "../device/place.js";
import { html, useEffect, useState } from "../lib.js";
import { latestEntry } from "../results/entry.js";
import { patch } from "../stored.js";
import { ask, draft, preview, state, trouble } from "../sync/index.js";

/** @import { Api, Fields, Outcome } from "../types.js" */

const EXAMPLE = "King of hearts: Somebody knocks. Who?\nSevens: Something comes back.\nSpades: It happens at night.";
const UNREADABLE = "This file cannot be read as text. Save it as CSV in UTF-8, or copy its cells and paste them.";
const LARGEST_FILE = 400_000;
const READ_AFTER = 300;
const MOST_LACKING = 8;

/** Other props go to the button. With an `audience`, only they can read the prompts before a card is drawn.
 * @param {{deck: string, audience?: string[]}} props */
export function EditPrompts({ deck, audience, ...rest }) {
  const [open, setOpen] = useState(false);
  const count = state().decks[deck].prompt_count;
  return html`<button type="button" ...${rest} onClick=${() => setOpen(true)}>
      <${Icon} name="note" />${count ? `Edit ${counted(count, "prompt")}` : "Add prompts"}
    </button>
    ${Boolean(count) && html`<${KeepPrompts} deck=${deck} />`}
    ${open && html`<${PromptsDialog} deck=${deck} audience=${audience} onClose=${() => setOpen(false)} />`}`;
}

/** Keeps a deck's prompts on this device, for scoring a draw offline. The state only counts them.
 * @param {{deck: string}} props */
export function KeepPrompts({ deck }) {
  const changed = latestEntry(({ kind }) => kind === "prompts" || kind === "set_up");
  const isAway = Boolean(trouble.value) || isOnDevice(state().id);
  useEffect(() => {
    if (isAway) return;
    const kept = draft("prompts", /** @type {Fields} */ ({}));
    // With none kept, the draw waits for the server.
    const keep = (/** @type {Fields} */ { prompts }) => patch(kept, { [deck]: prompts });
    ask("prompts", { deck }).then(keep, () => {});
  }, [deck, state().decks[deck].prompt_count, changed?.seq, isAway]);
  return null;
}

/** @param {File} file */
async function textOf(file) {
  if (file.size > LARGEST_FILE) throw new Error("This file is too large for a table of prompts.");
  const [{ default: chardet }, content] = await Promise.all([import("../../vendor/chardet.js"), file.arrayBuffer()]);
  let text;
  try {
    text = new TextDecoder(chardet.detect(new Uint8Array(content)) ?? undefined).decode(content);
  } catch (cause) {
    // Browsers lack a few encodings, such as UTF-32.
    throw new Error(UNREADABLE, { cause });
  }
  if (text.includes("\0")) throw new Error(UNREADABLE);
  if (!text.trim()) throw new Error("This file is empty.");
  return text;
}

/** @param {{deck: string, audience?: string[], onClose: () => void}} props */
function PromptsDialog({ deck, audience, onClose }) {
  const [text, setText] = useState(state().decks[deck].prompt_count ? null : "");
  const [read, setRead] = useState(/** @type {{text: string, outcome?: Outcome, problem?: string} | null} */ (null));
  const { attempt, problem, forget } = useAttempt();
  const sender = useSender((entry) => {
    onClose();
    toastOutcome(entry);
  });
  const action = { kind: "prompts", deck, text, audience };

  useEffect(() => {
    if (text === null) return void attempt(async () => setText((await ask("prompts", { deck })).text));
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await preview(action).then(
        (outcome) => ({ outcome }),
        (error) => ({ problem: messageOf(error) }),
      );
      if (wanted) setRead({ text, ...answer });
    }, READ_AFTER);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);

  /** @param {string} next */
  function type(next) {
    forget();
    setText(next);
  }

  const outcome = read?.text === text ? read?.outcome : undefined;
  const count = outcome?.result.subjects.length;
  const footer = html`<${Problem} text=${problem || read?.problem} /><${Refusal} sender=${sender} />
    <button type="button" class="primary" disabled=${!outcome || sender.busy || !(count || state().decks[deck].prompt_count)}
      onClick=${() => sender.send(action)}>${count ? `Save ${counted(count, "prompt")}` : text?.trim() === "" && state().decks[deck].prompt_count ? "Take the prompts off" : "Save"}</button>`;

  return html`<${Dialog} title="Prompts for ${state().decks[deck].name}" onClose=${onClose} footer=${footer} wide tall>
    <${TextField} label="Paste a spreadsheet’s cells, or write a line for each card, rank or suit" rows=${7} value=${text ?? ""}
      disabled=${text === null} onChange=${type} placeholder=${EXAMPLE} />
    <${FilePicker} onFile=${(/** @type {File} */ file) => attempt(async () => setText(await textOf(file)))}>
      <${Icon} name="share" />Load a CSV or text file
    <//>
    ${read?.outcome && html`<${AsRead} outcome=${read.outcome} />`}
  <//>`;
}

/** @param {{outcome: Outcome}} props */
function AsRead({ outcome: { result, effects } }) {
  /** @type {Api["PromptSubject"][]} */
  const subjects = result.subjects;
  /** @type {string[]} */
  const lacking = result.lacking;
  if (!subjects.length) return null;
  const some = lacking.slice(0, MOST_LACKING).map(written).join(", ") + (lacking.length > MOST_LACKING ? "…" : ".");
  return html`${result.left_out.length > 0 && html`<p class="notice">Left out: ${result.left_out.slice(0, 5).join("; ")}${result.left_out.length > 5 && "…"}</p>`}
    <p class="muted" role="status"><${Words} text=${lacking.length ? `No prompt for ${counted(lacking.length)}: ${some}` : "Every card has a prompt."} /></p>
    <dl class="prompt-table">${subjects.map(({ key, name }) => html`<dt>${name}</dt><dd dir="auto">${effects[0].value[key]}</dd>`)}</dl>`;
}
