/** The pad of a contest: its hands are sent with the last card, and a refusal shows above the keys. */
import { drawnFrom } from "../cards/codes.js";
import { HandEntry, NO_CARDS } from "../cards/hand-entry.js";
import { Refusal, secretAudience, useSender } from "../controls/index.js";
import { html, useLayoutEffect } from "../lib.js";
import { newId, state } from "../sync/index.js";
import { News } from "./news.js";
import { bringUp, queuedKind } from "./stage.js";

/** @import { Held } from "../cards/hand-entry.js" */
/** @import { Action, Children, Component, Entry, Fields, SideKey, Signal } from "../types.js" */

/** An action or a question with a hand for each of these sides.
 * @template {Fields} T @param {T} action @param {SideKey[]} keys @param {string[][]} hands */
export function withHands(action, keys, hands) {
  const sides = keys.map((key, index) => [key, { ...action[key], ...drawnFrom(hands[index]) }]);
  return { ...action, ...Object.fromEntries(sides) };
}

/**
 * Sends hands, clears them once the table or the outbox has them, and brings up a contest that they leave open.
 * @param {Signal<Held>} held
 * @param {(entry: Entry | null) => void} [onTaken]
 */
function useHandSender(held, onTaken) {
  const clear = () => {
    held.value = NO_CARDS;
  };
  const sender = useSender((entry, action) => {
    clear();
    if (entry?.contest && entry.contest in state().calls) bringUp(entry.contest);
    onTaken?.(entry);
    queuedKind().value = entry ? "" : action.kind;
  }, clear);
  // A set-up may come from a secret that others shared, or from before a character changed hands.
  const send = (/** @type {Action} */ action) =>
    sender.send({ ...action, audience: action.audience && secretAudience() });
  return { ...sender, send };
}

/** Whether some at the table may not see this draw. @param {Fields} action */
function isSecret({ audience, contest, a, b }) {
  const { calls, characters } = state();
  return Boolean(audience || calls[contest]?.audience || [a, b].some((side) => characters[side?.character]?.offstage));
}

/**
 * Other props go to the `Entry`.
 * @param {object} props
 * @param {object[]} props.hands
 * @param {Signal<Held>} props.held
 * @param {(hands: string[][]) => Action} props.actionFor It gets a new `contest` id unless it has that field.
 * @param {Component} [props.Entry] In place of HandEntry.
 * @param {() => void} [props.onChange] Called for each card.
 * @param {(entry: Entry | null) => void} [props.onTaken]
 * @param {Children} [props.options] One row of buttons, which gives its place to a refusal.
 * @param {Children} [props.children] The game's set-up controls.
 */
export function ContestPad({
  hands,
  held,
  actionFor,
  Entry = HandEntry,
  onChange,
  onTaken,
  options,
  children,
  ...rest
}) {
  const sender = useHandSender(held, onTaken);
  const planned = actionFor(hands.map(() => []));
  // Overrule sends the refused action again, so a refusal must not outlast a change of set-up.
  useLayoutEffect(sender.clear, [JSON.stringify(planned)]);

  function onCard() {
    sender.clear();
    onChange?.();
  }

  return html`<${Entry} ...${rest} hands=${hands} held=${held} busy=${sender.busy} isSecret=${isSecret(planned)} onChange=${onCard}
    onComplete=${(/** @type {string[][]} */ cards) => sender.send({ contest: newId(), ...actionFor(cards) })}>
    ${sender.refusal ? html`<${Refusal} sender=${sender} />` : options}${children}<${News} />
  <//>`;
}
