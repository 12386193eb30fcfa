/** The shared screen: the last result large, whose turn it is, the characters and the decks. It knows no secrets. */
import { NoteText, Words } from "../cards/card.js";
import { figure, Icon, Meter } from "../controls/index.js";
import { game } from "../game.js";
import { html, useEffect, useState } from "../lib.js";
import { isCorrection, latestEntry, leftOpen, outcomeOf } from "../results/entry.js";
import { Headline, Marks, Outdated, PlayedHands, Working } from "../results/result.js";
import { go, route } from "../router.js";
import { stored } from "../stored.js";
import { entries, state } from "../sync/index.js";
import { ConnectionStatus } from "./connection-status.js";

/** @import { Entry, Fields, Fighter } from "../types.js" */

const LINES_BELOW = 3;

export function SharedScreen() {
  const { id, name, contests } = state();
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
    <main>
      <div class="stack">
        <section class="result-paper stack" aria-label="Result" aria-live="polite">
          ${shown ? html`<${Result} key=${shown.seq} entry=${shown} />` : html`<h2 class="headline muted">Waiting for the first draw</h2>`}
        </section>
        <${Lately} except=${shown} />
      </div>
      <div class="stack"><${Party} /><${Decks} /></div>
    </main>
  </div>`;
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** @param {{entry: Entry}} props */
function Result({ entry }) {
  const outcome = outcomeOf(entry);
  return html`<${Marks} entry=${entry} />
    <h2 class="headline"><${Headline} outcome=${outcome} /></h2>
    <${PlayedHands} outcome=${outcome} />
    <${Working} outcome=${outcome} /><${Outdated} of=${entry} />`;
}

/** @param {{except: Entry | null}} props */
function Lately({ except }) {
  const isStepOf = (/** @type {Entry} */ entry) =>
    entry.contest && latestEntry((later) => later.contest === entry.contest) !== entry;
  const lines = entries.value
    .slice(-40)
    .filter((entry) => entry.kind !== "secret" && entry !== except && !entry.undone && entry.text !== "")
    .filter((entry) => !isCorrection(entry) && !isStepOf(entry))
    .filter((entry) => !leftOpen(entry) || (entry.contest ?? "") in state().contests)
    .slice(-LINES_BELOW)
    .reverse();
  return html`<ul class="lately bare-list" aria-label="Lately">
    ${lines.map((entry) => html`<li class="one-line"><${entry.text ? NoteText : Words} text=${entry.text ?? outcomeOf(entry).headline} /></li>`)}
  </ul>`;
}

function useTurnOrder() {
  const [order, setOrder] = useState(/** @type {Fighter[]} */ ([]));
  useEffect(() => {
    let wanted = true;
    // Out of touch, the last order stays up.
    Promise.resolve(game().screen.turnOrder?.() ?? []).then(
      (found) => wanted && setOrder(found),
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [state().seq]);
  return order;
}

/** In a fight, the fighters in their order; otherwise the party.
 * A game's first counter is its life or health, which the GM's own characters keep to themselves. */
function Party() {
  const order = useTurnOrder();
  const [counter, label] = Object.entries(game().info.counters)[0] ?? ["", ""];
  const sheets = Object.values(state().characters).filter((sheet) => counter in sheet && !sheet[game().info.npc_field]);
  const rows = order.length ? order : sheets.map((own) => ({ name: own.name, note: "", own }));
  if (!rows.length) return null;

  /** @param {Fighter & {own?: Fields}} fighter */
  function row({ name, note, isNext, isOut, own }) {
    const namesakes = sheets.filter((sheet) => sheet.name === name);
    const sheet = own ?? (namesakes.length === 1 ? namesakes[0] : null);
    const most = sheet?.[`max_${counter}`];
    return html`<li class=${isOut ? "muted" : ""} aria-current=${isNext || undefined}>
      <span class="grow"><strong><bdi>${name}</bdi></strong> <small class="muted"><${Words} text=${note} /></small></span>
      ${sheet && html`<span>${figure(sheet[counter])}</span>`}
      ${most > 0 && html`<${Meter} label=${label} value=${sheet?.[counter]} max=${most} />`}
    </li>`;
  }

  const title = order.length ? "Initiative" : label;
  return html`<section class="panel" aria-label=${title}>
    <h2 class="label row"><span class="grow">${title}</span>${order.length > 0 && label}</h2>
    <ol class="standings bare-list">${rows.map(row)}</ol>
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
        ({ name, places, unseen }) => html`<li>
          <bdi>${name}</bdi> <strong>${Math.max(0, places.draw.length - unseen)}</strong>
        </li>`,
      )}
    </ul>
  </section>`;
}
