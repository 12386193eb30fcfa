/** C22's part of a deck's page: its editor, and the cards that the Dealer adds, removes and returns. */
import { CardRow } from "../../cards/card.js";
import { counted } from "../../cards/codes.js";
import { QUEUED, Switch, toast, useSender } from "../../controls/index.js";
import { game } from "../../game.js";
import { html, useState } from "../../lib.js";
import { EditPrompts } from "../../on-demand.js";
import { go } from "../../router.js";
import { isGm, mayUseDeck, state } from "../../sync/index.js";
import { CardSetDialog } from "./card-set.js";
import { EventDialog } from "./play/dealer.js";

/** @import { Deck, Entry, Fields } from "../../types.js" */

/** @param {{id: string, deck: Deck}} props */
export function DeckExtras({ id, deck }) {
  const [opened, setOpened] = useState("");
  const [untilUsed, setUntilUsed] = useState(true);
  const sender = useSender(finish);
  const { facts } = game().info;
  const all = Object.values(deck.places).flat();
  const lent = Object.values(state().table.lent).flatMap((loan) =>
    loan.deck === id && all.includes(loan.card) ? [loan.card] : [],
  );
  const { removed } = deck.places;
  const start = { name: "Start over", cards: id === "adventure" ? facts.adventure_start : facts.balanced_start };

  function close() {
    setOpened("");
    sender.clear();
  }

  /** @param {Entry | null} entry */
  function finish(entry) {
    setOpened("");
    toast(entry?.outcome.instructions.join(" ") ?? QUEUED);
  }

  const opener = (/** @type {string} */ name, /** @type {string} */ label) =>
    html`<button type="button" onClick=${() => setOpened(name)}>${label}</button>`;

  /** @param {string} title @param {string} verb @param {string[]} initial @param {Fields} [more] Other props. */
  const picking = (title, verb, initial, { children, fields, ...more } = {}) =>
    html`<${CardSetDialog} title=${title} initial=${initial} onClose=${close} sender=${sender} ...${more}
      verb=${(/** @type {string[]} */ cards) => `${verb} ${counted(cards.length)}`}
      onSave=${(/** @type {string[]} */ cards) => sender.send({ kind: opened, deck: id, cards, ...fields })}>
      ${children}
    <//>`;

  if (id === "event") {
    return html`${isGm() && html`<div class="button-grid">${opener("event", "Draw an event")}<${EditPrompts} deck=${id} audience=${["gm"]} /></div>`}
      ${opened && html`<${EventDialog} onDone=${deck.prompt_count ? () => go(`/t/${state().id}`) : close} onClose=${close} />`}`;
  }
  const lending = html`<${Switch} label="Only until used" hint="Otherwise it stays for good" checked=${untilUsed} onChange=${setUntilUsed} />`;
  return html`
    <div class="row fill">
      ${mayUseDeck(id) && opener("edit_deck", `Edit its ${counted(all.length)}`)}
      ${isGm() && html`${opener("add_cards", "Add cards")}${opener("remove_cards", "Remove for now")}`}
      ${isGm() && removed.length > 0 && opener("return_cards", "Return removed")}
    </div>
    ${lent.length > 0 && html`<div class="panel row"><h3 class="grow">Only until used</h3><${CardRow} cards=${lent} small /></div>`}
    ${opened === "edit_deck" && picking(deck.name, "Save these", all, { start })}
    ${opened === "add_cards" && picking(`Add to ${deck.name}`, "Shuffle in", [], { children: lending, fields: { until_used: untilUsed } })}
    ${opened === "remove_cards" && picking(`Remove from ${deck.name}`, "Remove", [], { deck: id })}
    ${opened === "return_cards" && picking(`Return to ${deck.name}`, "Return", removed)}
  `;
}
