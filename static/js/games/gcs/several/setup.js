/** Setting up a fight of several: who is in each camp, and one line for what each draws on. */
import { Badge, knownColour } from "../../../characters/colours.js";
import { mayDraw } from "../../../contest/calls.js";
import { Choice, Icon, Switch } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useState } from "../../../lib.js";
import { state } from "../../../sync/index.js";
import { SideEditor } from "../play/side-editor.js";
import { CAMPS, describe, namesOf, present, sideFor } from "../sides.js";

/** @import { Camp, Several, Side } from "../types.js" */

const TITLES = { allies: "Allies", opponents: "Opponents" };

/** With `only`, just those sides are shown, and nobody comes or goes.
 * @param {{camps: Several, onChange: (changes: Partial<Several>) => void, only?: (side: Side) => boolean}} props */
export function CampsSetup({ camps, onChange, only }) {
  const [opened, setOpened] = useState("");
  const everyone = [...camps.allies, ...camps.opponents];
  const free = present().filter(
    (each) =>
      !each.condition &&
      (state().you.characters.length > 0 || mayDraw(each)) &&
      !everyone.some(({ character }) => character === each.character),
  );

  /** @param {Camp} camp @param {Side} side @param {number} index */
  function row(camp, side, index) {
    const [name, place] = [namesOf(camps[camp], camp)[index], `${camp} ${index}`];
    const put = (/** @type {Side[]} */ ...instead) => onChange({ [camp]: camps[camp].toSpliced(index, 1, ...instead) });
    return html`<li>
      <div class="row nowrap">
        <button type="button" class="token" aria-expanded=${opened === place} onClick=${() => setOpened(opened === place ? "" : place)}>
          <${Badge} id=${side.character ?? name} name=${name} foe=${camp === "opponents"} />
          <span class="token-text"><strong class="one-line"><bdi>${name}</bdi></strong><small class="one-line">${describe(side)}</small></span>
          <${Icon} name="down" />
        </button>
        ${!only && html`<button type="button" class="quiet square" aria-label="Take ${name} out" onClick=${() => put()}><${Icon} name="close" /></button>`}
      </div>
      ${opened === place && html`<${SideEditor} label=${name} side=${side} settled onChange=${put} />`}
    </li>`;
  }

  /** The party is offered as allies, and the GM's characters as opponents. The rest are one tap further. @param {Camp} camp */
  function adding(camp) {
    const isUsual = (/** @type {(typeof free)[number]} */ each) => (camp === "opponents") === each.npc;
    const offered = opened === camp ? free : free.filter(isUsual);
    const add = (/** @type {string} */ id) => onChange({ [camp]: [...camps[camp], id ? sideFor(id, "fighting") : {}] });
    const options = [
      ...offered.map(({ character, name }) => ({ value: character, name, colour: knownColour(character) })),
      { value: "", name: "No sheet" },
    ];
    return html`<${Choice} label="Add to the ${camp}" hideLabel chips options=${options} value=${null} onChange=${add}>
      ${offered.length < free.length && html`<button type="button" class="quiet" onClick=${() => setOpened(camp)}>Others</button>`}
    <//>`;
  }

  return html`<div class="sides">
      ${CAMPS.map(
        (camp) => html`<section class="roster column" aria-label=${TITLES[camp]}>
          <h3 class="divider">${TITLES[camp]}</h3>
          <ul class="bare-list column">${camps[camp].map((side, index) => (!only || only(side)) && row(camp, side, index))}</ul>
          ${!only && camps[camp].length < game().info.facts.most_in_camp && adding(camp)}
        </section>`,
      )}
    </div>
    ${
      !only &&
      html`<${Switch} label="Damage comes off life points" checked=${camps.harm}
        onChange=${(/** @type {boolean} */ harm) => onChange({ harm })} />`
    }`;
}
