/** An elder's draw for the years until a life is lost. */
import { drawnFrom } from "../../../cards/codes.js";
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { Dialog, Refusal } from "../../../controls/index.js";
import { html } from "../../../lib.js";
import { draft } from "../../../sync/index.js";
import { useToldSender } from "../dialogs.js";
import { DrawEntry, Recipe } from "../draws.js";
import { heldKey } from "../play/drafts.js";

/** @param {import("../types.js").SheetProps} props */
export function DrawForAge({ id, sheet, onClose }) {
  const held = draft(heldKey(`age:${id}`), NO_CARDS);
  const sender = useToldSender(() => {
    held.value = NO_CARDS;
    onClose();
  });
  const send = (/** @type {string[][]} */ [codes]) =>
    sender.send({ kind: "draw_for_age", character: id, draw: drawnFrom(codes) });
  return html`<${Dialog} title="${sheet.name} grows older" onClose=${onClose} wide>
    <${DrawEntry} hands=${[{ name: "Years until a life is lost", width: "tight" }]} held=${held} busy=${sender.busy}
      onChange=${sender.clear} onComplete=${send}>
      ${sender.refusal ? html`<${Refusal} sender=${sender} />` : html`<${Recipe} width="tight" />`}
    <//>
  <//>`;
}
