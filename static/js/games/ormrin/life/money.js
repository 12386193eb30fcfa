/** Paying, earning and handing over Effect Eggs. */
import { Choice, Dialog, Form, fieldsAreRight, Refusal, Stepper, TextField } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { purse } from "../characters/sheet-view.js";
import { useToldSender } from "../dialogs.js";
import { characterOptions, present } from "../people.js";

const WAYS = { pay: "Pay", earn: "Earn", give: "Hand over" };

/** @param {import("../types.js").SheetProps} props */
export function Money({ id, sheet, onClose }) {
  const [way, setWay] = useState(/** @type {keyof WAYS} */ ("pay"));
  const [amount, setAmount] = useState(1);
  const [reason, setReason] = useState("");
  const [recipient, setRecipient] = useState("");
  const sender = useToldSender(onClose);
  const others = present().filter((other) => other !== id);
  const ways = Object.entries(WAYS).flatMap(([value, name]) =>
    value !== "give" || others.length ? { value, name } : [],
  );
  const to = way === "give" ? { character: recipient } : undefined;
  const send = () =>
    fieldsAreRight() && sender.send({ kind: way === "earn" ? "earn" : "pay", character: id, amount, reason, to });

  /** Overrule sends the refused action again, so a refusal must not outlast a change.
   * @template T @param {(value: T) => void} set */
  const changing = (set) => (/** @type {T} */ value) => {
    set(value);
    sender.clear();
  };

  return html`<${Dialog} title="${sheet.name}’s money" onClose=${onClose}>
    <${Form} onSubmit=${send}>
      <p class="headline serif ${sheet.money < 0 ? "debt" : ""}">${purse(sheet)}</p>
      <${Choice} label="What happens" hideLabel options=${ways} value=${way} onChange=${changing(setWay)} />
      ${to && html`<${Choice} label="To" chips options=${characterOptions(others)} value=${recipient} onChange=${changing(setRecipient)} />`}
      <${Stepper} label="Effect Eggs" value=${amount} min=${1} max=${9999} onChange=${changing(setAmount)} />
      <${TextField} label="What for" value=${reason} onChange=${changing(setReason)} required maxlength="200" />
      <${Refusal} sender=${sender} />
      <button class="primary" disabled=${sender.busy || (to && !recipient)}>${WAYS[way]} ${amount} EE</button>
    <//>
  <//>`;
}
