/** Characters as tokens, in their groups, with what the GM does to a whole group. */
import { NoteText } from "../cards/card.js";
import { act, Dialog, Icon, toastError } from "../controls/index.js";
import { asFighter, Token } from "../fight/camps.js";
import { Muster } from "../fight/muster.js";
import { lifeCounter } from "../game.js";
import { html, useState } from "../lib.js";
import { go } from "../router.js";
import { isGm, newId, request, state, tablePath } from "../sync/index.js";
import { CopyDialog } from "./copying.js";

/** @import { Drawer } from "../types.js" */
/** @typedef {Drawer & {character: string}} Member */

/** @param {string[]} characters @param {"on" | "off" | "gone"} to */
export const stage = (characters, to) => act({ kind: "stage", characters, to });

/** @param {{text: string, whose?: string}} props */
export function GmNotes({ text, whose }) {
  return html`<div class="gm-notes" role="note" aria-label="GM’s notes">
    <${Icon} name="secret" /><div>${whose && html`<b><bdi>${whose}</bdi></b>`}<${NoteText} text=${text} /></div>
  </div>`;
}

/** With no `name`, they are in no group. A tap on a token goes to `onOpen`.
 * @param {{name?: string, members: Member[], isReadable: (id: string) => boolean, onOpen: (id: string) => void}} props */
export function Group({ name, members, isReadable, onOpen }) {
  const [opened, setOpened] = useState("");
  const close = () => setOpened("");
  const { characters, id: table } = state();
  const ids = members.map(({ character }) => character);
  const { offstage } = characters[ids[0]];

  /** @param {Member} member */
  function token(member) {
    const { character, name: own } = member;
    return html`<li key=${character}>
      <${Token} fighter=${asFighter(member)} onPick=${isReadable(character) ? () => onOpen(character) : undefined} />
      ${
        offstage &&
        html`<button type="button" class="quiet square" aria-label="Bring on ${own}" title="Bring on"
          onClick=${() => stage([character], "on")}><${Icon} name="eye" /></button>`
      }
    </li>`;
  }

  const notes = [...new Set(ids.map((id) => characters[id].gm_notes?.trim()).filter(Boolean))].map((text) => {
    const having = members.filter(({ character }) => characters[character].gm_notes?.trim() === text);
    return html`<${GmNotes} text=${text} whose=${having.length < ids.length && having.map((each) => each.name).join(", ")} />`;
  });
  const standing = members.filter(({ condition }) => !condition);
  const joining = Object.fromEntries(standing.map(({ character, npc }) => [character, npc ? "foes" : "friends"]));

  return html`<section class="group camp column ${members[0].npc ? "foes" : ""} ${offstage ? "offstage" : ""}"
    aria-label=${name && `${name}${offstage ? ", offstage" : ""}`}>
    ${
      name &&
      html`<header class="row nowrap">
        <h4 class="serif grow two-lines"><bdi>${name}</bdi> <small class="muted">×\u00a0${ids.length}</small></h4>
        ${offstage && html`<button type="button" aria-label="Bring on all of ${name}" onClick=${() => stage(ids, "on")}>Bring on</button>`}
        ${
          isGm() &&
          html`<button type="button" class="square" aria-label="Fight ${name}" title="Into a fight" disabled=${!standing.length}
              onClick=${() => setOpened("fight")}><${Icon} name="fight" /></button>
            <button type="button" class="quiet square" aria-label="More on ${name}" onClick=${() => setOpened("more")}><${Icon} name="more" /></button>`
        }
      </header>`
    }
    <ul class="bare-list">${members.map(token)}</ul>
    ${notes}
    ${opened === "fight" && html`<${Muster} joining=${joining} onSaved=${() => go(`/t/${table}`)} onClose=${close} />`}
    ${opened === "copy" && html`<${CopyDialog} ids=${ids} name=${name} onClose=${close} />`}
    ${opened === "more" && html`<${GroupDialog} name=${name} members=${members} onCopy=${() => setOpened("copy")} onClose=${close} />`}
  </section>`;
}

/** An unhurt twin, with the same gear and no conditions. @param {string} id */
async function addTwin(id) {
  const [{ sheet, decks }] = JSON.parse(await request(tablePath(`/characters?ids=${id}`))).characters;
  const gear = Object.entries(sheet.traits ?? {}).filter(([, { kind }]) => kind === "gear");
  const life = lifeCounter().key;
  // A new sheet with no life given starts at its maximum.
  const fresh = {
    ...sheet,
    traits: Object.fromEntries(gear),
    [life]: `max_${life}` in sheet ? undefined : sheet[life],
  };
  await act({ kind: "add_characters", batch: newId(), characters: [{ sheet: fresh, decks }] });
}

/** @param {{name: string, members: Member[], onCopy: () => void, onClose: () => void}} props */
function GroupDialog({ name, members, onCopy, onClose }) {
  const ids = members.map(({ character }) => character);
  const [model] = members;
  const fallen = members.filter(({ condition }) => condition).map(({ character }) => character);
  /** @param {string} icon @param {string} words @param {string[]} whom @param {"off" | "gone"} to */
  const offer = (icon, words, whom, to) =>
    html`<button type="button" onClick=${async () => (await stage(whom, to)) && onClose()}><${Icon} name=${icon} />${words}</button>`;
  return html`<${Dialog} title=${name} onClose=${onClose}>
    <button type="button" onClick=${() => addTwin(model.character).catch(toastError)}><${Icon} name="plus" />One more like <bdi>${model.name}</bdi></button>
    <button type="button" onClick=${onCopy}><${Icon} name="share" />Copy elsewhere</button>
    ${!state().characters[ids[0]].offstage && offer("secret", "Send offstage", ids, "off")}
    ${fallen.length > 0 && fallen.length < ids.length && offer("trash", "Clear the fallen away", fallen, "gone")}
    ${offer("trash", "Take all off the table", ids, "gone")}
  <//>`;
}
