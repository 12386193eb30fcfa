/** The cards that this table has taught the camera. */
import { Card } from "../../cards/card.js";
import { cardName, counted } from "../../cards/codes.js";
import { Confirm, Icon, toastError } from "../../controls/index.js";
import { html, useEffect, useState } from "../../lib.js";
import { isGm, request, state, tablePath } from "../../sync/index.js";
import { forgetTaught, TaughtImage } from "./pictures.js";
import { Teaching } from "./teaching.js";

/** @import { Taught } from "../types.js" */

const MOST_AT_A_GLANCE = 6;

export function TaughtCards() {
  const [taught, setTaught] = useState(/** @type {Taught[]} */ ([]));
  const [teaching, setTeaching] = useState(false);
  const [forgetting, setForgetting] = useState(/** @type {Taught | "all" | null} */ (null));

  async function load() {
    // Offline the list is only out of date; teaching and forgetting say what is wrong.
    const answer = await request(tablePath("/taught")).catch(() => null);
    if (answer) setTaught(answer.cards);
  }

  useEffect(() => {
    if (!teaching) load();
  }, [state().id, teaching]);

  /** @param {Taught | "all"} which */
  async function forget(which) {
    setForgetting(null);
    await forgetTaught(which === "all" ? "" : which.id).catch(toastError);
    await load();
  }

  const pictures = html`<div class="taught-cards">
    ${taught.map(
      (each) => html`<button key=${each.id} type="button" class="card-button" aria-label="Forget ${cardName(each.card)}"
        onClick=${() => setForgetting(each)}>
        <${TaughtImage} id=${each.id} alt="" /><${Card} code=${each.card} small />
      </button>`,
    )}
  </div>`;

  return html`<section class="panel stack" aria-label="Taught cards">
    <div class="row">
      <h3 class="grow">Taught cards</h3>
      <button type="button" onClick=${() => setTeaching(true)}><${Icon} name="camera" />Teach</button>
    </div>
    <p class="muted">
      The camera reads most packs as they are. Show it your Jokers once and it knows red from black; it can learn an
      odd pack or tarot too.${taught.length > 0 && " Tap a picture to forget it."}
    </p>
    ${
      taught.length > MOST_AT_A_GLANCE
        ? html`<details>
            <summary>${counted(taught.length, "picture")}</summary>
            <div class="stack">
              ${pictures}
              ${isGm() && html`<button type="button" onClick=${() => setForgetting("all")}>Forget them all</button>`}
            </div>
          </details>`
        : taught.length > 0 && pictures
    }
    ${teaching && html`<${Teaching} known=${taught.map(({ card }) => card)} onClose=${() => setTeaching(false)} />`}
    ${
      forgetting &&
      html`<${Confirm} title=${forgetting === "all" ? "Forget every card?" : `Forget this ${cardName(forgetting.card)}?`}
        verb="Forget" onConfirm=${() => forget(forgetting)} onClose=${() => setForgetting(null)}>
        <p>What was taught is deleted. It can be taught again from a new picture.</p>
      <//>`
    }
  </section>`;
}
