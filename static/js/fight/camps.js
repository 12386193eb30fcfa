/** The two camps of the table's fight, facing each other as tokens. */
import { Words } from "../cards/card.js";
import { Badge, colourOf } from "../characters/colours.js";
import { conditionsOf } from "../characters/traits.js";
import { drawerOf } from "../contest/calls.js";
import { figure, Meter, showInLine } from "../controls/index.js";
import { game, lifeCounter } from "../game.js";
import { html, useLayoutEffect, useRef } from "../lib.js";
import { mayPlay, state } from "../sync/index.js";

/** @import { Children, Drawer, Fighter } from "../types.js" */

export const CAMPS = { friends: "Friends", foes: "Foes" };

/**
 * Without `onPick` the tokens only show. Those who are out come last in their camp.
 * @param {object} props
 * @param {(fighter: Fighter) => void} [props.onPick]
 * @param {(fighter: Fighter) => string | undefined} [props.roleOf] A word for a chosen token, such as "Acts".
 * @param {(fighter: Fighter) => Children} [props.more] More on a token.
 * @param {(fighter: Fighter) => Children} [props.beside] A button beside it.
 * @param {boolean} [props.compact] One line for each camp, to leave room for a pad.
 */
export function Camps({ onPick, roleOf, more, beside, compact = false }) {
  const { fighters = [], turn } = state().fight ?? {};
  const standingFirst = [...fighters].sort((a, b) => Number(Boolean(a.out)) - Number(Boolean(b.out)));
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    for (const camp of box.current?.children ?? []) {
      const [chosen, up] = ["[aria-pressed=true]", "[aria-current]"].map((mark) => camp.querySelector(mark));
      // Where both camps share a line, whoever acts must not push their targets out of view.
      showInLine(chosen ?? up, up ? camp : box.current);
    }
  }, [compact, turn, String(fighters.map((each) => roleOf?.(each)))]);

  /** @param {Fighter} fighter */
  const item = (fighter) =>
    html`<li key=${fighter.key} aria-current=${fighter.key === turn || undefined}>
      <${Token} fighter=${fighter} role=${roleOf?.(fighter)} isTurn=${fighter.key === turn} onPick=${onPick}>${more?.(fighter)}<//>
      ${beside?.(fighter)}
    </li>`;

  return html`<div class="camps ${compact ? "compact" : ""}" ref=${box}>
    ${Object.entries(CAMPS).map(
      ([camp, name]) => html`<section class="camp ${camp}" aria-label=${name}>
        <h3 class=${compact ? "sr-only" : "label"}>${name}</h3>
        <ul class="bare-list ${compact ? "scroll-line" : ""}">${standingFirst.filter((each) => each.camp === camp).map(item)}</ul>
      </section>`,
    )}
  </div>`;
}

/** A character for a `Token` outside a fight. @param {Drawer} drawer */
export function asFighter({ character, name, npc, condition }) {
  return { key: character, character, name, camp: npc ? "foes" : "friends", out: condition };
}

/** @param {{fighter: Fighter, role?: string, isTurn?: boolean, onPick?: (fighter: Fighter) => void, children?: Children}} props */
export function Token({ fighter, role, isTurn, onPick, children }) {
  const { key, name, character, camp, out, initiative } = fighter;
  const picking = onPick && { type: "button", "aria-pressed": Boolean(role), onClick: () => onPick(fighter) };
  const flag = role ?? (isTurn && "Turn");
  return html`<${onPick ? "button" : "div"} class="token ${out ? "out" : ""}" style=${{ "--who": colourOf(key) }} ...${picking}>
    <${Badge} id=${key} name=${name} foe=${camp === "foes"} />
    <span class="token-text">
      <strong class="one-line"><bdi>${name}</bdi></strong>
      ${out ? html`<small>${out}</small>` : character && html`<${Life} id=${character} />`}
      <span class="token-marks">
        ${initiative && !out && html`<small><span class="sr-only">Initiative </span><${Words} text=${initiative} /></small>`}
        ${character && !out && conditionsOf(character).map((each) => html`<bdi class="tag bad">${each.name}</bdi>`)}
        ${children}
      </span>
    </span>
    ${flag && html`<span class="token-flag">${flag}</span>`}
  <//>`;
}

/** @param {{id: string}} props */
export function Life({ id }) {
  const sheet = state().characters[id] ?? {};
  const { key: counter, label } = lifeCounter();
  if (sheet.veiled) return html`<small class="veiled">${sheet.veiled}</small>`;
  if (sheet[counter] === undefined) return null;
  const most = sheet[`max_${counter}`];
  const vague = !game().info.tells_foes_life && !mayPlay(id) && drawerOf({ character: id })?.npc;
  return html`<span class="token-life">
    ${most > 0 && html`<${Meter} label=${label} value=${sheet[counter]} max=${most} vague=${vague} />`}
    ${!vague && html`<b aria-hidden=${most > 0}>${figure(sheet[counter])}</b>`}
  </span>`;
}
