/** A character's private hand: taking cards, and playing, discarding or passing them. */
import { Card } from "../../../cards/card.js";
import { cardName, counted } from "../../../cards/codes.js";
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { HandHead } from "../../../cards/hand-row.js";
import { CardPad } from "../../../cards/pad.js";
import { keysFor } from "../../../cards/tarot-pad.js";
import { Badge } from "../../../characters/colours.js";
import { drawerOf } from "../../../contest/calls.js";
import { ContestPad } from "../../../contest/pad.js";
import { act, Choice, Dialog, Icon, toggled, useWide } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useState } from "../../../lib.js";
import { patch, setter } from "../../../stored.js";
import { draft, mayPlay, state } from "../../../sync/index.js";
import { chosenMode, covered, DeckPad, everyone, handOf, holds, ownCharacter, parts, uncovered } from "../table.js";
import { Company, NobodyYet } from "./company.js";
import { Layout } from "./layout.js";
import { whoSees } from "./who-sees.js";

/** @import { Fields } from "../../../types.js" */

const NewDeck = lazy(() => import("../../../decks/deck-dialogs.js"), "DeckDialog");

/** Whose hand is shown, what its pad is up for, and the part to go `back` to afterwards. */
export const viewed = () => draft("hand", { character: "", pad: "", back: "" });

/** Bring up the pad for this character's new cards or their whole hand, and then come back.
 * @param {string} character @param {"take" | "whole"} pad */
export function refill(character, pad = "take") {
  viewed().value = { character, pad, back: chosenMode().value || "flips" };
  chosenMode().value = "hands";
}

/** How many cards a hand is short of. @param {string} character */
export const lacks = (character) => Math.max(0, parts().hands.size - holds(character));

export function Hands() {
  const wide = useWide();
  const { drawers } = state();
  const { pad } = viewed().value;
  const id = ownCharacter(viewed().value.character) ?? drawers.find((each) => mayPlay(each.character))?.character;
  if (!id) return html`<${Company} /><${NobodyYet}>A hand belongs to a character, and only their player sees it.<//>`;
  const others = html`<${Company} shows=${(/** @type {string} */ other) => other !== id} />`;
  const own = html`<${OwnHand} key=${id} id=${id}>${!wide && others}<//>`;
  const deck = drawerOf({ character: id })?.deck;
  const taking = pad && deck && html`<${Taking} id=${id} deck=${deck} purpose=${pad} />`;
  return html`<${Layout} felt=${own}>${taking || (wide ? others : own)}<//>`;
}

