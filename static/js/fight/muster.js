/** Choosing who is in a fight, to start it or while it runs. */
import { Badge } from "../characters/colours.js";
import { dismissResult } from "../contest/stage.js";
import { Dialog, Icon, Refusal, useSender } from "../controls/index.js";
import { game } from "../game.js";
import { html, useState } from "../lib.js";
import { state } from "../sync/index.js";
import { CAMPS } from "./camps.js";

/** @typedef {Record<string, string>} Camps From a fighter's key to "friends", "foes" or "gone". */

/** The camps as they stand. Before a fight, the players' characters who can act are in it. @returns {Camps} */
function present() {
  const { fight, drawers, characters } = state();
  if (fight) return Object.fromEntries(fight.fighters.map(({ key, camp }) => [key, camp]));
  const party = drawers.filter(
    ({ character, npc, condition }) => character && !npc && !condition && !characters[character].offstage,
  );
  return Object.fromEntries(party.map(({ character }) => [character, "friends"]));
}

/** Those `joining` are already chosen. @param {{joining?: Camps, onSaved?: () => void, onClose: () => void}} props */
export function Muster({ joining = {}, onSaved, onClose }) {
  const [changes, setChanges] = useState(joining);
  const [making, setMaking] = useState(false);
  const sender = useSender(finish);
  const { fight, drawers, characters } = state();
  const camps = { ...present(), ...changes };
  const everyone = [
    ...drawers.flatMap(({ character, name, npc, condition }) =>
      character ? [{ key: character, name, npc, condition }] : [],
    ),
    ...(fight?.fighters ?? [])
      .filter(({ character }) => !character)
      .map(({ key, name }) => ({ key, name, npc: true, condition: null })),
  ];
  const isIn = (/** @type {{key: string}} */ { key }) => camps[key] in CAMPS;
  const groups = new Set(everyone.map(({ key }) => characters[key]?.group).filter(Boolean));

  /** @param {typeof everyone} some @param {(each: (typeof everyone)[number]) => string} campOf */
  const put = (some, campOf) =>
    setChanges({ ...changes, ...Object.fromEntries(some.map((each) => [each.key, campOf(each)])) });

  /** @param {string} name */
  function group(name) {
    const members = everyone.filter(({ key, condition }) => characters[key]?.group === name && !condition);
    const isAllIn = members.every(isIn);
    return (
      members.length > 0 &&
      html`<button type="button" aria-pressed=${isAllIn}
      onClick=${() => put(members, ({ npc }) => (isAllIn ? "gone" : npc ? "foes" : "friends"))}>
      <bdi>${name}</bdi> <small>×${members.length}</small>
    </button>`
    );
  }

  /** @param {(typeof everyone)[number]} each */
  function row(each) {
    const { key, name, condition } = each;
    const note = condition ?? (characters[key]?.offstage && "offstage");
    return html`<li class="row" key=${key}>
      <${Badge} id=${key} name=${name} foe=${camps[key] === "foes"} />
      <span class="grow two-lines"><bdi>${name}</bdi> <small class="muted">${note}</small></span>
      <span class="segments" role="group" aria-label=${name}>
        ${Object.entries({ friends: "Friend", foes: "Foe" }).map(
          ([camp, word]) => html`<button type="button" aria-pressed=${camps[key] === camp}
            onClick=${() => put([each], () => (camps[key] === camp ? "gone" : camp))}>${word}</button>`,
        )}
      </span>
    </li>`;
  }

  const enlist = (/** @type {string[]} */ ids) =>
    setChanges({ ...changes, ...Object.fromEntries(ids.map((id) => [id, "foes"])) });

  function finish() {
    // Otherwise Play would show an earlier result instead of the fight.
    if (!fight || onSaved) dismissResult();
    onClose();
    onSaved?.();
  }

  function save() {
    const changed = Object.entries(camps).filter(([key, camp]) => camp !== ((fight && present()[key]) ?? "gone"));
    if (!changed.length) return finish();
    sender.send({ kind: fight ? "change_fight" : "start_fight", camps: Object.fromEntries(changed) });
  }

  const footer = html`<${Refusal} sender=${sender} />
    ${!fight && !Object.values(camps).includes("foes") && html`<p class="muted">Nobody is a foe yet.</p>`}
    <button type="button" class="primary" disabled=${sender.busy || !everyone.some(isIn)} onClick=${save}>
      ${fight ? "Save" : "Start the fight"}
    </button>`;

  return html`<${Dialog} title="Who fights?" onClose=${onClose} footer=${footer}>
    <div class="chips" role="group" aria-label="Groups">
      ${[...groups].map(group)}
      <button type="button" class="quiet" onClick=${() => setMaking(true)}><${Icon} name="plus" />New opponents</button>
    </div>
    <ul class="muster bare-list">${everyone.map(row)}</ul>
    ${making && html`<${game().screen.NewOpponents} onMade=${enlist} onClose=${() => setMaking(false)} />`}
  <//>`;
}
