/** A game of prompts: draw, read and write. */
import { Words } from "../../../cards/card.js";
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { HandHead } from "../../../cards/hand-row.js";
import { ContestPad } from "../../../contest/pad.js";
import { Dialog, Form, Icon, Refusal, TextField, useSender, useWide } from "../../../controls/index.js";
import { pileCounts } from "../../../decks/counts.js";
import { html, useLayoutEffect, useState } from "../../../lib.js";
import { EditPrompts } from "../../../on-demand.js";
import { actionOf, isOwn, latestEntry, mayAmend, outcomeOf } from "../../../results/entry.js";
import { AmendDialog, OpenQuestions } from "../../../results/result.js";
import { draft, entries, isGm, queued, state } from "../../../sync/index.js";
import { DeckPad, deckOf, ownCharacter, parts } from "../table.js";
import { Fan } from "./company.js";
import { Pages } from "./journal-pages.js";
import { Layout } from "./layout.js";
import { Prompts } from "./prompts.js";

/** @import { Action, Entry } from "../../../types.js" */

/** The last days that were passed over. Undoing a later one must not bring them up again. */
const closed = () => draft("days-closed", /** @type {string[]} */ ([]));

export function Journal() {
  const deck = deckOf(parts().prompts);
  if (!deck) return html`<p class="empty">This table has no shared deck. Add one under Decks.</p>`;
  const waiting = queued.value.findLast(({ kind }) => kind === "day");
  const entry = waiting ? null : latestEntry((each) => each.kind === "day" && isOwn(each));
  const day = waiting ?? entry?.action;
  const isOnIt = (/** @type {Action} */ action) => action.kind === "note" && action.about === day?.id;
  const isWritten =
    closed().value.includes(day?.id) || queued.value.some(isOnIt) || latestEntry(({ action }) => isOnIt(action));
  return html`<${Layout} felt=${html`<${Pages} />`}>
    ${day && !isWritten ? html`<${Writing} key=${day.id} day=${day} entry=${entry} />` : html`<${Draw} deck=${deck} />`}
  <//>`;
}

/** @param {{deck: string}} props */
function Draw({ deck }) {
  const [reading, setReading] = useState(false);
  const wide = useWide();
  const { decks, characters } = state();
  const character = ownCharacter();
  const name = characters[character ?? ""]?.name ?? "Today";
  // Some read the prompts from their book, so after the first day the offer is left to Decks.
  const offersPrompts = isGm() && !decks[deck].prompt_count && !latestEntry(({ kind }) => kind === "day");
  const head = html`<${HandHead} name=${name} detail="${pileCounts(decks[deck]).toDraw} to draw" />`;
  return html`<${ContestPad} hands=${[{ name, head, deck, expected: null }]} held=${draft("day-cards", NO_CARDS)} pad=${DeckPad}
      actionFor=${(/** @type {string[][]} */ [cards]) => ({ kind: "day", contest: undefined, deck, character, cards })}>
      <div class="row">
        ${offersPrompts ? html`<${EditPrompts} deck=${deck} class="primary grow" />` : html`<${SetAside} deck=${deck} />`}
        ${!wide && html`<button type="button" aria-label="Read the journal" onClick=${() => setReading(true)}><${Icon} name="log" />Read</button>`}
      </div>
    <//>
    ${reading && html`<${Dialog} title="Journal" onClose=${() => setReading(false)} tall><${Pages} /><//>`}`;
}

/** @param {{deck: string}} props */
function SetAside({ deck }) {
  /** @type {string[]} */
  const counts = parts().prompts.set_aside;
  const { places } = state().decks[deck];
  const aside = places.stored.filter((card) => counts.includes(card));
  const all = Object.values(places)
    .flat()
    .filter((card) => counts.includes(card)).length;
  if (!all) return html`<span class="grow"></span>`;
  return html`<div class="set-aside grow" role="img" aria-label="Set aside: ${aside.length} of ${all}">
    <${Fan} cards=${aside} blanks=${Math.min(4, all - aside.length)} blank="slot" />
    <small class="muted">${aside.length} of ${all}</small>
  </div>`;
}

/** With no `entry`, the draw is only queued. @param {{day: Action, entry: Entry | null}} props */
function Writing({ day, entry }) {
  const [correcting, setCorrecting] = useState(false);
  const typed = draft("writing", "");
  // Undo gives the writing back, to be changed.
  const [undone, setUndone] = useState(() => {
    const note = entries.value.findLast((each) => each.kind === "note" && each.action.about === day.id);
    return note ? actionOf(note).text : "";
  });
  const text = typed.value || undone;
  const { result, instructions } = entry ? outcomeOf(entry) : { result: null, instructions: [] };
  const prompts = result?.prompts ?? day.cards.map((/** @type {string} */ card) => ({ card, texts: [] }));
  const isAway = !entry && state().decks[day.deck]?.prompt_count;

  /** @param {string} next */
  function type(next) {
    typed.value = next;
    setUndone("");
  }

  function passOver() {
    type("");
    closed().value = [...closed().value.slice(-20), day.id];
  }

  // The pad may have been scrolled, and the first prompt is at the top.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const sender = useSender(() => type(""));
  const save = () => (text.trim() ? sender.send({ kind: "note", about: day.id, text: text.trim() }) : passOver());

  return html`<${Form} onSubmit=${save} class="writing stack">
      <section class="result-paper stack" aria-label="Today’s cards" tabindex="-1" data-takes-focus>
        <${Prompts} prompts=${prompts} />
        ${isAway && html`<p class="muted">The prompts are on the server, and come when it can be reached.</p>`}
        ${instructions.length > 0 && html`<p class="notice"><${Words} text=${instructions.join(" ")} /></p>`}
        ${entry && html`<${OpenQuestions} entry=${entry} />`}
      </section>
      <${TextField} label="Write" rows=${5} value=${text} onChange=${type} maxlength="20000" />
      <${Refusal} sender=${sender} />
      <div class="result-actions row fill">
        ${entry && mayAmend(entry) && html`<button type="button" onClick=${() => setCorrecting(true)}><${Icon} name="edit" />Correct</button>`}
        <button class="large ${text.trim() ? "primary" : ""}" disabled=${sender.busy}>${text.trim() ? "Save the day" : "Write nothing"}</button>
      </div>
    <//>
    ${correcting && entry && html`<${AmendDialog} entry=${entry} onClose=${() => setCorrecting(false)} />`}`;
}
