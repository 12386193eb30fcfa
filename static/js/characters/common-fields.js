/** The fields that every game's sheet has: its colour, and those that only the GM sets. */
import { Choice, Switch, TextField } from "../controls/index.js";
import { game } from "../game.js";
import { loadStylesheet } from "../lazy.js";
import { html } from "../lib.js";
import { isGm, state } from "../sync/index.js";
import { COLOURS } from "./colours.js";

/** @import { Fields } from "../types.js" */
/** @typedef {{sheet: Fields, change: (changes: Fields) => void}} Props */

loadStylesheet("characters");

const MOST_GROUPS_OFFERED = 8;

/** @param {Props} props */
export function ColourField({ sheet, change }) {
  const options = COLOURS.map((value) => ({
    value,
    name: html`<span class="spot" style=${{ "--who": `var(--who-${value})` }}></span><span class="sr-only">${value}</span>`,
  }));
  return html`<div class="swatches">
    <${Choice} label="Colour" chips options=${options} value=${sheet.colour} onChange=${(/** @type {string} */ colour) => change({ colour })} />
  </div>`;
}

/** `usualGroup` is the group that an empty field stands for. @param {Props & {usualGroup?: string}} props */
export function PrepFields({ sheet, change, usualGroup }) {
  const groups = [...new Set(Object.values(state().characters).flatMap(({ group }) => group ?? []))];
  const setGroup = (/** @type {string} */ group) => change({ group: group.trim() ? group : null });
  return html`<${Switch} label="Offstage" hint="No player sees them until you bring them on" checked=${Boolean(sheet.offstage)}
      onChange=${(/** @type {boolean} */ offstage) => change({ offstage })} />
    <${TextField} label="GM’s notes" rows=${2} maxlength="20000" placeholder="Only you read these" value=${sheet.gm_notes ?? ""}
      onChange=${(/** @type {string} */ gm_notes) => change({ gm_notes })} />
    <${TextField} label="Group" maxlength="80" placeholder=${usualGroup || "To bring several on together"} value=${sheet.group ?? ""}
      onChange=${setGroup} />
    ${
      groups.length > 0 &&
      html`<${Choice} label="Groups" hideLabel chips value=${sheet.group}
        options=${groups.slice(-MOST_GROUPS_OFFERED).map((name) => ({ value: name, name }))}
        onChange=${(/** @type {string} */ group) => setGroup(group === sheet.group ? "" : group)} />`
    }`;
}

/** @param {Props} props */
export function CommonFields({ sheet, change }) {
  const { npc_field } = game().info;
  return html`<${ColourField} sheet=${sheet} change=${change} />
    ${
      isGm() &&
      html`<h3 class="divider">Behind the screen</h3>
        <${Switch} label="The GM's character" hint="No player can pick them" checked=${Boolean(sheet[npc_field])}
          onChange=${(/** @type {boolean} */ on) => change({ [npc_field]: on })} />
        <${PrepFields} sheet=${sheet} change=${change} />`
    }`;
}
