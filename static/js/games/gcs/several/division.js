/** After the draw: who pools, and how a band divides its red, its black and its Aces. It starts from the suggestion. */
import { Words } from "../../../cards/card.js";
import { isMine, listed, mayDraw } from "../../../contest/calls.js";
import { Choice } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { CAMPS, sheetOf } from "../sides.js";
import { Band } from "./band.js";
import { AddingUp, Foreseen, foretold, useForesight } from "./foresight.js";

/** @import { Children, Fields } from "../../../types.js" */
/** @import { Division as Answer, Fighter, Offer, Share } from "../types.js" */

/**
 * @param {object} props
 * @param {Fighter[]} props.fighters
 * @param {(changes: Fighter[]) => Fields} props.about The question, given the changes made here.
 * @param {(changes: Fighter[], answer: Answer) => void} props.onDone
 * @param {boolean} [props.whole] Settle every band that this device may, as a correction must.
 * @param {boolean} [props.busy]
 * @param {Children} [props.children] Drawn over the button.
 */
export function Division({ fighters, about, onDone, whole, busy, children }) {
  const [pooled, setPooled] = useState(/** @type {Record<string, boolean>} */ ({}));
  // Under the key of the fighter in whose name they are sent.
  const [edits, setEdits] = useState(/** @type {Record<string, Record<string, Share>>} */ ({}));
  const [opened, setOpened] = useState("");

  /** @param {typeof edits} shares @returns {Fighter[]} */
  const changes = (shares) =>
    fighters.flatMap(({ key }) =>
      key in pooled || key in shares ? [{ key, pooled: pooled[key], shares: shares[key] }] : [],
    );
  const [found, isFresh] = useForesight("division", about(changes(edits)));
  if (!found) return html`<${AddingUp} />`;
  const answer = /** @type {Answer} */ (found);

  const membersOf = (/** @type {Offer} */ band) => fighters.filter(({ key }) => band.members.includes(key));
  /** Once a pool's division is in, only its first member's replaces it. @param {Offer} band */
  function speakerOf(band) {
    const own = membersOf(band).find(mayDraw)?.key;
    return band.chooses && own && (!band.chosen || own === band.key || own in edits) ? own : "";
  }
  const open = answer.bands.filter((band) => band.chooses && !band.chosen);
  const editable = answer.bands.filter(speakerOf);
  const isOwn = (/** @type {Offer} */ band) => membersOf(band).some(isMine);
  const shown =
    answer.bands.find((band) => band.key === opened) ??
    [...open.filter(isOwn), ...open].find(speakerOf) ??
    editable.find(isOwn) ??
    answer.bands.find(isOwn) ??
    answer.bands[0];
  const sending = editable.filter(
    (band) => speakerOf(band) in edits || (!band.chosen && (whole || isOwn(band) || band === shown)),
  );
  const awaited = open.filter((band) => !sending.includes(band));

  /** @param {Record<string, Share>} shares */
  function edit(shares) {
    setOpened(shown.key);
    setEdits({ ...edits, [speakerOf(shown)]: shares });
  }

  /** @param {typeof pooled} next */
  function pool(next) {
    setPooled({ ...pooled, ...next });
    setEdits({});
  }

  function finish() {
    onDone(changes(Object.fromEntries(sending.map((band) => [speakerOf(band), band.shares]))), answer);
  }

  const isGuessed = speakerOf(shown) && fighters.some((each) => sheetOf(each)?.veiled);
  const hits = answer.bands
    .flatMap(({ shares }) => Object.values(shares).flatMap(({ damage }) => Object.entries(damage)))
    .filter(([key]) => !answer.fighters[key].down)
    .map(([key, points]) => /** @type {[string, number]} */ ([answer.fighters[key].character ?? "", points]));
  const forOthers = sending.filter((band) => !whole && !isOwn(band)).map(({ name }) => name);
  const verb = `${awaited.length ? "Done" : "Score"}${forOthers.length ? ` for ${listed(forOthers)}` : ""}`;
  const hasNews =
    whole ||
    sending.length > 0 ||
    fighters.some((each) => each.key in pooled && pooled[each.key] !== Boolean(each.pooled));
  const tabs = editable.map((band) => ({ value: band.key, name: band.name }));

  return html`<section class="division column" aria-label="Division">
    ${tabs.length > 1 && html`<${Choice} label="Whose totals" hideLabel chips scrolls options=${tabs} value=${shown.key} onChange=${setOpened} />`}
    <${Band} key=${shown.key} band=${shown} answer=${answer} shares=${edits[speakerOf(shown)] ?? shown.shares}
      onChange=${speakerOf(shown) ? edit : undefined} />
    <div class="row">
      <${Pooling} fighters=${fighters.map((each) => ({ ...each, pooled: pooled[each.key] ?? each.pooled }))} answer=${answer} onChange=${pool} />
      ${Object.keys(edits).length > 0 && html`<button type="button" class="quiet" onClick=${() => setEdits({})}>Start over</button>`}
    </div>
    ${isGuessed && html`<small class="muted">You do not know your foes’ life, so the suggestion guesses it.</small>`}
    <${Foreseen} isFresh=${isFresh} onSweep=${hasNews && isFresh && !busy && !forOthers.length && finish} text=${foretold(answer.lead, answer.harm ? hits : [])}>
      ${awaited.length > 0 && html`<p class="muted"><${Words} text="Waiting for ${listed(awaited.map(({ name }) => name))} to divide, so this may change." /></p>`}
      ${children}
      ${hasNews && html`<button type="button" class="primary large" disabled=${!isFresh || busy} onClick=${finish}><span class="one-line">${verb}</span></button>`}
    <//>
  </section>`;
}

/** Each fighter that this device draws for may join their camp's pool.
 * @param {{fighters: Fighter[], answer: Answer, onChange: (pooled: Record<string, boolean>) => void}} props */
function Pooling({ fighters, answer, onChange }) {
  const camps = CAMPS.map((camp) => fighters.filter((each) => each.camp === camp)).filter(
    (camp) => camp.length > 1 && camp.some(mayDraw),
  );
  const others = camps.flat().filter((each) => !mayDraw(each));
  const names = (/** @type {Fighter[]} */ some) => listed(some.map(({ key }) => answer.fighters[key].name));
  const offering = others.filter((each) => each.pooled);
  const advice =
    others.length && !offering.length
      ? `Tap your name and then Done, and ask ${names(others)} to do the same.`
      : "It takes two or more.";

  /** @param {Fighter[]} own */
  function choice(own) {
    const chosen = own.filter((each) => each.pooled).map(({ key }) => key);
    const isAll = chosen.length === own.length;
    return html`<${Choice} label="Pooling ${own[0].camp}" hideLabel chips value=${chosen}
      options=${own.map(({ key }) => ({ value: key, name: answer.fighters[key].name }))}
      onChange=${(/** @type {string} */ key) => onChange({ [key]: !chosen.includes(key) })}>
      ${own.length > 1 && html`<button type="button" aria-pressed=${isAll} onClick=${() => onChange(Object.fromEntries(own.map(({ key }) => [key, !isAll])))}>All</button>`}
    <//>`;
  }

  if (!camps.length) return null;
  return html`<details class="grow">
    <summary><span>Pool totals${offering.length > 0 && html` with <${Words} text=${names(offering)} />`}</span></summary>
    <div class="column">
      <small class="muted">Those who pool add up their red and their black. <${Words} text=${advice} /></small>
      ${camps.map((camp) => choice(camp.filter(mayDraw)))}
    </div>
  </details>`;
}
