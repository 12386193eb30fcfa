/** What happens to several characters at once: time passes, and the GM awards experience. */
import { html, useState } from "../../lib.js";
import { Choice, TextField, toggled } from "../../parts/controls.js";
import { isGm, mayPlay } from "../../parts/hooks.js";
import { Headline, Working } from "../../parts/result.js";
import { QUEUED, Refusal, useSender } from "../../parts/sending.js";
import { Sheet } from "../../parts/sheet.js";
import { Amount, span } from "./controls.js";
import { characters, facts } from "./people.js";
import { MARKS } from "./sheet-fields.js";

/** @import { Action, Children, Entry } from "../../types.js" */

/**
 * Chooses characters, and shows what came of the action in place of the form.
 * @param {{title: string, first: string[], onClose: () => void,
 *   form: (send: (action: Action) => void, none: boolean) => Children}} props
 */
function PartySheet({ title, first, onClose, form }) {
  const [chosen, setChosen] = useState(first);
  const [sent, setSent] = useState(/** @type {{entry: Entry | null} | null} */ (null));
  const sender = useSender((entry) => setSent({ entry }));
  const options = Object.entries(characters())
    .filter(([id]) => mayPlay(id))
    .map(([value, { name }]) => ({ value, name: html`<bdi>${name}</bdi>` }));

  if (sent) {
    const outcome = sent.entry?.outcome;
    return html`<${Sheet} title=${title} onClose=${onClose}
      footer=${html`<button type="button" class="primary" onClick=${onClose}>Done</button>`}>
      <p class="serif headline" role="status"><${Headline} text=${outcome?.headline ?? QUEUED} /></p>
      ${outcome && html`<${Working} outcome=${outcome} />`}
    <//>`;
  }
  return html`<${Sheet} title=${title} onClose=${onClose}>
    <${Choice} label="Who" chips options=${options} value=${chosen}
      onChange=${(/** @type {string} */ id) => setChosen(toggled(chosen, id))} />
    <${Refusal} sender=${sender} />
    ${form((action) => sender.send({ ...action, characters: chosen }), !chosen.length)}
  <//>`;
}

/** @param {{onClose: () => void}} props */
export function Time({ onClose }) {
  /** @type {[string, string, Action][]} */
  const rests = [
    ["Short rest", "A little Stamina back", { kind: "rest", length: "short" }],
    ["Long rest", "All Stamina back", { kind: "rest", length: "long" }],
  ];
  /** @type {typeof rests} */
  const gmOnly = [
    ["A night's sleep", "A long rest and a new day", { kind: "new_day", long_rest: true }],
    ["A new day", "Effort and songs back, with no rest", { kind: "new_day" }],
    ["After a conflict", "Stamina lost, for one fought without initiative", { kind: "end_conflict" }],
  ];
  const form = (/** @type {(action: Action) => void} */ send, /** @type {boolean} */ none) =>
    [...rests, ...(isGm() ? gmOnly : [])].map(
      ([
        name,
        hint,
        action,
      ]) => html`<button type="button" class="option" disabled=${none} onClick=${() => send(action)}>
        <strong>${name}</strong> <small>${hint}</small>
      </button>`,
    );
  return html`<${PartySheet} title="Rest" first=${Object.keys(characters()).filter(mayPlay)} form=${form} onClose=${onClose} />`;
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
  const size = {
    session: { amount: amounts.session },
    quest: { mark: amounts.quest },
    learning: { amount: amounts.learning },
  };
  const award = { kind: "award", source, ...Object(size)[source], reason: reason.trim() || undefined };

  const form = (/** @type {(action: Action) => void} */ send, /** @type {boolean} */ none) => html`
    <${Choice} label="For" options=${SOURCES} value=${source} onChange=${setSource} />
    ${source === "session" && html`<${Choice} label="How much" options=${sessions} value=${amounts.session} onChange=${setter("session")} />`}
    ${source === "quest" && html`<${Choice} label="Its mark (1 is best)" options=${MARKS} value=${amounts.quest} onChange=${setter("quest")} />`}
    ${source === "learning" && html`<${Amount} label="How much" values=${span(1, 56)} value=${amounts.learning} onChange=${setter("learning")} />`}
    <${TextField} label="Reason" value=${reason} onChange=${setReason} maxlength="200" />
    <button type="button" class="primary" disabled=${none} onClick=${() => send(award)}>Award</button>`;
  const players = Object.keys(characters()).filter((id) => !characters()[id].npc);
  return html`<${PartySheet} title="Experience" first=${players} form=${form} onClose=${onClose} />`;
}
