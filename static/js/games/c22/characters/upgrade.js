/** Making a Card Upgrade: tap the card that goes, then the one that comes. */
import { Card, CardRow, Words } from "../../../cards/card.js";
import { written } from "../../../cards/codes.js";
import { Dialog, Icon, QUEUED, Refusal, toast, useSender } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { useAnswer } from "../../../sync/index.js";

/** @typedef {import("../../../types.js").Api["C22Swap"]} Option */

/** @param {{deck: string, inCleanUp?: boolean, onClose: () => void}} props */
export function UpgradeDialog({ deck, inCleanUp = false, onClose }) {
  const [chosen, setChosen] = useState(/** @type {Option | null} */ (null));
  /** @type {Option[]} */
  const options = useAnswer("upgrades", { deck })?.upgrades ?? [];
  const sender = useSender((entry) => {
    onClose();
    if (!inCleanUp) toast(entry?.outcome.instructions.join(" ") ?? QUEUED);
  });
  const upgrade = (/** @type {string} */ card) =>
    sender.send({ kind: "upgrade", deck, old: chosen?.old ?? undefined, new: card, in_clean_up: inCleanUp });
  const swaps = options.filter(({ old }) => old);
  const footer = chosen
    ? html`<button type="button" onClick=${() => setChosen(null)}><${Icon} name="back" />Another card</button>`
    : html`<button type="button" onClick=${onClose}>Leave it owed</button>`;

  return html`<${Dialog} title="Card Upgrade" onClose=${onClose} footer=${footer}>
    ${
      chosen
        ? html`<p><${Words} text=${chosen.old ? `What takes the place of ${written(chosen.old)}?` : "Which Jack joins the deck?"} /></p>
          <div class="c22-new-cards">
            ${chosen.new.map(
              ({ card, in_pack }) => html`<button type="button" onClick=${() => upgrade(card)}>
                <${Card} code=${card} /><small>${in_pack ? "In the pack" : "None left"}</small>
              </button>`,
            )}
          </div>
          ${chosen.new.some(({ in_pack }) => !in_pack) && html`<p class="muted">A card that is in the deck already has to come from another pack.</p>`}`
        : html`<button type="button" disabled=${!options.length} onClick=${() => setChosen(options[0])}><${Icon} name="plus" />Add a Jack</button>
          <p>Or tap a card to swap it for the next one up.</p>
          <${CardRow} cards=${swaps.map(({ old }) => old)} verb="Upgrade" onTap=${(/** @type {number} */ index) => setChosen(swaps[index])} />`
    }
    <${Refusal} sender=${sender} />
  <//>`;
}