/** @param {{id: string, children: import("../../../types.js").Children}} props */
function OwnHand({ id, children }) {
  const [picked, setPicked] = useState(/** @type {number[]} */ ([]));
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  const { characters, drawers } = state();
  const { name } = characters[id];
  const hand = uncovered(id);
  const chosen = picked.flatMap((index) => hand[index] ?? []);
  const backs = Math.max(0, holds(id) - hand.length);
  const hasDeck = Boolean(drawerOf({ character: id })?.deck);
  const playable = everyone().filter(({ value }) => mayPlay(value));
  const showPad = (/** @type {string} */ pad) => () => patch(viewed(), { character: id, pad, back: "" });

  /** An action has one deck, so a card of another starts the choice afresh. @param {number} index */
  const pick = (index) => setPicked(toggled(chosen[0]?.deck === hand[index].deck ? picked : [], index));

  /** @param {string} kind @param {string} to */
  async function give(kind, to) {
    if (!(await act({ kind, character: id, deck: chosen[0].deck, cards: chosen.map(({ card }) => card), to }))) return;
    setPicked([]);
    close();
  }

  function onward() {
    if (chosen.length) {
      return html`<button type="button" disabled=${drawers.length < 2} onClick=${() => setDialog("pass")}>Pass</button>
        <button type="button" onClick=${() => give("play", "discard")}>Discard</button>
        <button type="button" class="primary" onClick=${() => give("play", "table")}>Play face up</button>`;
    }
    if (hasDeck) {
      return html`<button type="button" class="large ${lacks(id) ? "primary" : ""}" data-takes-focus onClick=${showPad("take")}>
        ${lacks(id) ? `Take ${counted(lacks(id))}` : "Take more"}
      </button>`;
    }
    return html`<button type="button" class="primary large" onClick=${() => setDialog("deck")}>Choose the deck</button>`;
  }

  return html`${
    playable.length > 1 &&
    html`<${Choice} label="Whose hand" hideLabel chips scrolls value=${id}
      options=${playable}
      onChange=${(/** @type {string} */ character) => patch(viewed(), { character, pad: "" })} />`
  }
    <section class="own-hand on-felt stack" aria-label="${name}’s hand">
      <header class="row">
        <${Badge} id=${id} name=${name} /><h2 class="grow one-line"><bdi>${name}</bdi></h2>
        <small class="muted"><${Icon} name="secret" />${whoSees(id)}</small>
      </header>
      <div class="card-row">
        ${hand.map(
          ({ card }, index) => html`<button type="button" class="card-button" aria-label=${cardName(card)}
            aria-pressed=${picked.includes(index)} onClick=${() => pick(index)}><${Card} code=${card} /></button>`,
        )}
        ${Array.from({ length: backs }, () => html`<span class="card back" role="img" aria-label="A card, face down"></span>`)}
        ${Array.from({ length: Math.min(lacks(id), parts().hands.size - hand.length) }, () => html`<span class="card slot"></span>`)}
      </div>
      <div class="tools">
        <button type="button" class="tool" onClick=${() => setter(covered())(!covered().value)}>
          <${Icon} name="eye" />${covered().value ? "Look" : "Cover"}
        </button>
        <button type="button" class="tool" disabled=${!hasDeck} onClick=${showPad("play")}><${Icon} name="play" />Another card</button>
        <button type="button" class="tool" disabled=${!hasDeck} onClick=${showPad("whole")}><${Icon} name="edit" />Recount</button>
      </div>
    </section>
    ${children}
    <div class="result-actions row fill way-on">${onward()}</div>
    ${dialog === "deck" && html`<${NewDeck} owner=${id} onClose=${close} />`}
    ${
      dialog === "pass" &&
      html`<${Dialog} title="Pass ${counted(chosen.length)} to" onClose=${close}>
        ${drawers.map(
          ({ character, name }) =>
            character &&
            character !== id &&
            html`<button type="button" onClick=${() => give("pass", character)}><${Badge} id=${character} name=${name} /><bdi>${name}</bdi></button>`,
        )}
      <//>`
    }`;
}

/** A hand may hold cards of any deck, and its record is in doubt, so no key is dim.
 * @param {import("../../../cards/pad.js").PadProps} props */
function RecountPad({ deck, ...props }) {
  const { decks } = state();
  const inHands = Object.keys(decks).filter((id) => id === deck || decks[id].held);
  const cards = inHands.flatMap((id) => Object.values(decks[id].places).flat());
  return html`<${CardPad} ...${props} keys=${keysFor(cards)} repeats=${new Set(cards).size < cards.length} />`;
}

/** @param {{id: string, deck: string, purpose: string}} props */
function Taking({ id, deck, purpose }) {
  const { name } = state().characters[id];
  const held = draft(`hand:${id}:${purpose}`, NO_CARDS);
  const detail = { take: "Takes, in secret", whole: "The whole hand", play: "Plays face up" }[purpose];
  const expected = (purpose === "take" && lacks(id)) || null;

  function leave() {
    const { back } = viewed().value;
    patch(viewed(), { pad: "", back: "" });
    if (back) chosenMode().value = back;
  }

  /** @param {string[][]} entered @returns {Fields} */
  function fields([cards]) {
    if (purpose === "play") return { kind: "play", cards };
    // A photo of a refilled hand has the old cards in it too.
    const known = handOf(id).map(({ card }) => card);
    const showsAll =
      known.length > 0 && cards.length === known.length + lacks(id) && known.every((x) => cards.includes(x));
    return { kind: "take", cards, whole: purpose === "whole" || showsAll || undefined };
  }

  return html`<${ContestPad} hands=${[{ name, deck, expected, head: html`<${HandHead} name=${name} detail=${detail} />` }]}
    held=${held} pad=${purpose === "whole" ? RecountPad : DeckPad} onTaken=${leave}
    actionFor=${(/** @type {string[][]} */ cards) => ({ contest: undefined, character: id, deck, ...fields(cards) })}>
    <button type="button" onClick=${leave}>Not now</button>
  <//>`;
}
