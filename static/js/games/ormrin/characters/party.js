/** What happens to several characters at once: they rest, and the GM awards experience. */

import { Choice, span, TextField, toggled } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { isGm, mayPlay } from "../../../sync/index.js";
import { Amount } from "../controls.js";
import { OutcomeDialog } from "../dialogs.js";
import { characterOptions, characters, facts, present } from "../people.js";
import { MARKS } from "./sheet-fields.js";

/** @import { Action, Children } from "../../../types.js" */

const people = () => present().filter(mayPlay);

/**
 * Chooses the characters that an action is for.
 * @param {{title: string, first: string[], onClose: () => void,
 *   form: (send: (action: Action) => void, none: boolean) => Children}} props
 */
function PartyDialog({ title, first, onClose, form }) {
  const [chosen, setChosen] = useState(first);
  /** @type {import("../dialogs.js").Sending} */
  const forChosen = (send) => form((action) => send({ ...action, characters: chosen }), !chosen.length);
  return html`<${OutcomeDialog} title=${title} onClose=${onClose} form=${forChosen}>
    <${Choice} label="Who" chips options=${characterOptions(people())} value=${chosen}
      onChange=${(/** @type {string} */ id) => setChosen(toggled(chosen, id))} />
  <//>`;
}

const RESTS = [
  { name: "Short rest", hint: "A little Stamina back", action: { kind: "rest", length: "short" } },
  { name: "Long rest", hint: "All Stamina back", action: { kind: "rest", length: "long" } },
];
const FOR_THE_GM = [
  {
    name: "After a conflict",
    hint: "Stamina lost, for one fought without initiative",
    action: { kind: "end_conflict" },
  },
];

/** @param {{onClose: () => void}} props */
export function Rest({ onClose }) {
  const offered = isGm() ? [...RESTS, ...FOR_THE_GM] : RESTS;
  const form = (/** @type {(action: Action) => void} */ send, /** @type {boolean} */ none) =>
    offered.map(
      (rest) => html`<button type="button" class="option" disabled=${none} onClick=${() => send(rest.action)}>
        <strong>${rest.name}</strong> <small>${rest.hint}</small>
      </button>`,
    );
  return html`<${PartyDialog} title="Rest" first=${people()} form=${form} onClose=${onClose} />`;
}

const SOURCES = [
  { value: "session", name: "Session" },
  { value: "quest", name: "Quest" },
  { value: "cap", name: "Past a cap" },
  { value: "learning", name: "Learning" },
];

/** @param {{onClose: () => void}} props */
export function Experience({ onClose }) {
  const [source, setSource] = useState("session");
  const [amounts, setAmounts] = useState({ session: 3, quest: facts().usual_mark, learning: 1 });
  const [reason, setReason] = useState("");
  const setter = (/** @type {string} */ key) => (/** @type {number} */ value) =>
    setAmounts({ ...amounts, [key]: value });
  const sessions = span(1, facts().most_for_session).map((value) => ({ value, name: value }));
  const amount = source === "session" || source === "learning" ? amounts[source] : undefined;
  const mark = source === "quest" ? amounts.quest : undefined;
  const award = { kind: "award", source, amount, mark, reason: reason.trim() || undefined };

  const form = (/** @type {(action: Action) => void} */ send, /** @type {boolean} */ none) => html`
    <${Choice} label="For" options=${SOURCES} value=${source} onChange=${setSource} />
    ${source === "session" && html`<${Choice} label="How much" options=${sessions} value=${amounts.session} onChange=${setter("session")} />`}
    ${source === "quest" && html`<${Choice} label="Its mark (1 is best)" options=${MARKS} value=${amounts.quest} onChange=${setter("quest")} />`}
    ${source === "learning" && html`<${Amount} label="How much" values=${span(1, 56)} value=${amounts.learning} onChange=${setter("learning")} />`}
    <${TextField} label="Reason" value=${reason} onChange=${setReason} maxlength="200" />
    <button type="button" class="primary" disabled=${none} onClick=${() => send(award)}>Award</button>`;
  const players = present().filter((id) => !characters()[id].npc);
  return html`<${PartyDialog} title="Experience" first=${players} form=${form} onClose=${onClose} />`;
}
