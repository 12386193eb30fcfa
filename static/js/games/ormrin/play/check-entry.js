/** The hands of a check, what each adds, its odds and the pad. */
import { OddsChip } from "../../../contest/odds.js";
import { Icon, Refusal, signed, useWide } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { useAnswer } from "../../../sync/index.js";
import { codesOf, DrawEntry, DrawnRow } from "../draws.js";
import { beingOf, LETTERS, nameOf, sheetOf } from "../people.js";
import { Vitals } from "../vitals.js";
import { Waiting } from "./contests.js";
import { keepPad } from "./drafts.js";
import { News } from "./news.js";
import { SideEditor } from "./side-editor.js";

/** @import { Held } from "../../../cards/hand-entry.js" */
/** @import { Sender } from "../../../controls/sending.js" */
/** @import { Children, Fields, Json, Signal } from "../../../types.js" */
/** @import { Check, Letter, Side } from "../types.js" */

/**
 * A phone shows one side's choices at a time: those of the hand being filled.
 * @param {object} props
 * @param {Check} props.check
 * @param {Fields} [props.question] How the server is asked about a check that is open.
 * @param {Letter[]} props.letters The sides that draw on this device.
 * @param {Signal<Held>} props.held
 * @param {Sender} props.sender
 * @param {(changes: Partial<Check>) => void} props.onChange
 * @param {(hands: string[][]) => void} props.onComplete
 * @param {(letter: Letter) => Children} [props.takeOver]
 * @param {Children} [props.top]
 * @param {Children} [props.more]
 * @param {Children} [props.options]
 * @param {Children} [props.children]
 */
export function CheckEntry({ check, question, letters, held, sender, onChange, onComplete, takeOver, ...slots }) {
  const wide = useWide();
  const [picked, setPicked] = useState(/** @type {Letter | null} */ (null));
  const { audience, ...fields } = check;
  const sums = useAnswer("check", question ?? fields, { keep: true });
  const present = LETTERS.filter((letter) => check[letter]);
  const editable = question ? letters : present;
  const filling = letters[Math.min(held.value.active, letters.length - 1)];
  const editing = picked && editable.includes(picked) && !letters.includes(picked) ? picked : filling;

  /** @param {Letter} letter */
  function pick(letter) {
    setPicked(letter);
    if (letters.includes(letter)) held.value = { ...held.value, active: letters.indexOf(letter) };
  }

  /** @param {Letter} letter */
  const head = (letter) =>
    html`<${Head} side=${check[letter]} letter=${letter} sum=${sums?.[letter]}
      onTap=${editable.includes(letter) && editable.length > 1 ? () => pick(letter) : undefined} />`;

  /** A side that does not draw on this device. @param {Letter} letter */
  function standing(letter) {
    const side = check[letter] ?? {};
    const status = side.resists === false ? "Does not resist" : "To draw";
    return html`<div class="hand standing ${letter === editing ? "active" : ""}">
      <div class="hand-head">${head(letter)}</div>
      <div class="row">
        ${codesOf(side) ? html`<${DrawnRow} drawn=${side} />` : takeOver?.(letter) || html`<span class="muted">${status}</span>`}
      </div>
    </div>`;
  }

  /** @param {Partial<Check>} changes */
  function change(changes) {
    keepPad();
    onChange(changes);
  }

  /** @param {Letter} letter */
  const editor = (letter) =>
    html`<${SideEditor} key=${letter} check=${check} letter=${letter} onChange=${change} called=${Boolean(question)}>
      ${slots.more}
    <//>`;

  const standers = present.filter((letter) => !letters.includes(letter)).map(standing);
  const odds = html`<${Odds} check=${check} body=${question ?? fields} letter=${letters[0] ?? "a"} />`;
  const top = html`<div class="check-top">${slots.top}${odds}</div>`;
  if (!letters.length) {
    return html`${top}<div class="hands">${standers}</div><${Waiting} id=${question?.contest} />`;
  }

  const draws = letters.map((letter) => ({
    name: nameOf(check[letter] ?? {}, letter),
    width: beingOf(check[letter] ?? {}).width,
    head: head(letter),
  }));
  const onPieces = () => {
    keepPad();
    sender.clear();
    setPicked(null);
  };
  const framed = (/** @type {Letter} */ letter) => html`<div class="panel">${editor(letter)}</div>`;

  return html`${top}
    <${DrawEntry} draws=${draws} held=${held} busy=${sender.busy} onChange=${onPieces} onComplete=${onComplete}>
      ${standers}${slots.options}
      <${Refusal} sender=${sender} />
      ${wide ? html`<div class="both-sides">${editable.map(framed)}</div>` : editor(editing)}
      ${slots.children}
      <${News} />
    <//>`;
}

/** Who holds a hand, and what they add to it. @param {{side: Side, letter: Letter, sum?: Fields, onTap?: () => void}} props */
function Head({ side, letter, sum, onTap }) {
  const adds = sum && side.resists !== false ? `${beingOf(side).width} ${sum.bonus ? signed(sum.bonus) : ""}` : "";
  const content = html`<strong><bdi>${nameOf(side, letter)}</bdi>${onTap && html`<${Icon} name="down" />`}</strong>
    <small title=${sum?.working}>${adds}</small><${Vitals} sheet=${sheetOf(side)} />`;
  return onTap ? html`<button type="button" onClick=${onTap}>${content}</button>` : html`<div>${content}</div>`;
}

/** The chip shows the chance of the side that `letter` names. @param {{check: Check, body: Fields, letter: Letter}} props */
function Odds({ check, body, letter }) {
  const name = nameOf(check.a, "a");

  /** @param {Json} odds */
  function details(odds) {
    const isOpposed = odds.b !== null;
    const otherwise = [
      [`${nameOf(check.b ?? {})} wins`, odds.b],
      ["Neither wins", odds.tie],
    ];
    return [
      [`${name} ${isOpposed ? "wins" : "succeeds"}`, odds.a],
      ["… with one more point", odds.more.point],
      ...Object.entries(odds.more.effort).map(([attribute, chance]) => [`… with effort on ${attribute}`, chance]),
      ...(isOpposed ? otherwise : []),
      [`Fatal failure for ${name}`, odds.fatal_failure],
      [`Total success for ${name}`, odds.total_success],
    ];
  }

  return html`<${OddsChip} body=${body} chance=${(/** @type {Json} */ odds) => odds[letter]} details=${details} />`;
}
