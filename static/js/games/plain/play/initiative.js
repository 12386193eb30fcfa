/** Dealing a card to each fighter, and taking the turns in their order. */
import { Words } from "../../../cards/card.js";
import { written } from "../../../cards/codes.js";
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { ContestPad } from "../../../contest/pad.js";
import { act, Icon, toast, useWide } from "../../../controls/index.js";
import { Fight, StartFight } from "../../../fight/index.js";
import { html, useEffect, useState } from "../../../lib.js";
import { latestEntry, outcomeOf } from "../../../results/entry.js";
import { OpenQuestions } from "../../../results/result.js";
import { draft, isGm, mayPlay, queued, state } from "../../../sync/index.js";
import { DeckPad, deckOf, parts } from "../table.js";
import { Company, NobodyYet } from "./company.js";
import { Layout } from "./layout.js";

/** @import { Held } from "../../../cards/hand-entry.js" */
/** @typedef {import("../../../types.js").Api["Turn"]} Turn */

/** @param {Turn} turn */
const playedHere = ({ members }) => members.find(mayPlay);

/** @param {string} kind @param {Turn} turn */
const send = (kind, turn) => act({ kind, character: playedHere(turn), round: state().fight?.round }, { quiet: true });

export function Initiative() {
  const wide = useWide();
  const [again, setAgain] = useState("");
  const { fight, drawers } = state();
  const dealt = latestEntry(({ kind }) => kind === "deal");
  useEffect(() => void (dealt && tellIfOvertaken(dealt)), [dealt?.seq]);
  if (!drawers.length) return html`<${NobodyYet}>Everyone in a fight is dealt a card, so it needs their names.<//>`;
  if (!fight) {
    const start = html`<div class="result-actions row fill way-on"><${StartFight} class="primary large" /></div>`;
    return html`<${Company} />${isGm() ? start : html`<p class="empty muted">No fight is on.</p>`}`;
  }
  const isUnderWay = fight.order.some(({ status }) => status === "done" || status === "holding");
  const isDealer = isGm() && !isUnderWay && !queued.value.some(({ kind }) => kind === "deal");
  const dealing = fight.order.filter(({ key, status }) => (again ? key === again : isDealer && status === "waiting"));

  /** @param {Turn} turn */
  function onRow(turn) {
    if (!playedHere(turn) || dealing.includes(turn) || turn.key === fight?.turn) return null;
    if (turn.status === "waiting")
      return html`<button type="button" aria-label="Deal to ${turn.name}" onClick=${() => setAgain(turn.key)}>Deal</button>`;
    const mayAct = turn.status === "holding" || turn.status === "free";
    return (
      mayAct &&
      html`<button type="button" aria-label="Act now: ${turn.name}" onClick=${() => send("end_turn", turn)}>Act now</button>`
    );
  }

  /** @param {string} character @param {() => void} close */
  function inDialog(character, close) {
    const turn = fight?.order.find(({ members }) => members.includes(character));
    const redeal = () => {
      setAgain(turn?.key ?? "");
      close();
    };
    return turn?.card && html`<button type="button" onClick=${redeal}><${Icon} name="again" />Deal a new card</button>`;
  }

  const order = html`<${Fight} compact=${dealing.length > 0 && !wide} more=${onRow} inDialog=${inDialog}
    actions=${again && html`<button type="button" class="quiet" onClick=${() => setAgain("")}>Cancel</button>`} />
    ${dealt && !dealing.length && html`<${OpenQuestions} entry=${dealt} />`}`;
  const own = html`<${Company} shows=${(/** @type {string} */ id) => wide || (!isGm() && mayPlay(id))} />`;
  const rest = dealing.length
    ? html`<${Deal} turns=${dealing} held=${heldFor(dealing, `deal:${again}`)} onTaken=${() => setAgain("")} />`
    : html`${wide ? html`<${Onward} />${own}` : html`${own}<${Onward} />`}`;
  return html`<${Layout} felt=${order}>${!wide && order}${rest}<//>`;
}

/** @param {string} name */
const keptDeal = (name) => draft(name, { ...NO_CARDS, keys: /** @type {string[]} */ ([]) });

/** Another device's deal takes the place of a card that was entered here. @param {import("../../../types.js").Entry} deal */
function tellIfOvertaken(deal) {
  const [kept, { fight }] = [keptDeal("deal:"), state()];
  for (const { character, name, cards } of outcomeOf(deal).hands) {
    const turn = fight?.order.find(({ members }) => members.includes(character ?? ""));
    const at = kept.value.keys.indexOf(`${fight?.round}:${turn?.key}`);
    const other = kept.value.cards[at]?.find((card) => !cards.includes(card));
    // The latest deal may be of an earlier round.
    if (!other || !turn?.card) continue;
    toast(
      `${deal.author.name} entered ${cards.map(written).join(" ")} for ${name}, so your ${written(other)} is dropped.`,
    );
    kept.value = { ...kept.value, cards: kept.value.cards.map((hand, index) => (index === at ? [] : hand)) };
  }
}

/** A half-entered deal. Each card stays with its fighter when another device deals to somebody, or adds one.
 * @param {Turn[]} turns @param {string} name @returns {{value: Held}} */
function heldFor(turns, name) {
  const keys = turns.map(({ key }) => `${state().fight?.round}:${key}`);
  const kept = keptDeal(name);
  return {
    get value() {
      const was = kept.value;
      const placeOf = (/** @type {number} */ index) => keys.indexOf(was.keys[index]);
      const cards = keys.map((key) => was.cards[was.keys.indexOf(key)] ?? []);
      const active = [placeOf(was.active), cards.findIndex((hand) => !hand.length)].find((index) => index >= 0);
      return { cards, ended: was.ended.map(placeOf), active: active ?? 0 };
    },
    set value(held) {
      kept.value = { ...held, keys };
    },
  };
}

/** @param {{turns: Turn[], held: {value: Held}, onTaken: () => void}} props */
function Deal({ turns, held, onTaken }) {
  const [round, deck] = [state().fight?.round, deckOf(parts().initiative)];

  /** @param {string[][]} cards */
  function actionFor(cards) {
    const hands = turns.map((turn, index) => ({ character: playedHere(turn), cards: cards[index] }));
    return { kind: "deal", contest: undefined, round, hands };
  }

  return html`<div class="dealing column">
    <${ContestPad} hands=${turns.map(({ name, draws }) => ({ name, deck, expected: draws }))} held=${held} pad=${DeckPad}
      actionFor=${actionFor} onTaken=${onTaken} />
  </div>`;
}

function Onward() {
  const { order = [], turn: key, round } = state().fight ?? {};
  const turn = order.find((each) => each.key === key);
  if (turn && playedHere(turn)) {
    return html`<div class="result-actions row fill way-on">
      <button type="button" class="large" onClick=${() => send("hold", turn)}>Hold</button>
      <button type="button" class="primary large" data-takes-focus onClick=${() => send("end_turn", turn)}>Next<${Icon} name="next" /></button>
    </div>`;
  }
  if (!isGm())
    return html`<p class="muted way-on" role="status"><${Words} text=${turn ? `It is ${turn.name}’s turn.` : ""} /></p>`;
  return html`<div class="result-actions row fill way-on">
    <button type="button" class="primary large" data-takes-focus onClick=${() => act({ kind: "end_round", round }, { quiet: true })}>New round</button>
  </div>`;
}
