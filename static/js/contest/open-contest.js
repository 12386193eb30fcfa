/** Answering a contest that is open, and waiting for its other sides. */

import { CardRow, Words } from "../cards/card.js";
import { piecesOf } from "../cards/codes.js";
import { holdsCards } from "../cards/hand-entry.js";
import { HandHead } from "../cards/hand-row.js";
import { Icon } from "../controls/index.js";
import { game } from "../game.js";
import { html } from "../lib.js";
import { isOwn, latestEntry } from "../results/entry.js";
import { OpenQuestions } from "../results/result.js";
import { isGm, state } from "../sync/index.js";
import { callOff, namesAwaited } from "./calls.js";
import { News } from "./news.js";
import { ContestPad } from "./pad.js";
import { mayAnswer } from "./seat.js";
import { SecretCall } from "./secrecy.js";
import { enterFor, heldFor, showOwnPad, sideAtPad } from "./stage.js";

/** @import { Hand } from "../cards/hand-entry.js" */
/** @import { CallSide, Children, Fields } from "../types.js" */

/**
 * Each hand is sent by itself, so that one arriving from another device cannot shift the cards on this one.
 * Other props go to the ContestPad.
 * @param {object} props
 * @param {string} props.id
 * @param {string} props.title
 * @param {(side: CallSide) => Partial<Hand>} props.handOf What the game adds to a side's row, such as its `head`.
 * @param {(side: CallSide, codes: string[]) => Fields} props.answerFor The fields that bring a side's hand.
 * @param {Children} [props.odds]
 * @param {Children} [props.notice] Shown whether this device draws or waits.
 * @param {() => void} [props.onChange]
 */
export function OpenContest({ id, title, handOf, answerFor, odds, notice, onChange, ...pad }) {
  const { kind, sides } = state().calls[id];
  const side = sideAtPad(id);
  const held = heldFor(id);
  const rowOf = (/** @type {CallSide} */ each) => ({
    name: each.name,
    expected: each.hand_size,
    deck: each.deck,
    ...handOf(each),
  });

  /** @param {CallSide} other */
  function standing(other) {
    const mayEnter = other.awaited && mayAnswer(id, other) && !holdsCards(held);
    // In a crowd each hand keeps its place. Of two, the one that is being entered is nearer the pad.
    const isAfter = side && sides.length > 2 && sides.indexOf(other) > sides.indexOf(side);
    return html`<${StandingHand} key=${other.key} isAfter=${isAfter} hand=${rowOf(other)} cards=${other.awaited ? null : piecesOf(other)}>
      ${mayEnter && html`<button type="button" aria-label="Enter here: ${other.name}" onClick=${() => enterFor(id, other)}>Enter here</button>`}
    <//>`;
  }

  const others = sides.filter((each) => each !== side).map(standing);
  const bar = html`<${CallBar} id=${id} title=${title}>${odds}<//>`;
  if (!side) return html`${bar}<div class="hands">${others}</div>${notice}<${Waiting} id=${id} />`;

  const onCard = () => {
    enterFor(id, side);
    onChange?.();
  };
  return html`${bar}
    <${ContestPad} ...${pad} hands=${[rowOf(side)]} held=${held} beside=${others} options=${notice} onChange=${onCard}
      actionFor=${(/** @type {string[][]} */ [codes]) => ({ kind, contest: id, ...answerFor(side, codes) })} />`;
}

/** An open contest's title, with Later and Call it off. @param {{id: string, title: string, children?: Children}} props */
export function CallBar({ id, title, children }) {
  return html`<div class="call-bar">
    <button type="button" class="quiet later" onClick=${showOwnPad}><${Icon} name="back" />Later</button>
    <strong class="serif two-lines" role="status"><${Words} text=${title} /></strong>
    ${isGm() && html`<button type="button" class="quiet" onClick=${() => callOff(id)}>Call it off</button>`}
    ${children}
  </div><${SecretCall} id=${id} />`;
}

/** A side that does not draw on this pad: its `cards`, or else `children`, or else that it has yet to draw.
 * @param {{hand: Partial<Hand>, cards?: string[] | null, active?: boolean, isAfter?: boolean, children?: Children}} props */
export function StandingHand({ hand: { name, head, expected }, cards, active, isAfter, children }) {
  const status = html`<span class="muted">${typeof expected === "number" ? `Draws ${expected}` : "To draw"}</span>`;
  return html`<div class="hand standing ${active ? "active" : ""} ${isAfter ? "after" : ""}">
    <div class="hand-head">${head ?? html`<${HandHead} name=${name} />`}</div>
    <div class="row">${cards ? html`<${CardRow} cards=${cards} small />` : children || status}</div>
  </div>`;
}

/** In place of the pad, with what may still be settled about the hand that this device laid. @param {{id: string}} props */
function Waiting({ id }) {
  const { FollowUps } = game().screen;
  const own = latestEntry((entry) => entry.contest === id && isOwn(entry));
  const laid = own?.outcome.hands.length ? own : null;
  return html`${laid && html`<${OpenQuestions} entry=${laid} />${FollowUps && html`<${FollowUps} entry=${laid} />`}`}
    <p class="empty muted" role="status" tabindex="-1" data-takes-focus>
      <span><${Words} text="Waiting for ${namesAwaited(id)} to draw." /></span>
    </p>
    <${News} />`;
}
