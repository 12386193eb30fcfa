/** What a player must hear of their hand in any part of Play: a card that came, and a record that cannot be right. */
import { Words } from "../../../cards/card.js";
import { counted, theCard } from "../../../cards/codes.js";
import { isMine } from "../../../contest/calls.js";
import { Icon } from "../../../controls/index.js";
import { html, useEffect } from "../../../lib.js";
import { actionOf, isOwn, latestEntry, mayAmend, outcomeOf } from "../../../results/entry.js";
import { OpenQuestions } from "../../../results/result.js";
import { setter } from "../../../stored.js";
import { amending, draft, state } from "../../../sync/index.js";
import { chosenMode, covered, handOf, holds } from "../table.js";
import { refill, viewed } from "./hands.js";

/** @param {{showsHands: boolean}} props */
export function HandNews({ showsHands }) {
  const { strays, you, characters } = state();
  if (showsHands && viewed().value.pad) return null;
  // No result is shown for these kinds, so their questions are asked here.
  const asking = latestEntry(
    (entry) => ["take", "play"].includes(entry.kind) && strays.some(({ seq }) => seq === entry.seq) && mayAmend(entry),
  );
  // While an entry is being corrected, the sheets are those of its time.
  const inDoubt = !amending.value && you.characters.find((id) => id in characters && doubt(id));
  return html`<${Passed} showsHands=${showsHands} />
    ${asking && !covered().value && html`<${OpenQuestions} entry=${asking} />`}
    ${
      inDoubt &&
      html`<div class="notice row" role="group" aria-label="A hand in doubt">
        <p class="grow" role="alert"><bdi>${characters[inDoubt].name}</bdi>’s hand ${doubt(inDoubt)}.</p>
        <button type="button" onClick=${() => refill(inDoubt, "whole")}>Recount</button>
      </div>`
    }`;
}

/** How a hand's cards disagree with what everyone knows, or "". @param {string} character */
function doubt(character) {
  const { characters, decks } = state();
  const hand = handOf(character);
  if (hand.length !== holds(character))
    return `has ${counted(hand.length)} by your record, but the table counts ${holds(character)}`;
  if (
    Object.keys(decks).some(
      (id) => hand.filter(({ deck }) => deck === id).length !== (characters[character].holds?.[id] ?? 0),
    )
  )
    return "has cards from other decks than the table counts";
  const inHands = Object.keys(characters).flatMap(handOf);
  const twice = hand.find(({ deck, card }) => {
    const copies = inHands.filter((other) => other.deck === deck && other.card === card);
    return copies.length > decks[deck].places.draw.filter((other) => other === card).length;
  });
  return twice ? `holds ${covered().value ? "a card" : theCard(twice.card)}, which the record also has elsewhere` : "";
}

/** The last pass to this device, until it looks at its hand or plays on. @param {{showsHands: boolean}} props */
function Passed({ showsHands }) {
  const seen = draft("pass-seen", 0);
  const pass = latestEntry(
    (entry) => entry.kind === "pass" && !isOwn(entry) && isMine({ character: actionOf(entry).to }),
  );
  useEffect(() => void (showsHands && pass && setter(seen)(pass.seq)), [showsHands, pass?.seq]);
  if (showsHands || !pass || pass.seq <= Math.max(seen.value, latestEntry(isOwn)?.seq ?? 0)) return null;

  function look() {
    if (pass) viewed().value = { character: actionOf(pass).to, pad: "", back: "" };
    chosenMode().value = "hands";
  }

  return html`<div class="news" role="status">
    <button type="button" class="news-line" onClick=${look}>
      <span class="two-lines"><${Words} text=${outcomeOf(pass).headline} /></span><${Icon} name="next" />
    </button>
  </div>`;
}
