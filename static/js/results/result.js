/** A result in words, with its arithmetic and what the hands must do. */
import { findHands } from "../cards/action-hands.js";
import { CardRow, NoteText, Words } from "../cards/card.js";
import { piecesOf } from "../cards/codes.js";
import { Badge, Spot } from "../characters/colours.js";
import { figure, Icon, Meter, QUEUED, signed } from "../controls/index.js";
import { game, lifeCounter } from "../game.js";
import { lazy } from "../lazy.js";
import { html, useEffect, useRef, useState } from "../lib.js";
import { entries, isGm, state, unsent } from "../sync/index.js";
import { actionOf, mayAmend, mayAmendHand, outcomeOf } from "./entry.js";

/** @import { Children, Entry, Outcome, PlayedHand, TappedCard } from "../types.js" */

export const AmendDialog = lazy(() => import("./amend.js"), "AmendDialog");
export const NoteDialog = lazy(() => import("./note.js"), "NoteDialog");
export const HelpDialog = lazy(() => import("./help.js"), "HelpDialog");
const Questions = lazy(() => import("./open-questions.js"), "Questions");
const UnseenChange = lazy(() => import("./unseen-change.js"), "UnseenChange");

/**
 * A null `entry` is an action that is only queued. `children` are the game's follow-ups, and `actions` its
 * buttons for going on, such as Again.
 * @param {{entry: Entry | null, actions?: Children, children?: Children}} props
 */
