/** A slider through a session, showing the characters and decks as they stood after each entry. */
import { NoteText, Words } from "../cards/card.js";
import { PLACE_NAMES } from "../cards/codes.js";
import { Choice, figure, Icon, Meter, messageOf, Problem } from "../controls/index.js";
import { timeOf } from "../controls/times.js";
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { PlayedHands } from "../results/result.js";
import { keep } from "../router.js";
import { state, useFetched } from "../sync/index.js";
import { ownedFirst, Spread } from "./piles.js";

/** @import { Place } from "../types.js" */
/** @import { Review, Then } from "./types.js" */

/** `seq` is the entry to start at, if any. @param {{review: Review, seq: number}} props */
export function Rewind({ review: { moments, session, lines }, seq }) {
  const steps = moments.filter((moment) => moment.seq <= session.last && moment.kind !== "secret" && !moment.undone);
  const start = seq ? steps.filter((moment) => moment.seq <= seq).length : steps.length;
  const [chosen, setStep] = useState(/** @type {number} */ (history.state?.step ?? start));
  const step = Math.min(chosen, steps.length);
  const moment = steps[step - 1];
  const { answer, error } = useFetched(`/states/${moment?.seq ?? session.first}`, state().seq);
  /** @typedef {{currentTarget: HTMLInputElement}} Slid */
  const slide = (/** @type {Slid} */ event) => setStep(event.currentTarget.valueAsNumber);
  const letGo = (/** @type {Slid} */ event) => stopAt(event.currentTarget.valueAsNumber);

  /** Not for each step of a drag, since Safari limits how often the history may be written. @param {number} step */
  function stopAt(step) {
    setStep(step);
    keep({ step });
  }

  return html`<div class="panel slider">
      <button type="button" class="square" aria-label="Earlier" data-repeats disabled=${step === 0} onClick=${() => stopAt(step - 1)}>
        <${Icon} name="back" />
      </button>
      <input type="range" min="0" max=${steps.length} value=${step} onInput=${slide} onChange=${letGo} aria-label="Moment"
        aria-valuetext=${moment?.headline ?? "The beginning"} />
      <button type="button" class="square" aria-label="Later" data-repeats disabled=${step === steps.length} onClick=${() => stopAt(step + 1)}>
        <${Icon} name="next" />
      </button>
      <p class="two-lines">
        ${moment && html`<small class="muted">${timeOf(moment.at)} </small>`}
        <${moment?.kind === "note" ? NoteText : Words} text=${moment?.headline ?? "As the session began"} />
      </p>
    </div>
    <${Problem} text=${error && messageOf(error)} />
    <div class="columns even">
      <div class="stack">
        ${answer && html`<${Characters} then=${answer} lines=${lines} />`}
        ${moment?.hands.length > 0 && html`<div class="panel"><${PlayedHands} outcome=${moment} small /></div>`}
      </div>
      ${answer && html`<${Decks} then=${answer} />`}
    </div>`;
}

/** @param {{then: Then, lines: Review["lines"]}} props */
function Characters({ then, lines }) {
  const [vital, ...others] = Object.entries(game().info.counters);
  const sheets = Object.entries(then.characters);
  if (!sheets.length) return null;
  return html`<section class="panel" aria-label="Characters">
    <ul class="ruled bare-list">
      ${sheets.map(([id, sheet]) => {
        const value = sheet[vital?.[0]];
        const most = sheet[`max_${vital?.[0]}`] ?? Math.max(...(lines[id] ?? []).map((point) => point[1]), value);
        const rest = others.filter(([key]) => sheet[key]).map(([key, name]) => `${name} ${figure(sheet[key])}`);
        return html`<li key=${id}>
          <div class="row">
            <strong class="serif grow"><bdi>${sheet.name}</bdi></strong>
            ${sheet.veiled && html`<small class="muted">${sheet.veiled}</small>`}
            ${value !== undefined && html`<span><small class="muted">${vital[1]} </small><b class="serif">${figure(value)}</b></span>`}
          </div>
          ${value !== undefined && html`<${Meter} label=${vital[1]} value=${value} max=${most} />`}
          ${rest.length > 0 && html`<small class="muted">${rest.join(" · ")}</small>`}
        </li>`;
      })}
    </ul>
  </section>`;
}

/** @param {{then: Then}} props */
function Decks({ then: { decks } }) {
  const [picked, setPicked] = useState("");
  const ids = ownedFirst(decks).map(([key]) => key);
  const id = ids.includes(picked) ? picked : ids[0];
  if (!id) return null;
  const options = ids.map((value) => ({ value, name: decks[value].name }));
  return html`<section class="panel stack" aria-label="Decks">
    ${
      ids.length > 1
        ? html`<${Choice} label="Deck" hideLabel chips options=${options} value=${id} onChange=${setPicked} />`
        : html`<h3><bdi>${decks[id].name}</bdi></h3>`
    }
    ${Object.entries(PLACE_NAMES).map(
      ([place, name]) => html`<${Spread} name=${name} cards=${decks[id].places[/** @type {Place} */ (place)]} />`,
    )}
  </section>`;
}
