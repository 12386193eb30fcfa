/** One entry in the log, and everything that can be done to it. */
import { html, useState } from "../lib.js";
import { Words } from "../parts/card.js";
import { isCorrection, mayCorrect, outcomeOf } from "../parts/entry.js";
import { isGm } from "../parts/hooks.js";
import { Icon } from "../parts/icons.js";
import { AmendSheet, Headline, Marks, NoteSheet, OpenQuestions, PlayedHands, Working } from "../parts/result.js";
import { act } from "../parts/sending.js";
import { Confirm, Sheet } from "../parts/sheet.js";

/** @import { Entry, TappedCard } from "../types.js" */
/** @typedef {{name: "details" | "amend" | "note" | "erase", tapped?: TappedCard} | null} Opened */

/** @param {{entry: Entry}} props */
function Byline({ entry }) {
  const time = new Date(entry.at).toLocaleTimeString(undefined, { timeStyle: "short" });
  return html`<small class="byline">
    Entry ${entry.seq} · ${time}${entry.author && html` · <bdi>${entry.author.name}</bdi>`}
    ${isCorrection(entry) && ` · about entry ${entry.position}`}
  </small>`;
}

/** @param {{entry: Entry}} props */
function Summary({ entry }) {
  const lead = entry.kind === "amend" && (entry.action.follow_up ? "Chosen: " : "Corrected: ");
  if (entry.kind !== "note")
    return html`<span class="log-headline">${lead}<${Headline} text=${outcomeOf(entry).headline} /></span>`;
  if (!entry.text) return html`<span class="log-headline muted">An erased note</span>`;
  return html`<span class="log-headline note-text" dir="auto"><${Words} text=${entry.text} /></span>`;
}

/** @param {{entry: Entry}} props */
export function LogEntry({ entry }) {
  const [opened, setOpened] = useState(/** @type {Opened} */ (null));
  const close = () => setOpened(null);
  if (entry.kind === "secret") {
    return html`<li class="log-entry aside">
      <p class="log-line"><span class="grow"><${Icon} name="secret" /> A secret<${Byline} entry=${entry} /></span></p>
    </li>`;
  }

  const correction = isCorrection(entry);
  const onTap = (/** @type {TappedCard} */ tapped) => setOpened({ name: "amend", tapped });
  function erase() {
    close();
    act({ kind: "erase", target: entry.id });
  }

  return html`<li class="log-entry ${correction ? "aside" : ""} ${entry.undone ? "undone" : ""}" data-seq=${entry.seq}>
    <button type="button" class="log-line" onClick=${() => setOpened({ name: "details" })}>
      <span class="grow"><${Summary} entry=${entry} /> <${Byline} entry=${entry} /><${Marks} entry=${entry} /></span>
      <${Icon} name="more" />
    </button>
    ${
      !correction &&
      !entry.undone &&
      html`<${PlayedHands} outcome=${outcomeOf(entry)} small onTap=${mayCorrect(entry) ? onTap : undefined} />
        <${OpenQuestions} entry=${entry} />`
    }
    ${opened?.name === "details" && html`<${Details} entry=${entry} onOpen=${setOpened} />`}
    ${opened?.name === "amend" && html`<${AmendSheet} entry=${entry} tapped=${opened.tapped} onClose=${close} />`}
    ${opened?.name === "note" && html`<${NoteSheet} about=${entry} onClose=${close} />`}
    ${
      opened?.name === "erase" &&
      html`<${Confirm} title="Erase this note?" verb="Erase for good" onConfirm=${erase} onClose=${close}>
        <p>Its words are removed from the table. This cannot be undone.</p>
      <//>`
    }
  </li>`;
}

/** @param {{entry: Entry, onOpen: (opened: Opened) => void}} props */
function Details({ entry, onOpen }) {
  const outcome = outcomeOf(entry);
  const mine = mayCorrect(entry);
  const standing = mine && !entry.undone;
  const erased = entry.kind === "note" && !entry.text;

  /** @param {string} kind @param {string | null} target */
  const sender = (kind, target) => () => {
    onOpen(null);
    act({ kind, target });
  };
  /** @param {NonNullable<Opened>["name"]} name */
  const opener = (name) => () => onOpen({ name });

  const offers = [
    { when: standing && entry.kind !== "erase", icon: "undo", name: "Undo this", run: sender("undo", entry.id) },
    { when: mine && entry.undone, icon: "redo", name: "Redo this", run: sender("undo", entry.undone_by) },
    { when: standing && !isCorrection(entry) && !erased, icon: "edit", name: "Correct", run: opener("amend") },
    { when: !isCorrection(entry), icon: "note", name: "Add a note", run: opener("note") },
    {
      when: isGm() && entry.audience && !entry.undone && !isCorrection(entry),
      icon: "eye",
      name: "Reveal to all",
      run: sender("reveal", entry.id),
    },
    { when: mine && entry.kind === "note" && !erased, icon: "trash", name: "Erase", run: opener("erase") },
  ];

  return html`<${Sheet} title="Entry ${entry.seq}" onClose=${() => onOpen(null)}>
    <div><${Summary} entry=${entry} /><${Byline} entry=${entry} /><${Marks} entry=${entry} /></div>
    <${PlayedHands} outcome=${outcome} small />
    <${Working} outcome=${outcome} />
    ${
      entry.amended &&
      entry.kind !== "note" &&
      html`<details>
        <summary>As first recorded</summary>
        <div class="stack">
          <p><${Words} text=${entry.outcome.headline} /></p>
          <${PlayedHands} outcome=${entry.outcome} small />
        </div>
      </details>`
    }
    <div class="answers">
      ${offers
        .filter(({ when }) => when)
        .map(
          ({ icon, name, run }) => html`<button type="button" onClick=${run}><${Icon} name=${icon} />${name}</button>`,
        )}
    </div>
  <//>`;
}
