/** What may still be chosen once a result is in. Each has a default, so none of it has to be. */

import { Words } from "../../../cards/card.js";
import { written } from "../../../cards/codes.js";
import { isMine, SIDES } from "../../../contest/calls.js";
import { act, Icon, Refusal, toast, useSender } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { lazy } from "../../../lazy.js";
import { html, useState } from "../../../lib.js";
import { actionOf, amendable, mayAmend, mayUndo, outcomeOf } from "../../../results/entry.js";
import { entries, mayUseDeck, state } from "../../../sync/index.js";
import { keyOf, sheetOf } from "../drawers.js";
import { Choices } from "./choices.js";

/** @import { Action, Entry } from "../../../types.js" */
/** @import { Drawn } from "../types.js" */

const LookDialog = lazy(() => import("./look.js"), "LookDialog");
const UpgradeDialog = lazy(() => import("../characters/upgrade.js"), "UpgradeDialog");

/** Whether a hand has more to it than discarding one card. @param {Entry} entry */
export function hasFollowUps(entry) {
  const { hands, effects } = outcomeOf(entry);
  const isStray = state().strays.some(({ seq }) => seq === entry.seq);
  const onlyDiscards = effects.every(({ effect, to }) => effect === "set" || to === "table" || to === "discard");
  return hands[0].cards.length > 1 || !onlyDiscards || isStray;
}

/** @param {{entry: Entry}} props */
export function FollowUps({ entry }) {
  const sender = useSender(() => {});
  if (entry.undone || entry.kind === "event") return null;
  const { result } = outcomeOf(entry);

  // A choice is scored in the hand's own place in the log, so that a Joker's shuffle and the damage follow it.
  function choose(/** @type {Action} */ action) {
    const upgraded = upgradedSince(entry, action);
    if (upgraded) toast(`${written(upgraded)} has been upgraded since. Undo that first, then choose.`);
    else sender.send({ kind: "amend", target: entry.id, action, follow_up: true });
  }

  const cleanedUp = result.open ? [] : SIDES.map((key) => result[key]).filter(Boolean);
  const rewards = cleanedUp.map((drawn) => html`<${Rewards} drawn=${drawn} entry=${entry} />`);
  if (!mayAmend(entry)) return rewards;
  return html`<${Choices} entry=${entry} action=${amendable(entry)} onSave=${choose}><${Refusal} sender=${sender} />${rewards}<//>`;
}

/** A card whose choice this action changes, and that an upgrade took from where the old choice put it.
 * @param {Entry} entry @param {Action} action @returns {string | undefined} */
function upgradedSince(entry, action) {
  const [before, { result }] = [amendable(entry), outcomeOf(entry)];
  const upgrades = entries.value.filter(({ kind, seq, undone }) => kind === "upgrade" && seq > entry.seq && !undone);
  const isChanged = (/** @type {Action} */ { deck, old }) =>
    SIDES.some((key) => result[key]?.deck === deck && action[key]?.faces?.[old] !== before[key]?.faces?.[old]);
  return upgrades.map(actionOf).find(isChanged)?.old;
}

/** The upgrade and the looks that a hand earned, until they are made. @param {{drawn: Drawn, entry: Entry}} props */
function Rewards({ drawn, entry }) {
  const [opened, setOpened] = useState("");
  const close = () => setOpened("");
  const who = keyOf(drawn);
  const later = entries.value.filter(
    (each) => each.seq > entry.seq && !each.undone && each.action?.deck === drawn.deck,
  );
  const made = (/** @type {string} */ kind) => later.filter((each) => each.kind === kind);
  const isOwed = made("upgrade").length < drawn.upgrades && (sheetOf(who)?.upgrades ?? 1) > 0;
  const inCleanUp = made("upgrade")
    .filter(({ action }) => action.in_clean_up)
    .slice(0, drawn.upgrades);
  const earns = (/** @type {Entry["outcome"]} */ { effects }) =>
    effects.some(({ path }) => path?.[1] === who && path[2] === "upgrades");
  const unearned = earns(entry.outcome) && !earns(outcomeOf(entry)) && made("upgrade")[0];
  const powerOf = (/** @type {string} */ card) => game().info.facts.looks[card].power;
  const unrecorded = drawn.looks.filter((card, index) => {
    const before = drawn.looks.slice(0, index).filter((other) => powerOf(other) === powerOf(card));
    return made("look").filter(({ action }) => action.power === powerOf(card)).length <= before.length;
  });
  const looks = isMine(drawn) && mayUseDeck(drawn.deck) ? unrecorded : [];
  const mayUpgrade = isOwed && mayUseDeck(drawn.deck);

  return html`
    ${
      unearned &&
      html`<div class="notice row">
        <p class="grow" role="status">This hand no longer earns the upgrade that was made after it.</p>
        ${mayUndo(unearned) && html`<button type="button" onClick=${() => act({ kind: "undo", target: unearned.id })}>Undo the upgrade</button>`}
      </div>`
    }
    ${inCleanUp.map((each) => html`<p class="notice" role="status"><strong>Upgrade recorded. It comes before the shuffle.</strong> <${Words} text=${outcomeOf(each).instructions.join(" ")} /></p>`)}
    ${
      (mayUpgrade || looks.length > 0) &&
      html`<div class="button-grid">
        ${mayUpgrade && html`<button type="button" class="c22-reward" onClick=${() => setOpened("upgrade")}><${Icon} name="plus" />Upgrade a card</button>`}
        ${looks.map(
          (card) => html`<button type="button" class="c22-reward" onClick=${() => setOpened(card)}>
            <${Icon} name="eye" /><span>Record the <${Words} text=${written(card)} /> look</span>
          </button>`,
        )}
      </div>`
    }
    ${opened === "upgrade" && html`<${UpgradeDialog} deck=${drawn.deck} inCleanUp onClose=${close} />`}
    ${opened && opened !== "upgrade" && html`<${LookDialog} deck=${drawn.deck} card=${opened} onClose=${close} />`}
  `;
}