export function ResultPanel({ entry, actions, children }) {
  const [dialog, setDialog] = useState(/** @type {{name: string, tapped?: TappedCard} | null} */ (null));
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const close = () => setDialog(null);

  useEffect(() => {
    // Safari gives a tapped key no focus to pass on, and it is the focus that reads the result aloud.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "nearest" });
  }, [entry?.seq]);

  if (!entry) {
    return html`<section class="result stack" aria-label="Result" key="queued">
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

  return html`<section class="result stack" aria-label="Result">
    <div class="result-paper stack ${entry.undone ? "undone" : ""} ${outcome.hands?.length ? "with-hands" : ""}" key=${entry.seq}>
      <${Marks} entry=${entry} />
      <${ResultHead} outcome=${outcome} heading=${heading} />
      <${PlayedHands} outcome=${outcome} entry=${entry} onTap=${onTap} />
      <${OpenQuestions} entry=${entry} />
      ${entry.audience && isGm() && html`<${UnseenChange} entry=${entry} />`}
      <${Working} outcome=${outcome} />
      <${Outdated} of=${entry} /><${NotesAbout} entry=${entry} />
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

/** What changed comes first, then how. `heading` is a ref for the part that takes the focus.
 * @param {{outcome: Outcome, heading?: {current: HTMLElement | null}}} props */
export function ResultHead({ outcome, heading }) {
  const { lead } = outcome;
  const focus = heading && { tabindex: "-1", "data-takes-focus": true, ref: heading };
  const headline = html`<${Headline} outcome=${outcome} />`;
  if (!lead) return html`<h2 class="headline" ...${focus}>${headline}</h2>`;
  return html`<h2 class="lead" ...${focus}><${Words} text=${lead.text} /></h2>
    <ul class="changes bare-list" aria-label="What changed">${lead.changes.map((change) => html`<${LifeChange} ...${change} />`)}</ul>
    <p class="headline serif">${headline}</p>`;
}

/** @param {import("../types.js").Api["LifeChange"]} change */
function LifeChange({ character, name, was, now, most, out }) {
  const { characters, drawers, fight } = state();
  const camp = fight?.fighters.find(({ key }) => key === character)?.camp;
  const foe = camp ? camp === "foes" : drawers.some((each) => each.character === character && each.npc);
  const difference = now !== null && was !== null && now - was;
  const { label } = lifeCounter();
  return html`<li class=${out ? "out" : ""}>
    <${Badge} id=${character} name=${name} foe=${foe} />
    <span class="grow">
      <strong class="one-line"><bdi>${name}</bdi></strong>
      ${out || now === null ? html`<small>${out ?? characters[character]?.veiled}</small>` : most ? html`<${Meter} label=${label} value=${now} max=${most} />` : figure(now)}
    </span>
    ${difference ? html`<b class=${difference > 0 ? "gain" : "loss"}>${signed(difference)}</b>` : null}
  </li>`;
}

const LONG_HEADLINE = 110;

/** A sentence to a line. What happened is bold, and its figures are smaller.
 * @param {{outcome: Pick<Outcome, "headline" | "sentences">}} props */
export function Headline({ outcome: { headline, sentences } }) {
  const lines = sentences?.length ? sentences : [[{ text: headline, kind: "news" }]];
  return html`${lines.map(
    (parts, index) => html`<span class="sentence ${headline.length > LONG_HEADLINE ? "long" : ""}">
      ${parts.map(({ text, kind }) => html`<${kind === "news" ? Words : Figures} text=${text} />`)}
      ${index < lines.length - 1 && ". "}
    </span>`,
  )}`;
}

/** Figures stay on one line where they fit, and a colon before them stays with the words before it. @param {{text: string}} props */
function Figures({ text }) {
  const gap = text.indexOf(" ") + 1;
  return html`<span class="because">${text.slice(0, gap)}<span class="together"><${Words} text=${text.slice(gap)} /></span></span>`;
}

/** For an entry or a moment that release 0.1.0 stored with its totals in its words. @param {{of: {outdated?: boolean}}} props */
export function Outdated({ of }) {
  return of.outdated ? html`<small class="byline">Its totals were written before a later correction.</small>` : null;
}

/** Whether an entry is provisional, secret, corrected or undone. @param {{entry: Entry}} props */
export function Marks({ entry }) {
  const { overrule, ruling } = actionOf(entry);
  const marks = [
    entry.provisional && "Provisional",
    entry.audience ? "Secret" : entry.backstage && "GM only",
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
  const { isTie, failureWord } = game().screen;
  const failure = () =>
    isTie?.(outcome) ? "ties" : html`<${Icon} name="close" />${failureWord?.(outcome) ?? "fails"}`;
  const fallen = new Map(outcome.lead?.changes.map(({ character, out }) => [character, out]));
  const rows = inRows(outcome.hands);
  return html`<div class="played-hands ${rows.length > 3 ? "many" : ""}">
    ${rows.map((hands) => {
      const [hand] = hands;
      const isOwn = entry && mayAmend(entry) && mayAmendHand(entry, hand);
      const out = fallen.get(hand.character ?? "");
      const cardRows = hands.map(piecesOf).map(
        (cards) => html`<${CardRow} cards=${cards} small=${small}
          onTap=${isOwn ? (/** @type {number} */ index) => onTap?.({ name: hand.name, cards, index }) : undefined} />`,
      );
      return html`<div class="played-hand row">
        <span class="played-name column">
          <strong><${Spot} id=${hand.character} /><bdi>${hand.name}</bdi></strong>
          ${out && html`<span class="verdict bad">${out.toLowerCase()}</span>`}
          ${!out && hand.success === true && html`<span class="verdict good"><${Icon} name="check" />succeeds</span>`}
          ${!out && hand.success === false && html`<span class="verdict">${failure()}</span>`}
          ${hand.highlight && html`<span class="tag"><${Words} text=${hand.highlight} /></span>`}
        </span>
        ${hands.length > 1 ? html`<span class="several-hands row">${cardRows}</span>` : cardRows}
      </div>`;
    })}
  </div>`;
}

/** A character's hands in a row share one name, unless they have a verdict or a highlight of their own.
 * @param {PlayedHand[]} hands */
function inRows(hands) {
  const isPlain = (/** @type {PlayedHand} */ hand) =>
    hand.character && typeof hand.success !== "boolean" && !hand.highlight;
  /** @type {PlayedHand[][]} */
  const rows = [];
  for (const hand of hands) {
    const last = rows.at(-1);
    const isAlike = last?.[0].character === hand.character && last?.[0].name === hand.name;
    if (last && isAlike && isPlain(last[0]) && isPlain(hand)) last.push(hand);
    else rows.push([hand]);
  }
  return rows;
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
  return html`${notes.map((note) => html`<${NoteText} title=${actionOf(note).title} text=${note.text} />`)}`;
}

/** Stray cards and a hand that arrived after a shuffle, for whoever can settle them. @param {{entry: Entry}} props */
export function OpenQuestions({ entry }) {
  if (!mayAmend(entry)) return null;
  const strays = state().strays.filter(({ seq }) => seq === entry.seq);
  if (!strays.length && !outcomeOf(entry).late?.length) return null;
  return html`<${Questions} entry=${entry} strays=${strays} />`;
}
