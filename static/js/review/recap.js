/** A session in short: its story, its rare draws, how everyone came out, and their luck. */
import { CardRow, Words } from "../cards/card.js";
import { counted, piecesOf } from "../cards/codes.js";
import { Spot } from "../characters/colours.js";
import { listed } from "../contest/calls.js";
import { figure, Icon } from "../controls/index.js";
import { timeOf } from "../controls/times.js";
import { html } from "../lib.js";
import { reviewUrl } from "./links.js";

/** @import { Change, Fortune, Luck, Point, Review, Session } from "./types.js" */

/** @param {{review: Review}} props */
export function Recap({ review }) {
  const { recap, session } = review;
  if (!review.moments.length) {
    return html`<div class="empty"><p>Nothing has happened in this session yet. Its story will gather here.</p></div>`;
  }
  const span = recap.began && recap.ended && [...new Set([recap.began, recap.ended].map(timeOf))].join(" to ");
  const byline = [listed(recap.players), counted(recap.draws, "draw"), span];
  return html`<div class="columns even">
    <div class="stack">
      <section class="panel stack" aria-labelledby="story">
        <div>
          <h3 id="story">The story</h3>
          <p class="muted"><${Words} text=${byline.filter(Boolean).join(" · ")} /></p>
        </div>
        <${Story} points=${recap.turning_points} session=${session} />
        ${
          !recap.turning_points.some(({ starred }) => starred) &&
          html`<p class="muted">Star the moments that you want to remember in the timeline, and they are told here.</p>`
        }
      </section>
      <${RareDraws} review=${review} />
    </div>
    <div class="stack">
      ${
        recap.fortunes.length > 0 &&
        html`<section class="panel" aria-labelledby="fortunes">
          <h3 id="fortunes">Before and after</h3>
          <ul class="ruled bare-list">${recap.fortunes.map((fortune) => html`<${OneFortune} fortune=${fortune} />`)}</ul>
        </section>`
      }
      <${LuckPanel} review=${review} />
    </div>
  </div>`;
}

/** Turning points under their scenes, each a link into the timeline. @param {{points: Point[], session: Session}} props */
export function Story({ points, session }) {
  return html`<div class="story">
    ${points.map(
      (point, index) => html`
        ${point.scene && point.scene !== points[index - 1]?.scene && html`<h4 class="divider serif"><bdi>${point.scene}</bdi></h4>`}
        <a class="point ${point.starred ? "starred" : ""}" href=${reviewUrl(session.number, "timeline", point.seq)}>
          ${point.starred ? html`<${Icon} name="star" /><span class="sr-only">Starred: </span>` : html`<span class="pip"></span>`}
          <span><${Words} text=${point.text} /> ${point.has_secret && html`<span class="tag">Secret</span>`}</span>
        </a>`,
    )}
  </div>`;
}

/** @param {{review: Review}} props */
function RareDraws({ review: { recap, session, moments } }) {
  const shot = recap.long_shot;
  if (!shot && !recap.rarities.length) return null;
  const winning = moments.find(({ seq }) => seq === shot?.seq)?.hands.find(({ success }) => success);
  return html`<section class="panel" aria-labelledby="rare">
    <h3 id="rare">Rare draws</h3>
    <ul class="ruled bare-list">
      ${
        shot &&
        html`<li><a class="rarity column" href=${reviewUrl(session.number, "timeline", shot.seq)}>
          <span class="label">Longest shot</span>
          <span><${Words} text=${shot.text} /></span>
          ${winning && html`<${CardRow} cards=${piecesOf(winning)} small />`}
        </a></li>`
      }
      ${recap.rarities.map(
        ({
          name,
          who,
          seqs,
        }) => html`<li><a class="rarity column" href=${reviewUrl(session.number, "timeline", seqs[0])}>
          <span class="label"><${Words} text=${name} /></span><span><${Words} text=${who} /></span>
        </a></li>`,
      )}
    </ul>
  </section>`;
}

/** @param {{change: Change}} props */
function Figures({ change: { before, after } }) {
  if (before === after) return figure(after);
  return html`<span class="muted">${figure(before)} <span aria-hidden="true">→</span><span class="sr-only">to</span></span>
    ${" "}${figure(after)}`;
}

/** @param {{fortune: Fortune}} props */
function OneFortune({ fortune: { character, name, vital, counters, news, skills } }) {
  const wins = skills.reduce((sum, { successes }) => sum + successes, 0);
  const tries = skills.reduce((sum, tally) => sum + tally.tries, 0);
  const rest = [
    tries > 0 && `succeeded in ${wins} of ${counted(tries, "draw")}`,
    ...news,
    ...counters.map((change) => `${change.name} ${figure(change.before)}\u00a0→\u00a0${figure(change.after)}`),
  ];
  return html`<li>
    <div class="row">
      <strong class="serif grow"><${Spot} id=${character} /><bdi>${name}</bdi></strong>
      ${vital && html`<span><small class="muted">${vital.name} </small><b class="serif"><${Figures} change=${vital} /></b></span>`}
    </div>
    <p class="muted"><${Words} text=${rest.filter(Boolean).join(" · ")} /></p>
  </li>`;
}

/** @param {{review: Review}} props */
function LuckPanel({ review: { luck, lacking } }) {
  if (!luck.length && !lacking) return null;
  return html`<section class="panel" aria-labelledby="luck" aria-busy=${lacking > 0}>
    <h3 id="luck">Luck</h3>
    <p class="muted">Successes, against what the odds before each draw expected.</p>
    ${
      lacking
        ? html`<p class="muted" role="status">Working out the odds: ${counted(lacking, "draw")} to go…</p>`
        : html`<ul class="ruled bare-list">${luck.map((each) => html`<${OneLuck} luck=${each} />`)}</ul>`
    }
  </section>`;
}

/** @param {{luck: Luck}} props */
function OneLuck({ luck: { character, name, tries, successes, expected, verdict } }) {
  const share = (/** @type {number} */ part) => `${(100 * part) / tries}%`;
  return html`<li>
    <div class="row">
      <strong class="serif grow"><${Spot} id=${character} /><bdi>${name}</bdi></strong>
      <span><b class="serif">${successes} of ${tries}</b><small class="muted">, expected ${expected.toFixed(1)}</small></span>
    </div>
    <div class="gauge" aria-hidden="true">
      <span style=${{ width: share(successes) }}></span><i style=${{ left: share(expected) }}></i>
    </div>
    <p class="muted">${verdict}</p>
  </li>`;
}
