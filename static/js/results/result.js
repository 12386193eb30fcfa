/** A result in words, with its arithmetic and what the hands must do. */
import { findHands } from "../cards/action-hands.js";
import { CardRow, NoteText, Words } from "../cards/card.js";
import { Icon, QUEUED } from "../controls/index.js";
import { game } from "../game.js";
import { lazy } from "../lazy.js";
import { html, useEffect, useRef, useState } from "../lib.js";
import { entries, state, unsent } from "../sync/index.js";
import { actionOf, mayAmend, mayAmendHand, outcomeOf } from "./entry.js";

/** @import { Children, Entry, Outcome, TappedCard } from "../types.js" */

export const AmendDialog = lazy(() => import("./amend.js"), "AmendDialog");
export const NoteDialog = lazy(() => import("./note.js"), "NoteDialog");
export const HelpDialog = lazy(() => import("./help.js"), "HelpDialog");
const Questions = lazy(() => import("./open-questions.js"), "Questions");

/**
 * The newest entry in force that passes `test`, from any device.
 * @param {(entry: Entry) => boolean} test
 */
export function latestEntry(test) {
  return entries.value.findLast((entry) => entry.kind !== "secret" && !entry.undone && test(entry)) ?? null;
}

/**
 * A null `entry` is an action that is only queued. `children` are the game's follow-ups, and `actions` its
 * buttons for going on, such as Again. The panel follows later corrections to the entry by itself.
 * @param {{entry: Entry | null, actions?: Children, children?: Children}} props
 */
export function ResultPanel({ entry: given, actions, children }) {
  const [dialog, setDialog] = useState(/** @type {{name: string, tapped?: TappedCard} | null} */ (null));
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const entry = given && (entries.value.find(({ seq }) => seq === given.seq) ?? given);
  const close = () => setDialog(null);

  useEffect(() => {
    // Safari gives a tapped key no focus to pass on, and it is the focus that reads the result aloud.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "nearest" });
  }, [entry?.seq]);

  if (!entry) {
    return html`<section class="result" aria-label="Result" key="queued">
      <div class="result-paper stack">
        <h2 class="headline" tabindex="-1" data-takes-focus ref=${heading}>${QUEUED}</h2>
        <${KeptHands} />
        <p class="muted">This device has kept the hand. It is scored as soon as Deckhand can be reached.</p>
      </div>
      <div class="result-actions row fill">${actions}</div>
    </section>`;
  }

  const outcome = outcomeOf(entry);
  const correctable = mayAmend(entry);
  const onTap = (/** @type {TappedCard} */ tapped) => setDialog({ name: "amend", tapped });
  const opener = (/** @type {string} */ name) => () => setDialog({ name });

  return html`<section class="result" aria-label="Result">
    <div class="result-paper stack ${entry.undone ? "undone" : ""}" key=${entry.seq}>
      <${Marks} entry=${entry} />
      <h2 class="headline" tabindex="-1" data-takes-focus ref=${heading}><${Headline} text=${outcome.headline} /></h2>
      <${PlayedHands} outcome=${outcome} entry=${entry} onTap=${onTap} />
      <${OpenQuestions} entry=${entry} />
      <${Working} outcome=${outcome} />
      <${NotesAbout} entry=${entry} />
    </div>
    ${children}
    <div class="tools">
        <button type="button" class="tool" onClick=${opener("note")}><${Icon} name="note" />Note</button>
        ${
          correctable &&
          html`<button type="button" class="tool" onClick=${opener("amend")}><${Icon} name="edit" />Correct</button>`
        }
        <button type="button" class="tool" onClick=${opener("help")}><${Icon} name="help" />Rules</button>
    </div>
    ${actions && html`<div class="result-actions row fill">${actions}</div>`}
    ${dialog?.name === "amend" && html`<${AmendDialog} entry=${entry} tapped=${dialog.tapped} onClose=${close} />`}
    ${dialog?.name === "note" && html`<${NoteDialog} about=${entry} onClose=${close} />`}
    ${dialog?.name === "help" && html`<${HelpDialog} entry=${entry} onClose=${close} />`}
  </section>`;
}

/** The cards of the last action that waits to be sent. */
function KeptHands() {
  const kept = unsent.value.findLast(({ action }) => action.kind !== "note");
  const hands = findHands(kept?.action).filter(({ cards }) => cards.length);
  return html`${hands.map(({ cards }) => html`<${CardRow} cards=${cards} />`)}`;
}

