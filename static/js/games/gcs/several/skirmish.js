/** Drawing for a fight of several, on this device's own pad or in a contest that is open. */
import { AskToDraw } from "../../../contest/calling.js";
import { awaitedIn, listed, mayDraw } from "../../../contest/calls.js";
import { useSetUp } from "../../../contest/factors.js";
import { News } from "../../../contest/news.js";
import { CallBar, OpenContest } from "../../../contest/open-contest.js";
import { ContestPad } from "../../../contest/pad.js";
import { heldFor, sideAtPad } from "../../../contest/stage.js";
import { Refusal, useSender } from "../../../controls/index.js";
import { html, useLayoutEffect, useRef } from "../../../lib.js";
import { latestEntry } from "../../../results/entry.js";
import { OpenQuestions } from "../../../results/result.js";
import { state } from "../../../sync/index.js";
import { answerable, answersTo, sideIn } from "../play/answer.js";
import { campsDraft, heldDraft } from "../play/drafts.js";
import { Counting, handOf, RunOut } from "../play/hands.js";
import { CAMPS, campsOf, namesOf, sheetOf, skirmishOf } from "../sides.js";
import { Division } from "./division.js";
import { showIfQueued } from "./foresight.js";

/** @import { CallSide, Children } from "../../../types.js" */
/** @import { Fighter } from "../types.js" */

/** Many hands scroll above the pad, and the one that is being entered stays in view. @param {{at: unknown, children: Children}} props */
function Crowd({ at, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const hand = /** @type {HTMLElement | null | undefined} */ (box.current?.querySelector(".hand.active"));
    hand?.parentElement?.scrollTo(0, hand.offsetTop + hand.offsetHeight + 2 - hand.parentElement.clientHeight);
  }, [at]);
  return html`<div class="crowd column grow" ref=${box}>${children}</div>`;
}

/** `children` open the set-up. @param {{onSetup?: () => void, children?: Children}} props */
export function OwnSkirmish({ onSetup, children }) {
  const camps = campsDraft().value;
  const held = heldDraft();
  const action = skirmishOf(camps);
  const { fighters, harm } = action;
  const isWhole = camps.allies.length > 0 && camps.opponents.length > 0;
  const setUps = useSetUp(isWhole ? { fighters, harm } : null, "skirmish");
  const names = [...namesOf(camps.allies, "allies"), ...namesOf(camps.opponents, "opponents")];
  const own = fighters.flatMap((side, index) =>
    mayDraw(side) ? [{ side, name: names[index], setUp: setUps?.[index] }] : [],
  );
  if (!isWhole || !own.length) {
    return html`<div class="draw-options row">${children}</div><p class="empty muted">Choose who is in each camp.</p><${News} />`;
  }

  const hands = own.map(({ side, name, setUp }) => handOf(name, side, setUp?.hand_size ?? side.draws, onSetup));
  const { side, setUp } = own[Math.min(held.value.active, own.length - 1)];
  const options = html`<div class="draw-options row">
    ${children}
    <${AskToDraw} action=${action} sides=${fighters.map((each, index) => ({ ...each, name: names[index] }))} held=${held} />
  </div>`;

  /** @param {string[][]} drawn */
  function actionFor(drawn) {
    const cardsOf = (/** @type {Fighter} */ each) => drawn[own.findIndex(({ side }) => side === each)];
    return { ...action, fighters: fighters.map((each) => ({ ...each, cards: cardsOf(each) })) };
  }

  return html`<${Crowd} at=${side.key}>
    <${ContestPad} hands=${hands} held=${held} actionFor=${actionFor}
      options=${html`<${RunOut} hands=${hands} held=${held}>${options}<//>`}>
      <${Counting} sides=${[side]} setUps=${[setUp]} />
    <//>
  <//>`;
}

/** @param {{id: string, onSetup?: () => void}} props */
export function OpenSkirmish({ id, onSetup }) {
  const open = state().contests[id];
  const fighters = /** @type {Fighter[]} */ (open.fighters);
  const answers = answersTo(id);
  const isDrawn = fighters.every(({ cards }) => cards);
  const setUps = useSetUp(isDrawn ? null : { contest: id, fighters: Object.values(answers) }, "skirmish");
  const names = CAMPS.map((camp) => namesOf(campsOf(fighters)[camp], camp));
  const title = open.label ?? names.map((camp) => (camp.length > 2 ? camp.length : listed(camp))).join(" against ");
  if (isDrawn) return html`<${Dividing} id=${id} title=${title} />`;

  const atPad = sideAtPad(id);
  const sideOf = (/** @type {string} */ key) => answers[key] ?? sideIn(open, key);
  const setUpOf = (/** @type {string} */ key) => setUps?.find((each) => each.key === key);
  /** @param {CallSide} side */
  const rowOf = ({ key, name, hand_size }) =>
    handOf(
      name,
      sideOf(key),
      answers[key] ? setUpOf(key)?.hand_size : hand_size,
      key === atPad?.key && answerable(id).includes(key) ? onSetup : undefined,
    );
  /** @param {CallSide} side @param {string[]} cards */
  const answerFor = ({ key }, cards) => ({ fighters: [{ ...answers[key], key, cards }] });

  return html`<${Crowd} at=${atPad?.key}>
    <${OpenContest} id=${id} title=${title} handOf=${rowOf} answerFor=${answerFor}>
      ${
        atPad &&
        html`<${RunOut} hands=${[rowOf(atPad)]} held=${heldFor(id)}>
          <${Counting} sides=${[sideOf(atPad.key)]} setUps=${[setUpOf(atPad.key)]} />
        <//>`
      }
    <//>
  <//>`;
}

/** @param {{id: string, title: string}} props */
function Dividing({ id, title }) {
  const sender = useSender(showIfQueued);
  const laid = latestEntry(({ contest, author }) => contest === id && author.device === state().you.device);
  const send = (/** @type {Fighter[]} */ fighters) => sender.send({ kind: "skirmish", contest: id, fighters });
  if (state().contests[id].fighters.some((/** @type {Fighter} */ each) => each.character && !sheetOf(each))) {
    return html`<${CallBar} id=${id} title=${title} />
      <p class="empty muted">Somebody in this draw has left the table. The GM can undo that, or call it off.</p>`;
  }
  return html`<${CallBar} id=${id} title=${title} />
    ${laid && html`<${OpenQuestions} entry=${laid} />`}
    <${Division} key=${String(awaitedIn(id).filter(mayDraw).length > 0)} fighters=${state().contests[id].fighters} busy=${sender.busy}
      about=${(/** @type {Fighter[]} */ fighters) => ({ contest: id, fighters })} onDone=${send}>
      <${Refusal} sender=${sender} />
    <//>`;
}
