/** Drawing for initiative: choosing who fights, their draws, and second draws for a tie. */
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { useHandSender } from "../../../contest/stage.js";
import { Choice, Dialog, Form, Icon, Refusal, signed, TextField, useSender } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { draft, isGm, newId, state } from "../../../sync/index.js";
import { NumberDialog } from "../controls.js";
import { codesOf, DrawEntry, DrawnRow, drawnFrom, Recipe } from "../draws.js";
import { characterOptions, characters, facts, isMine, nameOf, sheetOf } from "../people.js";
import { EnterHere, OpenBar, Waiting } from "./contests.js";
import { heldDraft } from "./drafts.js";
import { BONUSES } from "./side-editor.js";

/** @import { Children } from "../../../types.js" */
/** @import { Fighter, OpenInitiative as Open } from "../types.js" */

/** What each character adds besides their sheet: all of it, for a foe whose sheet has no attributes. */
function bonusDraft() {
  return draft("quickness", /** @type {Record<string, number | undefined>} */ ({}));
}

/** @param {Fighter} fighter @param {Children} [head] */
function drawOf(fighter, head) {
  return { name: nameOf(fighter), width: "wide", head };
}

/** The GM's set-up. `children` choose the mode. @param {{children?: Children}} props */
export function NewInitiative({ children }) {
  const [adding, setAdding] = useState(false);
  const chosen = draft("fighting", /** @type {Record<string, boolean>} */ ({}));
  // The fallen of an earlier conflict stay out, unless the GM taps them in.
  const fights = (/** @type {string} */ id) => chosen.value[id] ?? characters()[id].health > 0;
  const held = heldDraft();
  const sender = useHandSender(held);
  const ids = Object.keys(characters()).filter(fights);
  const fighters = ids.map((id) => ({ key: id, character: id, bonus: bonusDraft().value[id] }));
  const mine = fighters.filter(isMine);

  /** Draws that are already entered stay with their fighters. @param {string} id */
  function toggle(id) {
    const drawn = Object.fromEntries(mine.map(({ key }, index) => [key, held.value.cards[index]]));
    chosen.value = { ...chosen.value, [id]: !fights(id) };
    const staying = Object.keys(characters()).filter((key) => fights(key) && isMine({ character: key }));
    const cards = staying.map((key) => drawn[key] ?? []);
    const firstEmpty = cards.findIndex((hand) => !hand.length);
    held.value = { ...NO_CARDS, cards, active: Math.max(0, firstEmpty) };
  }

  /** @param {string[][]} hands */
  function submit(hands) {
    const drawn = fighters.map((fighter) => {
      const hand = hands[mine.indexOf(fighter)];
      return hand ? { ...fighter, ...drawnFrom(hand) } : fighter;
    });
    sender.send({ kind: "initiative", contest: newId(), fighters: drawn });
  }

  const options = characterOptions(Object.keys(characters()));
  const canCall = fighters.length > 1 && mine.length < fighters.length && !held.value.cards.flat().length;

  return html`<div class="check-top">${children}</div>
    <${Choice} label="Who fights" hideLabel chips options=${options} value=${ids} onChange=${toggle}>
      <button type="button" onClick=${() => setAdding(true)}><${Icon} name="plus" />Add</button>
    <//>
    ${canCall && html`<button type="button" class="call" onClick=${() => submit([])}>Ask the players to draw</button>`}
    ${fighters.length < 2 && html`<p class="empty muted">Initiative takes two fighters or more. A name is enough to add one.</p>`}
    <${Refusal} sender=${sender} />
    ${
      fighters.length > 1 &&
      mine.length > 0 &&
      html`<div class="fighters">
        <${DrawEntry} draws=${mine.map((fighter) => drawOf(fighter, html`<${Head} fighter=${fighter} />`))} held=${held}
          busy=${sender.busy} onChange=${sender.clear} onComplete=${submit}>
          <${Recipe} width="wide" />
        <//>
      </div>`
    }
    ${adding && html`<${AddFighter} onClose=${() => setAdding(false)} />`}`;
}

/** @param {{fighter: Fighter}} props */
function Head({ fighter }) {
  const [open, setOpen] = useState(false);
  const bonus = bonusDraft().value[fighter.key] ?? fighter.bonus;
  const isBlank = !Object.values(sheetOf(fighter)?.attributes ?? {}).some(Boolean);
  const added = isBlank ? `Bonus ${signed(bonus ?? 0)}` : `Dexterity + Motivation${bonus ? ` ${signed(bonus)}` : ""}`;
  const setBonus = (/** @type {number | undefined} */ value) => {
    bonusDraft().value = { ...bonusDraft().value, [fighter.key]: value };
  };
  return html`<button type="button" onClick=${() => setOpen(true)}>
      <strong><bdi>${nameOf(fighter)}</bdi></strong><small>${added}</small>
    </button>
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
  const { fighters, waiting, tie } = /** @type {Open} */ (state().contests[id]);
  const [taken, setTaken] = useState(/** @type {string[]} */ ([]));
  const held = heldDraft(id);
  const sender = useHandSender(held);
  // Each draw is sent by itself, so that others' arriving meanwhile cannot shift the hands.
  const next = fighters.find((each) => waiting.includes(each.key) && (taken.includes(each.key) || isMine(each)));

  /** @param {Fighter} fighter @param {string[]} codes */
  function submit({ key, bonus }, codes) {
    const drawn = tie
      ? { second_draw: drawnFrom(codes) }
      : { ...drawnFrom(codes), bonus: bonusDraft().value[key] ?? bonus };
    sender.send({ kind: "initiative", contest: id, fighters: [{ key, ...drawn }] });
  }

  /** @param {Fighter} fighter */
  function standing(fighter) {
    const name = nameOf(fighter);
    const takeOver = isGm() && html`<${EnterHere} name=${name} onClick=${() => setTaken([...taken, fighter.key])} />`;
    const status = (!isMine(fighter) && takeOver) || html`<span class="muted">To draw${tie && " again"}</span>`;
    return html`<div class="hand standing">
      <div class="hand-head"><strong><bdi>${name}</bdi></strong></div>
      <div class="row">
        ${waiting.includes(fighter.key) ? status : html`<${DrawnRow} drawn=${codesOf(fighter.second_draw) ? fighter.second_draw : fighter} />`}
      </div>
    </div>`;
  }

  const others = html`<div class="hands">${fighters.filter((fighter) => fighter !== next).map(standing)}</div>`;
  return html`<div class="check-top"><${OpenBar} id=${id} title=${tie ? "A tie: draw again" : "Initiative"} /></div>
    <div class="fighters">
      ${
        next
          ? html`<${DrawEntry} draws=${[drawOf(next, tie ? undefined : html`<${Head} fighter=${next} />`)]} held=${held}
              busy=${sender.busy} onChange=${sender.clear} onComplete=${(/** @type {string[][]} */ [codes]) => submit(next, codes)}>
              <${Refusal} sender=${sender} /><${Recipe} width="wide" />${others}
            <//>`
          : html`${others}<${Waiting} id=${id} />`
      }
    </div>`;
}
