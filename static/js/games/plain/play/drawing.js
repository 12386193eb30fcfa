/** Drawing face up: the pad, and the cards in play. A phone shows one of them at a time. */

import { HandEntry, NO_CARDS } from "../../../cards/hand-entry.js";
import { HandHead } from "../../../cards/hand-row.js";
import { watching } from "../../../cards/watched.js";
import { Choice, Dialog, Icon, Refusal, useSender, useWide } from "../../../controls/index.js";
import { lazy } from "../../../lazy.js";
import { html, useEffect, useState } from "../../../lib.js";
import { patch } from "../../../stored.js";
import { draft, isGm, mayPlay, state } from "../../../sync/index.js";
import { DeckPad, deckOf, everyone } from "../table.js";
import { InPlay } from "./in-play.js";
import { Layout } from "./layout.js";

/** @import { Json } from "../../../types.js" */

const NewDeck = lazy(() => import("../../../decks/deck-dialogs.js"), "DeckDialog");
const SIZES = [0, 1, 2, 3, 4, 5, 6, 7, 10, 13].map((value) => ({ value, name: value || "Any" }));

/** The deck, who draws and how many, with anything that has since left the table replaced. */
function useSetup() {
  const { decks, characters, you } = state();
  const kept = draft("setup", { deck: "", character: isGm() ? "" : (you.characters[0] ?? ""), size: 0 });
  const { deck, character, size } = kept.value;
  const setter = (/** @type {string} */ field) => (/** @type {Json} */ value) => patch(kept, { [field]: value });
  return {
    deck: deck in decks ? deck : (deckOf() ?? Object.keys(decks)[0]),
    character: character in characters ? character : "",
    size,
    setter,
  };
}

export function Drawing() {
  const wide = useWide();
  const { deck, character, size, setter } = useSetup();
  const { decks, characters } = state();
  const [dialog, setDialog] = useState("");
  const drawing = draft("drawing", true);
  const held = draft(`held:${deck}:${character}`, NO_CARDS);
  const close = () => setDialog("");
  const show = (/** @type {boolean} */ pad) => () => {
    drawing.value = pad;
  };
  const sender = useSender(() => {
    held.value = NO_CARDS;
    drawing.value = watching.value;
  });

  useEffect(() => {
    // The pad may have been scrolled, and what came of the draw is at the top.
    if (!wide) scrollTo(0, 0);
  }, [drawing.value]);

  const deckChoice = html`<${Choice} label="Deck" hideLabel chips value=${deck} onChange=${setter("deck")}
    options=${Object.entries(decks).map(([value, { name }]) => ({ value, name }))}>
    ${isGm() && html`<button type="button" onClick=${() => setDialog("deck")}><${Icon} name="plus" />New deck</button>`}
  <//>`;
  const newDeck = dialog === "deck" && html`<${NewDeck} onSaved=${setter("deck")} onClose=${close} />`;
  if (!deck) return html`${deckChoice}<p class="empty">This table has no deck.</p>${newDeck}`;

  const name = characters[character]?.name ?? "The table";
  const head = html`<${HandHead} name=${name} detail=${decks[deck].name} onSetup=${() => setDialog("setup")} />`;
  const draw = (/** @type {string[][]} */ [cards]) =>
    sender.send({ kind: "draw", deck, cards, character: character || undefined });
  const pad = html`<${HandEntry} hands=${[{ name, head, deck, expected: size || null }]} held=${held} pad=${DeckPad}
    busy=${sender.busy} onChange=${sender.clear} onComplete=${draw}>
    <${Refusal} sender=${sender} />
    ${!wide && html`<button type="button" onClick=${show(false)}>Cards in play: ${decks[deck].places.table.length}</button>`}
  <//>`;
  const inPlay = html`<div class="in-play stack">
    ${deckChoice}<${InPlay} key=${deck} id=${deck} onDraw=${wide ? undefined : show(true)} />
  </div>`;
  const players = everyone().filter(({ value }) => mayPlay(value));

  return html`<${Layout} felt=${inPlay}>${wide || drawing.value ? pad : inPlay}<//>
    ${
      dialog === "setup" &&
      html`<${Dialog} title="Set up the draw" onClose=${close} done="Draw">
        ${deckChoice}
        <${Choice} label="Who draws" chips options=${[{ value: "", name: "The table" }, ...players]} value=${character}
          onChange=${setter("character")} />
        <${Choice} label="Cards at a time" chips options=${SIZES} value=${size} onChange=${setter("size")} />
      <//>`
    }
    ${newDeck}`;
}
