/** What would come of some shares, as the rules answer before they are scored. */
import { Words } from "../../../cards/card.js";
import { useOnSweep } from "../../../cards/watched.js";
import { queuedKind } from "../../../contest/stage.js";
import { html, useRef } from "../../../lib.js";
import { state, trouble, useAnswer } from "../../../sync/index.js";
import { sheetOf } from "../sides.js";

/** @import { Action, Children, Entry, Fields, Json } from "../../../types.js" */

const UNREACHED = "The totals are added up once Deckhand can be reached.";

/** The rules' latest answer about a sharing, and whether it is for this very `body`. It outlasts the connection.
 * @param {string} question @param {Fields} body @returns {[Json, boolean]} */
export function useForesight(question, body) {
  const answer = useAnswer(question, body, { delay: 40, perishable: true, corrects: true });
  const asked = JSON.stringify([state().seq, body]);
  const last = useRef({ answer, asked: "" });
  if (answer) last.current = { answer, asked };
  return [last.current.answer, last.current.asked === asked];
}

/** Shares that wait to be sent leave the stage, as a hand does. @param {Entry | null} entry @param {Action} action */
export function showIfQueued(entry, action) {
  queuedKind().value = entry ? "" : action.kind;
}

/** In place of the shares, until the rules have answered. */
export function AddingUp() {
  return html`<p class="empty muted" role="status">${trouble.value ? UNREACHED : "Adding up the totals."}</p>`;
}

/** What would change. Of a veiled character only the points are known.
 * @param {{text: string} | null} lead @param {[string, number][]} hits By character. */
export function foretold(lead, hits, verb = "takes") {
  const veiled = [
    ...new Set(hits.filter(([id, points]) => points && sheetOf({ character: id })?.veiled).map(([id]) => id)),
  ];
  const sum = (/** @type {string} */ id) =>
    hits.reduce((total, [other, points]) => total + (other === id ? points : 0), 0);
  const clauses = veiled.map((id) => `${sheetOf({ character: id })?.name} ${verb} ${sum(id)}`);
  return [...clauses, lead?.text].filter(Boolean).join("; ") || "Nobody’s life changes";
}

/** What would come of it, and the button that makes it so. It stays in view.
 * @param {{text: string, isFresh: boolean, onSweep?: (() => void) | false, children?: Children}} props */
export function Foreseen({ text, isFresh, onSweep, children }) {
  useOnSweep(onSweep || null);
  return html`<div class="foreseen column">
    <p class="serif" role="status">
      ${!isFresh && trouble.value ? UNREACHED : html`<small class="label">If scored like this</small> <${Words} text=${text} />`}
    </p>
    ${children}
  </div>`;
}
