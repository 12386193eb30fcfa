/** Drawing for initiative: choosing who fights, their draws, and second draws for a tie. */

import { drawnFrom } from "../../../cards/codes.js";
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { HandHead } from "../../../cards/hand-row.js";
import { AskToDraw } from "../../../contest/calling.js";
import { isMine } from "../../../contest/calls.js";
import { OpenContest } from "../../../contest/open-contest.js";
import { ContestPad } from "../../../contest/pad.js";
import { setByGm } from "../../../contest/seat.js";
import { sideAtPad } from "../../../contest/stage.js";
import { Choice, Dialog, Form, Icon, Refusal, signed, TextField, useSender } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { patch } from "../../../stored.js";
import { draft, newId, state } from "../../../sync/index.js";
import { NumberDialog } from "../controls.js";
import { DrawEntry, Recipe } from "../draws.js";
import { characterOptions, characters, facts, nameOf, sheetOf } from "../people.js";
import { heldDraft } from "./drafts.js";
import { BONUSES } from "./side-editor.js";

/** @import { CallSide, Children } from "../../../types.js" */
/** @import { Fighter } from "../types.js" */

/** What each character adds besides their sheet: all of it, for a foe whose sheet has no attributes. */
function bonusDraft() {
  return draft("quickness", /** @type {Record<string, number | undefined>} */ ({}));
}

/** `fixed` is a bonus that the GM set. @param {Fighter} fighter @param {number} [fixed] */
function handOf(fighter, fixed) {
  return { name: nameOf(fighter), width: "wide", head: html`<${Head} fighter=${fighter} fixed=${fixed} />` };
}

