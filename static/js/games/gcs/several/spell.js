/** Sharing a spell's margin among its targets. */
import { Words } from "../../../cards/card.js";
import { isMine, mayDraw } from "../../../contest/calls.js";
import { CallBar } from "../../../contest/open-contest.js";
import { Refusal, useSender } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { nameIn, sheetOf } from "../sides.js";
import { AddingUp, Foreseen, foretold, showIfQueued, useForesight } from "./foresight.js";
import { Portions } from "./shares.js";

/** @import { Api, Children, Fields } from "../../../types.js" */
/** @import { Contest } from "../types.js" */

/** @param {{id: string}} props */
export function OpenSpell({ id }) {
  const contest = /** @type {Contest} */ (state().contests[id]);
  const sender = useSender(showIfQueued);
  const send = (/** @type {Fields} */ portions) => sender.send({ kind: "contest", contest: id, portions });
  const caster = nameIn(contest, "a");
  return html`<${CallBar} id=${id} title="${caster}’s spell" />
    ${
      mayDraw(contest.a)
        ? html`<${SpellSharing} about=${{ contest: id }} heals=${contest.spell?.heals} whose=${!isMine(contest.a) && caster} onDone=${send}><${Refusal} sender=${sender} /><//>`
        : html`<p class="empty muted" role="status"><span><${Words} text="Waiting for ${caster} to share the spell." /></span></p>`
    }`;
}

/** `whose` names a caster who is played on another device.
 * @param {{about: Fields, heals?: boolean, whose?: string, onDone: (portions: Record<string, number>) => void, children?: Children}} props */
export function SpellSharing({ about, heals, whose, onDone, children }) {
  const [chosen, setChosen] = useState(/** @type {Record<string, number> | undefined} */ (undefined));
  const [answer, isFresh] = useForesight("sharing", { ...about, ...(chosen && { portions: chosen }) });
  if (!answer) return html`<${AddingUp} />`;
  const { margin, enough, lead, portions } = /** @type {Api["GcsSharing"]} */ (answer);
  const people = Object.keys(portions).map((key) => ({
    key,
    id: key,
    name: sheetOf({ character: key })?.name ?? "",
    enough: enough[key],
  }));
  return html`<section class="division column" aria-label="The spell's targets">
    <h2 class="totals"><span class="total ${heals ? "good" : "red"}"><b>${margin}</b> ${heals ? "healing" : "damage"} to share</span></h2>
    <div class="panel column">
      <${Portions} people=${people} portions=${chosen ?? portions} tone=${heals ? "good" : "red"} onChange=${setChosen} />
    </div>
    <${Foreseen} isFresh=${isFresh} onSweep=${isFresh && !whose && (() => onDone(portions))} text=${foretold(lead, Object.entries(portions), heals ? "gains" : "takes")}>
      ${children}<button type="button" class="primary large" disabled=${!isFresh} onClick=${() => onDone(portions)}>
        <span class="one-line">Score${whose && html` for <bdi>${whose}</bdi>`}</span>
      </button>
    <//>
  </section>`;
}
