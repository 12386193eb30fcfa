/** A session in pictures: life over time, results by skill, and how the characters' own decks have grown. */
import { FixedScaleAxis, Interpolation, lineChart } from "../../vendor/chartist.js";
import { nameOfColour, Spot } from "../characters/colours.js";
import { Choice, figure } from "../controls/index.js";
import { timeOf } from "../controls/times.js";
import { game, lifeCounter } from "../game.js";
import { html, useEffect, useRef, useState } from "../lib.js";
import { state, useFetched } from "../sync/index.js";

/** @import { Fortune, Growth, Review } from "./types.js" */
/** @typedef {{character: string, name: string, points: number[][]}} Line A point is a seq and a value. */

const LOOKS = 6;
// How much of a phone's axis a label needs.
const LABEL_SHARE = 0.24;

/** @param {{review: Review}} props */
export function Charts({ review }) {
  /** @type {Growth | null} */
  const growth = useFetched(`/sessions/${review.session.number}/growth`, review.session.last).answer;
  const tried = review.recap.fortunes.filter(({ skills }) => skills.length);
  // The GM's prep would crowd the chart with level lines.
  const isIdle = (/** @type {string} */ id) =>
    state().characters[id]?.[game().info.npc_field] && review.lines[id].length < 2;
  const lines = Object.fromEntries(Object.entries(review.lines).filter(([id]) => !isIdle(id)));
  const hasLife = Object.keys(lines).length > 0;
  if (!tried.length && !hasLife && !growth?.decks.length) {
    return html`<div class="empty"><p>Charts follow the characters. They appear once someone with a sheet has played.</p></div>`;
  }
  return html`<div class="columns even">
    <div class="stack">
      ${hasLife && html`<${Life} review=${{ ...review, lines }} />`}
      ${growth && growth.decks.length > 0 && html`<${DeckGrowth} growth=${growth} />`}
    </div>
    ${tried.length > 0 && html`<${Results} fortunes=${tried} />`}
  </div>`;
}

/** @param {{review: Review}} props */
function Life({ review: { lines, names, moments, session } }) {
  const name = lifeCounter().label;
  const timed = moments.filter(({ seq }) => seq <= session.last);
  const ticks = timed.map((moment) => /** @type {const} */ ([moment.seq, timeOf(moment.at)]));
  return html`<section class="panel stack" aria-labelledby="life">
    <h3 id="life">${name[0].toUpperCase()}${name.slice(1)} over the session</h3>
    <${Steps} lines=${Object.entries(lines).map(([id, points]) => ({ character: id, name: names[id], points }))} ticks=${new Map(ticks)}
      last=${session.last} fromZero />
  </section>`;
}

/** @param {{growth: Growth}} props */
function DeckGrowth({ growth: { sessions, decks } }) {
  const [measure, setMeasure] = useState(2);
  const lines = decks.map((deck) => ({ ...deck, points: deck.points.map((point) => [point[0], point[measure]]) }));
  const ticks = sessions.map((each) => /** @type {const} */ ([each.first, `Session ${each.number}`]));
  const measures = [
    { value: 2, name: "Sum of the cards" },
    { value: 1, name: "Number of cards" },
  ];
  return html`<section class="panel stack" aria-labelledby="growth">
    <h3 id="growth">How the decks grew</h3>
    <${Choice} label="Measure" hideLabel options=${measures} value=${measure} onChange=${setMeasure} />
    <${Steps} lines=${lines} ticks=${new Map(ticks)} last=${sessions[sessions.length - 1].last} />
  </section>`;
}

/** Those ticks that leave room for each other's labels. @param {Iterable<number>} ticks @param {number} low @param {number} high */
function spaced(ticks, low, high) {
  const room = (high - low) * LABEL_SHARE;
  /** @type {number[]} */
  const kept = [];
  for (const tick of ticks) {
    if (tick >= (kept.at(-1) ?? -Infinity) + room && tick <= high - room) kept.push(tick);
  }
  return kept;
}

/** Its classes. @param {Line} line @param {number} index */
function lookOf({ character }, index) {
  return `look-${index % LOOKS} who-${nameOfColour(character)}`;
}

/**
 * Lines that hold their value until it changes, told apart by dashes as well as by colour.
 * The key under them says in words where each began and ended.
 * @param {{lines: Line[], ticks: Map<number, string>, last: number, fromZero?: boolean}} props
 */
function Steps({ lines, ticks, last, fromZero = false }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  const endOf = (/** @type {Line} */ line) => line.points[line.points.length - 1][1];
  useEffect(() => {
    if (!holder.current) return;
    const series = lines.map((line, index) => ({
      className: lookOf(line, index),
      data: [...line.points, [last + 1, endOf(line)]].map(([x, y]) => ({ x, y })),
    }));
    const low = Math.min(...[...ticks.keys()].slice(0, 1), ...lines.map(({ points }) => points[0][0]));
    const chart = lineChart(
      holder.current,
      { series },
      {
        labels: "svg",
        showPoint: false,
        lineSmooth: Interpolation.step(),
        chartPadding: { top: 14, right: 6, bottom: 0, left: 0 },
        axisX: {
          type: FixedScaleAxis,
          low,
          high: last + 1,
          ticks: spaced(ticks.keys(), low, last + 1),
          labelInterpolationFnc: (seq) => ticks.get(Number(seq)),
        },
        axisY: { onlyInteger: true, offset: 34, scaleMinSpace: 30, referenceValue: fromZero ? 0 : undefined },
      },
    );
    return () => chart.destroy();
  }, [JSON.stringify(lines), lines.map(lookOf).join(), last]);

  return html`<div class="chart" ref=${holder} aria-hidden="true"></div>
    <ul class="chart-key bare-list">
      ${lines.map(
        (line, index) => html`<li>
          <svg class=${lookOf(line, index)} viewBox="0 0 30 6" aria-hidden="true"><path class="ct-line" d="M0 3h30" /></svg>
          <span><bdi>${line.name}</bdi> <small class="muted">${[...new Set([line.points[0][1], endOf(line)])].map(figure).join(" to ")}</small></span>
        </li>`,
      )}
    </ul>`;
}

/** A bar for each skill, as long as it was tried and filled as far as it succeeded. @param {{fortunes: Fortune[]}} props */
function Results({ fortunes }) {
  const most = Math.max(...fortunes.flatMap(({ skills }) => skills.map(({ tries }) => tries)));
  return html`<section class="panel" aria-labelledby="results">
    <h3 id="results">Successes by skill</h3>
    <ul class="ruled bare-list">
      ${fortunes.map(
        ({ character, name, skills }) => html`<li class="who-${nameOfColour(character)}">
          <strong class="serif"><${Spot} id=${character} /><bdi>${name}</bdi></strong>
          ${skills.map(
            ({ skill, successes, tries }) => html`<div class="tally">
              <bdi>${skill}</bdi>
              <div class="gauge" aria-hidden="true" style=${{ width: `${(100 * tries) / most}%` }}>
                <span style=${{ width: `${(100 * successes) / tries}%` }}></span>
              </div>
              <span>${successes} of ${tries}</span>
            </div>`,
          )}
        </li>`,
      )}
    </ul>
  </section>`;
}
