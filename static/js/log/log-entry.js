/** One entry in the log, and everything that can be done to it. */
import { NoteText, Words } from "../cards/card.js";
import { knownColour } from "../characters/colours.js";
import { listed } from "../contest/calls.js";
import { act, Confirm, Dialog, Icon } from "../controls/index.js";
import { timeOf } from "../controls/times.js";
import { html, useState } from "../lib.js";
import { isOnScreen, isPinned, noteOf } from "../notes/at-hand.js";
import { offersFor, ShowDialog, shownTo } from "../notes/showing.js";
import {
  actionOf,
  isContinued,
  isCorrection,
  lastInContest,
  mayAmend,
  mayRedo,
  mayUndo,
  outcomeOf,
  sameContest,
  standingEntries,
} from "../results/entry.js";
import {
  AmendDialog,
  Headline,
  Marks,
  NoteDialog,
  OpenQuestions,
  Outdated,
  PlayedHands,
  Working,
} from "../results/result.js";
import { entries, isGm, mayUseDeck, preview, state } from "../sync/index.js";

/** @import { Entry, TappedCard } from "../types.js" */
/** @typedef {{name: "details" | "amend" | "note" | "show" | "erase" | "undo", tapped?: TappedCard, warning?: string} | null} Opened */

/** @param {{entry: Entry}} props */
function Byline({ entry }) {
  return html`<small class="byline">
    Entry ${entry.seq} · ${timeOf(entry.at)}${entry.author && html` · <bdi>${entry.author.name}</bdi>`}
    ${isCorrection(entry) && ` · about entry ${entry.position}`}
  </small>`;
}

/** An amendment that only places a shuffle leaves the result as it was, so it says what it did instead.
 * @param {Entry} amendment */
function amendmentInWords({ action, outcome, seq, position }) {
  if (action.follow_up) return `Chosen: ${outcome.headline}`;
  const earlier = entries.value.findLast(
    (other) =>
      other.seq < seq &&
      other.position === position &&
      (other.seq === position || (other.kind === "amend" && !other.undone)),
  );
  const [was, now] = [earlier?.kind === "amend" ? earlier.action.action : earlier?.action, action.action];
  if (was && (now.shuffled_first?.length ?? 0) > (was.shuffled_first?.length ?? 0)) {
    return `The deck was shuffled before entry ${position}`;
  }
  if (was && now.before_shuffle !== undefined && now.before_shuffle !== was.before_shuffle) {
    return `Entry ${position} came ${now.before_shuffle ? "before" : "after"} the shuffle`;
  }
  return `Corrected: ${outcome.headline}`;
}

/** @param {{entry: Entry}} props */
function Summary({ entry }) {
  if (entry.kind === "note") {
    const readers = entry.text && shownTo(noteOf(entry));
    return html`<span class="log-headline">${entry.text ? html`<${NoteText} title=${actionOf(entry).title} text=${entry.text} />` : "An erased note"}</span>
      ${readers && html`<span class="tag">Shown to <bdi>${readers}</bdi></span>`}
      ${entry.text && isPinned(entry) && html`<span class="tag">Pinned</span>`} ${entry.text && isOnScreen(entry) && html`<span class="tag">On the screen</span>`}`;
  }
  const outcome = entry.kind === "amend" ? { headline: amendmentInWords(entry) } : outcomeOf(entry);
  return html`<span class="log-headline"><${Headline} outcome=${outcome} /></span><${Outdated} of=${entry} />`;
}