/** The GM's set-up. `children` choose the mode. @param {{children?: Children}} props */
export function NewInitiative({ children }) {
  const [adding, setAdding] = useState(false);
  const chosen = draft("fighting", /** @type {Record<string, boolean>} */ ({}));
  // The fallen of an earlier conflict stay out, unless the GM taps them in.
  const fights = (/** @type {string} */ id) => chosen.value[id] ?? characters()[id].health > 0;
  const held = heldDraft();
  const ids = Object.keys(characters()).filter(fights);
  const fighters = ids.map((id) => ({ key: id, character: id, bonus: bonusDraft().value[id] }));
  const mine = fighters.filter(isMine);

  /** Draws that are already entered stay with their fighters. @param {string} id */
  function toggle(id) {
    const drawn = Object.fromEntries(mine.map(({ key }, index) => [key, held.value.cards[index]]));
    patch(chosen, { [id]: !fights(id) });
    const staying = Object.keys(characters()).filter((key) => fights(key) && isMine({ character: key }));
    const cards = staying.map((key) => drawn[key] ?? []);
    const firstEmpty = cards.findIndex((hand) => !hand.length);
    held.value = { ...NO_CARDS, cards, active: Math.max(0, firstEmpty) };
  }

  /** @param {string[][]} hands */
  function actionFor(hands) {
    const drawn = fighters.map((fighter) => {
      const hand = hands[mine.indexOf(fighter)];
      return hand ? { ...fighter, ...drawnFrom(hand) } : fighter;
    });
    return { kind: "initiative", fighters: drawn };
  }

  const pad = html`<${AskToDraw} action=${actionFor([])} sides=${fighters} held=${held} whom="the players" />
    ${
      mine.length > 0 &&
      html`<${ContestPad} Entry=${DrawEntry} hands=${mine.map((fighter) => handOf(fighter))} held=${held} actionFor=${actionFor}><${Recipe} width="wide" /><//>`
    }`;

  return html`<div class="check-top row">${children}</div>
    <${Choice} label="Who fights" hideLabel chips options=${characterOptions(Object.keys(characters()))} value=${ids} onChange=${toggle}>
      <button type="button" onClick=${() => setAdding(true)}><${Icon} name="plus" />Add</button>
    <//>
    ${fighters.length > 1 ? pad : html`<p class="empty muted">Initiative takes two fighters or more. A name is enough to add one.</p>`}
    ${adding && html`<${AddFighter} onClose=${() => setAdding(false)} />`}`;
}

/** @param {{fighter: Fighter, fixed?: number}} props */
function Head({ fighter, fixed }) {
  const [open, setOpen] = useState(false);
  const bonus = fixed || (bonusDraft().value[fighter.key] ?? fighter.bonus);
  const isBlank = !Object.values(sheetOf(fighter)?.attributes ?? {}).some(Boolean);
  const added = isBlank ? `Bonus ${signed(bonus ?? 0)}` : `Dexterity + Motivation${bonus ? ` ${signed(bonus)}` : ""}`;
  const setBonus = (/** @type {number | undefined} */ value) => patch(bonusDraft(), { [fighter.key]: value });
  return html`<${HandHead} name=${nameOf(fighter)} detail=${added} onSetup=${fixed ? undefined : () => setOpen(true)} />
    ${
      open &&
      html`<${NumberDialog} label="Bonus" value=${bonus ?? 0} values=${BONUSES} format=${signed} onChange=${setBonus}
        hint="Dexterity and Motivation come from the sheet. If it has none, give their sum here." onClose=${() => setOpen(false)} />`
    }`;
}

function nextFoe() {
  const names = Object.values(characters()).map(({ name }) => name);
  let number = 1;
  while (names.includes(`Foe ${number}`)) number++;
  return `Foe ${number}`;
}

/** A sheet with nothing but a name, so that Health is kept. @param {{onClose: () => void}} props */
function AddFighter({ onClose }) {
  const [sheet, setSheet] = useState({ name: nextFoe(), being: "human", npc: true });
  const setter = (/** @type {string} */ field) => (/** @type {unknown} */ value) =>
    setSheet({ ...sheet, [field]: value });
  const sender = useSender(onClose);
  const beings = Object.entries(facts().beings).map(([value, { name }]) => ({ value, name }));
  const sides = [
    { value: true, name: "The GM's" },
    { value: false, name: "A player's" },
  ];

  return html`<${Dialog} title="Add a fighter" onClose=${onClose}>
    <${Form} onSubmit=${() => sender.send({ kind: "character", character: newId(), sheet })}>
      <${TextField} label="Name" value=${sheet.name} onChange=${setter("name")} required maxlength="80" />
      <${Choice} label="Being" options=${beings} value=${sheet.being} onChange=${setter("being")} />
      <${Choice} label="Whose" options=${sides} value=${sheet.npc} onChange=${setter("npc")} />
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${sender.busy}>Add to the fight</button>
    <//>
  <//>`;
}

/** An initiative that is waiting for draws, or for second draws. @param {{id: string}} props */
export function OpenInitiative({ id }) {
  const { fighters, tie } = /** @type {{fighters: Fighter[], tie: boolean}} */ (state().contests[id]);
  const isAtPad = (/** @type {Fighter} */ { key }) => key === sideAtPad(id)?.key;
  const atPad = fighters.find(isAtPad);
  const fixed = setByGm(id, (setup) => setup.fighters.find(isAtPad)).bonus;

  /** @param {CallSide} side @param {string[]} codes */
  function answerFor({ key }, codes) {
    const drawn = tie
      ? { second_draw: drawnFrom(codes) }
      : { ...drawnFrom(codes), bonus: fixed || bonusDraft().value[key] };
    return { fighters: [{ key, ...drawn }] };
  }

  return html`<${OpenContest} id=${id} title=${tie ? "A tie: draw again" : "Initiative"} Entry=${DrawEntry} answerFor=${answerFor}
    handOf=${(/** @type {CallSide} */ { key }) => (key === atPad?.key && !tie ? handOf(atPad, fixed) : { width: "wide", expected: null })}>
    <${Recipe} width="wide" />
  <//>`;
}