const SENTENCE = /.+?(?:[\d)]\. (?=\p{Lu})|$)/gsu;
const FIGURES = /(\([^()]*\)\.?|: [a-z][^:.]*\d[^:.]*\.?)/;
const LONG_HEADLINE = 110;

/** A sentence to a line. What happened stands out, and its figures step back. @param {{text: string}} props */
export function Headline({ text }) {
  const sentences = text.match(SENTENCE) ?? [];
  return html`${sentences.map(
    (sentence) => html`<span class="sentence ${text.length > LONG_HEADLINE ? "long" : ""}">
      ${sentence.split(FIGURES).map((piece, index) => html`<${index % 2 ? Figures : Words} text=${piece} />`)}
    </span>`,
  )}`;
}

/** After a colon the figures are one piece, so that a line does not break before their last number.
 * @param {{text: string}} props */
function Figures({ text }) {
  if (!text.startsWith(": ")) return html`<span class="because"><${Words} text=${text} /></span>`;
  return html`<span class="because">: <span class="together"><${Words} text=${text.slice(2)} /></span></span>`;
}

/** Whether an entry is secret, corrected or undone. @param {{entry: Entry}} props */
export function Marks({ entry }) {
  const { overrule, ruling } = actionOf(entry);
  const marks = [
    entry.audience && "Secret",
    entry.amended && !entry.amended.follow_up && "Corrected",
    overrule && "Overruled",
    ruling && "GM's ruling",
    entry.undone && "Undone",
  ].filter(Boolean);
  return marks.length
    ? html`<span class="row">${marks.map((mark) => html`<span class="tag">${mark}</span>`)}</span>`
    : null;
}

/** Each hand of an outcome. Given its `entry`, the cards that this device may change go to `onTap`.
 * @param {{outcome: Outcome, small?: boolean, entry?: Entry, onTap?: (card: TappedCard) => void}} props */
export function PlayedHands({ outcome, small, entry, onTap }) {
  if (!outcome.hands?.length) return null;
  const failure = game().screen.failureWord?.(outcome) ?? "fails";
  return html`<div class="played-hands">
    ${outcome.hands.map((hand) => {
      const cards = [...hand.cards, ...(hand.dice ?? []).map(String)];
      const isOwn = entry && mayAmend(entry) && mayAmendHand(entry, hand);
      return html`<div class="played-hand">
        <span class="played-name">
          <strong><bdi>${hand.name}</bdi></strong>
          ${hand.success === true && html`<span class="verdict good"><${Icon} name="check" />succeeds</span>`}
          ${hand.success === false && html`<span class="verdict"><${Icon} name="close" />${failure}</span>`}
          ${hand.highlight && html`<span class="tag"><${Words} text=${hand.highlight} /></span>`}
        </span>
        <${CardRow} cards=${cards} small=${small}
          onTap=${isOwn ? (/** @type {number} */ index) => onTap?.({ cards, index }) : undefined} />
      </div>`;
    })}
  </div>`;
}

/** The arithmetic, then what the hands must do. @param {{outcome: Outcome}} props */
export function Working({ outcome: { explanation, instructions } }) {
  const item = (/** @type {string} */ line) => html`<li><span><${Words} text=${line} /></span></li>`;
  return html`
    ${explanation?.length > 0 && html`<ul class="explanation">${explanation.map(item)}</ul>`}
    ${instructions?.length > 0 && html`<ol class="instructions" aria-label="Now">${instructions.map(item)}</ol>`}
  `;
}

/** @param {{entry: Entry}} props */
function NotesAbout({ entry }) {
  const notes = entries.value.filter((note) => note.action?.about === entry.id && !note.undone && note.text);
  return html`${notes.map((note) => html`<${NoteText} text=${note.text} />`)}`;
}

/** Stray cards and a late hand, for whoever can settle them. @param {{entry: Entry}} props */
export function OpenQuestions({ entry }) {
  if (!mayAmend(entry)) return null;
  const strays = state().strays.filter(({ seq }) => seq === entry.seq);
  if (!strays.length && !outcomeOf(entry).late?.length) return null;
  return html`<${Questions} entry=${entry} strays=${strays} />`;
}