/** Whoever acts in an entry, or else the first whom it changes. @param {Entry} entry @returns {string | undefined} */
function subjectOf(entry) {
  const { hands, effects } = outcomeOf(entry);
  if (hands.length) return hands.find(({ character }) => character)?.character ?? undefined;
  return actionOf(entry).character ?? effects.find(({ path }) => path?.[0] === "characters")?.path[1];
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

  const aside = isCorrection(entry) || isContinued(entry);
  const onTap = (/** @type {TappedCard} */ tapped) => setOpened({ name: "amend", tapped });
  function erase() {
    close();
    act({ kind: "erase", target: entry.id });
  }
  function undo() {
    close();
    act({ kind: "undo", target: entry.id });
  }

  return html`<li class="log-entry ${aside ? "aside" : ""} ${entry.undone ? "undone" : ""}" data-seq=${entry.seq}
    style=${{ "--who": knownColour(subjectOf(entry)) }}>
    <button type="button" class="log-line" onClick=${() => setOpened({ name: "details" })}>
      <span class="grow"><${Summary} entry=${entry} /> <${Byline} entry=${entry} /><${Marks} entry=${entry} /></span>
      <${Icon} name="more" />
    </button>
    ${!aside && !entry.undone && html`<${PlayedHands} outcome=${outcomeOf(entry)} small entry=${entry} onTap=${onTap} />`}
    <${OpenQuestions} entry=${entry} />
    ${entry.kind === "amend" && !entry.undone && html`<${StraysSince} amendment=${entry} />`}
    ${opened?.name === "details" && html`<${Details} entry=${entry} onOpen=${setOpened} />`}
    ${opened?.name === "amend" && html`<${AmendDialog} entry=${entry} tapped=${opened.tapped} onClose=${close} />`}
    ${opened?.name === "note" && html`<${NoteDialog} about=${entry} onClose=${close} />`}
    ${opened?.name === "show" && html`<${ShowDialog} note=${noteOf(entry)} onClose=${close} />`}
    ${
      opened?.name === "erase" &&
      html`<${Confirm} title="Erase this note?" verb="Erase for good" onConfirm=${erase} onClose=${close}>
        <p>Its words are removed from the table, wherever it was shown. This cannot be undone.</p>
      <//>`
    }
    ${
      opened?.name === "undo" &&
      html`<${Confirm} title="Undo this?" verb="Undo" onConfirm=${undo} onClose=${close}>
        <p><${Words} text=${opened.warning} /></p>
      <//>`
    }
  </li>`;
}

/** A correction may make a card impossible in its entry or a later one, whose question is then far down the log.
 * @param {{amendment: Entry}} props */
function StraysSince({ amendment: { position, seq } }) {
  const stray = state().strays.find((each) => each.seq >= position && each.seq < seq && mayUseDeck(each.deck));
  return stray ? html`<p class="notice">Entry ${stray.seq} has a card that the record puts elsewhere.</p>` : null;
}

/** What to know before undoing an entry: whom it made, or which later one built on it. @param {Entry} entry */
async function warningFor(entry) {
  if (isCorrection(entry)) return undefined;
  const sheets = outcomeOf(entry).effects.filter(({ path }) => path?.length === 2 && path[0] === "characters");
  const made = sheets.flatMap(({ path, value }) => (value && state().characters[path[1]]?.name) ?? []);
  if (made.length) return `That takes ${listed(made)} off the table. Redo brings everything back.`;
  // With no server there is no preview, and the undo's own entry tells of it later.
  return (await preview({ kind: "undo", target: entry.id }).catch(() => null))?.instructions[0];
}

/** An entry, the later ones of its contest and their corrections, which all count its cards. In the order to undo them.
 * @param {Entry} entry */
function withLaterSteps(entry) {
  const last = isCorrection(entry) ? entry : lastInContest(entry);
  const later = sameContest(entry).filter(({ seq }) => seq > entry.seq && seq <= last.seq);
  const amendments = standingEntries().filter(
    ({ kind, position }) => kind === "amend" && later.some(({ seq }) => seq === position),
  );
  return [entry, ...later, ...amendments].reverse();
}

/** @param {{entry: Entry, onOpen: (opened: Opened) => void}} props */
function Details({ entry, onOpen }) {
  const outcome = outcomeOf(entry);
  const mine = mayUndo(entry);
  const erased = entry.kind === "note" && !entry.text;

  /** @param {string} kind @param {string | null} target */
  const sender = (kind, target) => () => {
    onOpen(null);
    act({ kind, target });
  };
  const steps = withLaterSteps(entry);
  // A later amendment holds this one's changes too, so undoing this would change nothing.
  const builtOn =
    entry.kind === "amend" &&
    standingEntries().some(
      ({ kind, position, seq }) => kind === "amend" && position === entry.position && seq > entry.seq,
    );
  async function undo() {
    onOpen(null);
    const warning = await warningFor(entry);
    if (warning) return onOpen({ name: "undo", warning });
    for (const { id } of steps) {
      if (!(await act({ kind: "undo", target: id }))) return;
    }
  }
  /** @param {NonNullable<Opened>["name"]} name */
  const opener = (name) => () => onOpen({ name });

  const placings = entry.text && !entry.undone ? offersFor(noteOf(entry), opener("show")) : [];
  const offers = [
    ...placings.map((offer) => ({ ...offer, when: true })),
    {
      when: steps.every(mayUndo) && !entry.undone && entry.kind !== "erase" && !builtOn,
      icon: "undo",
      name: "Undo this",
      run: undo,
    },
    { when: mayRedo(entry), icon: "redo", name: "Redo this", run: sender("undo", entry.undone_by) },
    { when: mayAmend(entry) && !erased, icon: "edit", name: "Correct", run: opener("amend") },
    { when: !isCorrection(entry), icon: "note", name: "Add a note", run: opener("note") },
    {
      when: isGm() && entry.audience && !entry.undone && !isCorrection(entry),
      icon: "eye",
      name: "Reveal to all",
      run: sender("reveal", entry.id),
    },
    { when: mine && entry.kind === "note" && !erased, icon: "trash", name: "Erase", run: opener("erase") },
  ];

  return html`<${Dialog} title="Entry ${entry.seq}" onClose=${() => onOpen(null)}>
    <div><${Summary} entry=${entry} /><${Byline} entry=${entry} /><${Marks} entry=${entry} /></div>
    <${PlayedHands} outcome=${outcome} small />
    <${Working} outcome=${outcome} />
    ${builtOn && html`<p class="muted">A later change builds on this one. To take it back, correct entry ${entry.position}.</p>`}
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
    <div class="button-grid">
      ${offers
        .filter(({ when }) => when)
        .map(
          ({ icon, name, run }) => html`<button type="button" onClick=${run}><${Icon} name=${icon} />${name}</button>`,
        )}
    </div>
  <//>`;
}
