/** One moment of the timeline, and what can be done to it afterwards. */
import { NoteText, Words } from "../cards/card.js";
import { act, Dialog, Icon } from "../controls/index.js";
import { dayOf, timeOf } from "../controls/times.js";
import { html, useState } from "../lib.js";
import { LogEntry } from "../log/log-entry.js";
import { Headline, NoteDialog, Outdated, PlayedHands, Working } from "../results/result.js";
import { isGm, state, useFetched } from "../sync/index.js";
import { reviewUrl } from "./links.js";
import { NameDialog } from "./sessions.js";

/** @import { Moment, Session } from "./types.js" */

/** @type {Record<string, string>} */
const CORRECTED = { amend: "Corrected", undo: "Undone", reveal: "Revealed", erase: "Erased" };

/** What was tried and what came of it, or a note's words. @param {{moment: Moment}} props */
export function Told({ moment }) {
  return html`
    ${moment.kind !== "note" && moment.label && html`<span class="label" dir="auto">${moment.label}</span>`}
    <span class="log-headline">
      ${moment.kind === "note" ? html`<${NoteText} title=${moment.label} text=${moment.headline} />` : html`<${Headline} outcome=${moment} />`}
    </span>
    <${Outdated} of=${moment} />
  `;
}

/** @param {{moment: Moment, session: Session, sought: boolean}} props */
export function MomentRow({ moment, session, sought }) {
  const [opened, setOpened] = useState(/** @type {Moment | null} */ (null));
  if (moment.kind === "secret") {
    return html`<li class="log-entry moment aside muted"><p><${Icon} name="secret" /> A secret <small>${timeOf(moment.at)}</small></p></li>`;
  }
  const star = () => act({ kind: "star", about: moment.id, starred: !moment.starred }, { quiet: true });

  return html`<li class="log-entry moment ${moment.undone ? "undone" : ""} ${sought ? "sought" : ""}" data-seq=${moment.seq}>
    <div class="moment-head">
      <p class="grow">
        <${Told} moment=${moment} />
        <small class="byline">
          ${timeOf(moment.at)} · <bdi>${moment.author}</bdi> ${moment.has_secret && html`<span class="tag">Secret</span>`}
        </small>
      </p>
      ${
        !moment.undone &&
        html`<button type="button" class="quiet square star" aria-label="Star entry ${moment.seq}" aria-pressed=${moment.starred}
          onClick=${star}><${Icon} name="star" /></button>`
      }
      <button type="button" class="quiet square" aria-label="More on entry ${moment.seq}" onClick=${() => setOpened(moment)}>
        <${Icon} name="more" />
      </button>
    </div>
    ${!moment.undone && html`<${PlayedHands} outcome=${moment} small /><${Working} outcome=${moment} />`}
    <${Corrections} moment=${moment} />
    ${moment.notes.map(
      (note) => html`<button type="button" class="remark" onClick=${() => setOpened(note)}>
        <${NoteText} title=${note.label} text=${note.headline} />
        <small><bdi>${note.author}</bdi> ${note.has_secret && html`<span class="tag">Secret</span>`}</small>
      </button>`,
    )}
    ${opened && html`<${Afterwards} moment=${opened} session=${session} onClose=${() => setOpened(null)} />`}
  </li>`;
}

/** Who corrected it and when, and what it said at first. @param {{moment: Moment}} props */
function Corrections({ moment: { corrections, first_headline, undone, at } }) {
  const when = (/** @type {string} */ then) => (dayOf(then) === dayOf(at) ? `at ${timeOf(then)}` : `on ${dayOf(then)}`);
  const undoing = undone && corrections.findLast(({ kind }) => kind === "undo");
  const told = corrections.filter((each) => each.kind !== "undo" || each === undoing);
  if (!told.length) return null;
  return html`<small class="column muted">
    ${told.map((each) => html`<p><span class="tag">${CORRECTED[each.kind]}</span> by <bdi>${each.author}</bdi> ${when(each.at)}</p>`)}
    ${first_headline && html`<p>First recorded as: <${Words} text=${first_headline} /></p>`}
  </small>`;
}

/** @param {{moment: Moment, session: Session, onClose: () => void}} props */
function Afterwards({ moment, session, onClose }) {
  const [dialog, setDialog] = useState("");
  const entry = useFetched(`/entries/${moment.seq}`, state().seq).answer;
  const reveal = async () => (await act({ kind: "reveal", target: moment.id })) && onClose();

  if (dialog === "note") return html`<${NoteDialog} about=${entry} onClose=${onClose} />`;
  if (dialog === "scene") {
    return html`<${NameDialog} title="Begin a scene here" action=${{ kind: "scene", about: moment.id }} onClose=${onClose} />`;
  }
  return html`<${Dialog} title="This moment" onClose=${onClose}>
    <div class="button-grid">
      <button type="button" disabled=${!entry} onClick=${() => setDialog("note")}><${Icon} name="note" />Add a note</button>
      <button type="button" onClick=${() => setDialog("scene")}><${Icon} name="plus" />Begin a scene here</button>
      <a class="button" href=${reviewUrl(session.number, "rewind", moment.seq)}><${Icon} name="decks" />The table then</a>
      ${isGm() && moment.has_secret && html`<button type="button" onClick=${reveal}><${Icon} name="eye" />Reveal to all</button>`}
    </div>
    <p class="muted">As it stands in the log. Tap it to correct or undo it.</p>
    <ol class="column bare-list">${entry && html`<${LogEntry} entry=${entry} />`}</ol>
  <//>`;
}
