/** The shared screen: the last result large, whose turn it is, the characters and the decks. It knows no secrets. */
import { NoteText, Words } from "../cards/card.js";
import { Counters } from "../characters/counters.js";
import { namesAwaited } from "../contest/calls.js";
import { Icon } from "../controls/index.js";
import { pileCounts } from "../decks/counts.js";
import { asFighter, Camps, Token } from "../fight/camps.js";
import { Order } from "../fight/order.js";
import { lifeCounter } from "../game.js";
import { html } from "../lib.js";
import { isOnScreen, onceEach, useNotesAtHand } from "../notes/at-hand.js";
import { actionOf, isCorrection, latestEntry, leftOpen, outcomeOf } from "../results/entry.js";
import { Marks, Outdated, PlayedHands, ResultHead, Working } from "../results/result.js";
import { go, route } from "../router.js";
import { stored } from "../stored.js";
import { entries, state } from "../sync/index.js";
import { ConnectionStatus } from "./connection-status.js";

/** @import { Note } from "../notes/at-hand.js" */
/** @import { Entry } from "../types.js" */

const LINES_BELOW = 3;
// How many characters fill a screen at the usual size of text.
const ROOM_FOR_TEXT = 900;

export function SharedScreen() {
  const { id, name, contests, table } = state();
  const hasCounters = Object.keys(table.counters ?? {}).length > 0;
  const notes = useNotesAtHand();
  // A finished draw, a call that is still open, or the news that one was called off.
  const shown = latestEntry((entry) => {
    if (isCorrection(entry)) return false;
    return leftOpen(entry)
      ? (entry.contest ?? "") in contests
      : outcomeOf(entry).hands.length || entry.kind === "abandon";
  });
  const [seatPath, seatLabel] =
    route.value[2] === "display"
      ? [id, "Back to my seat"]
      : [`join/${stored(`code:${id}`, "").value}`, "Join as a player"];

  return html`<div class="display">
    <header class="bar on-felt">
      <button type="button" class="quiet square" aria-label="All tables" onClick=${() => go("/")}>
        <${Icon} name="home" />
      </button>
      <h1 class="one-line" dir="auto">${name}</h1>
      <${ConnectionStatus} />
      <a class="button quiet" href="/t/${seatPath}">${seatLabel}</a>
      ${document.fullscreenEnabled && html`<button type="button" class="quiet" onClick=${toggleFullScreen}>Full screen</button>`}
    </header>
    <main class=${state().fight ? "fighting" : ""}>
      <div class="stack">
        <${Handout} note=${notes.find(isOnScreen)} />
        <section class="result-paper stack" aria-label="Result" aria-live="polite">
          ${shown ? html`<${Result} key=${shown.seq} entry=${shown} />` : html`<h2 class="headline muted">Waiting for the first draw</h2>`}
        </section>
        <${Lately} except=${shown} />
      </div>
      <div class="stack"><${Party} />${hasCounters && html`<div class="panel"><${Counters} /></div>`}<${Decks} /><${Pinned} notes=${onceEach(notes).filter((note) => !isOnScreen(note))} /></div>
    </main>
  </div>`;
}

/** A short note is set larger. @param {{note?: Note}} props */
function Handout({ note }) {
  if (!note) return null;
  const size = Math.max(1, Math.min(2.2, Math.sqrt(ROOM_FOR_TEXT / note.text.length)));
  return html`<article class="handout result-paper stack" aria-label="Note" style=${{ "--size": size }}>
    ${note.title && html`<h2 class="headline" dir="auto">${note.title}</h2>`}<${NoteText} text=${note.text} />
  </article>`;
}

/** @param {{notes: Note[]}} props */
function Pinned({ notes }) {
  if (!notes.length) return null;
  return html`<ul class="pinned-notes bare-list" aria-label="Pinned notes">
    ${notes.map(({ title, text }) => html`<li class="panel"><${NoteText} title=${title} text=${text} /></li>`)}
  </ul>`;
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** @param {{entry: Entry}} props */
function Result({ entry }) {
  const outcome = outcomeOf(entry);
  // What a veiled character has to draw is not told.
  const awaited = !outcome.instructions?.length && leftOpen(entry) && namesAwaited(entry.contest ?? "");
  return html`<${Marks} entry=${entry} />
    <${ResultHead} outcome=${outcome} />
    <${PlayedHands} outcome=${outcome} />
    <${Working} outcome=${awaited ? { ...outcome, instructions: [`Waiting for ${awaited}.`] } : outcome} /><${Outdated} of=${entry} />`;
}

/** @param {{except: Entry | null}} props */
function Lately({ except }) {
  const isStepOf = (/** @type {Entry} */ entry) =>
    entry.contest && latestEntry((later) => later.contest === entry.contest) !== entry;
  const lines = entries.value
    .slice(-40)
    .filter((entry) => entry.kind !== "secret" && entry !== except && !entry.undone && entry.text !== "")
    .filter((entry) => !isCorrection(entry) && !isStepOf(entry) && entry.kind !== "pin" && !isOnScreen(entry))
    .filter((entry) => !leftOpen(entry) || (entry.contest ?? "") in state().contests)
    .slice(-LINES_BELOW)
    .reverse();
  return html`<ul class="lately bare-list" aria-label="Lately">
    ${lines.map((entry) => html`<li class="one-line"><${entry.text ? NoteText : Words} text=${actionOf(entry).title ?? entry.text ?? outcomeOf(entry).headline} /></li>`)}
  </ul>`;
}

/** The fight, or else the party and the standing characters whose sheets are hidden. */
function Party() {
  const { fight, drawers, characters } = state();
  if (fight) {
    return html`<section class="panel" aria-label="Fight"><h2 class="label">Round ${fight.round}</h2><${fight.order.length ? Order : Camps} /></section>`;
  }
  const { key: counter, label } = lifeCounter();
  const party = drawers.filter(({ character, npc }) => character && !npc && counter in characters[character]);
  party.push(...drawers.filter(({ character, condition }) => character && characters[character].veiled && !condition));
  if (!party.length) return null;
  return html`<section class="panel camp" aria-label=${label}>
    <h2 class="label">${label}</h2>
    <ul class="bare-list">
      ${party.map((each) => html`<li><${Token} fighter=${asFighter(each)} /></li>`)}
    </ul>
  </section>`;
}

function Decks() {
  const all = Object.values(state().decks);
  // Where characters have their own decks, a spare one is of no interest until it is drawn from.
  const decks = all.filter(({ owner, places }) => owner || places.discard.length || !all.some((deck) => deck.owner));
  if (!decks.length) return null;
  return html`<section class="panel piles-left" aria-label="Decks">
    <h2 class="label">Cards left to draw</h2>
    <ul class="bare-list">
      ${decks.map(
        (deck) => html`<li>
          <bdi>${deck.name}</bdi> <strong>${pileCounts(deck).toDraw}</strong>
        </li>`,
      )}
    </ul>
  </section>`;
}
