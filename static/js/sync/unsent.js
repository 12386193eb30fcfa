/** Actions that the server has not yet scored, as the screen shows them. */
import { findHands } from "../cards/action-hands.js";
import { written } from "../cards/codes.js";

/** @import { Action, Call, State, Undoable } from "../types.js" */

/** A line for an action that has no outcome yet: "Contest: K♥ 5♣ · 9♠", "Count: Grog, Arrows −1".
 * @param {Action} action @param {State} state */
export function describe(action, state) {
  if (action.follow_up) return "A choice after the draw";
  const kind = action.kind === "amend" ? "correction" : action.kind.replaceAll("_", " ");
  const hands = findHands(action).flatMap(({ cards }) => (cards.length ? cards.map(written).join(" ") : []));
  const detail = action.text ?? action.sheet?.name ?? (hands.join(" · ") || subjectOf(action, state));
  return `${kind[0].toUpperCase()}${kind.slice(1)}${detail ? `: ${detail}` : ""}`;
}

/** The character, counter, trait or deck that an action changes, by name. @param {Action} action @param {State} state */
function subjectOf({ kind, character, counter, trait, deck, changes, amount, to_full }, { characters, decks, table }) {
  const sheet = characters[character];
  // A game's own counter, such as life, has its name as its key.
  const named =
    kind === "adjust" ? { name: counter } : (sheet?.traits?.[trait] ?? (sheet ?? table).counters?.[counter]);
  const by = to_full ? "to full" : amount && `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
  const change = [changes?.name ?? named?.name, by].filter(Boolean).join(" ");
  return [sheet?.name ?? decks[deck]?.name, change].filter(Boolean).join(", ");
}

/** @param {string} id @param {Call} call @param {Action[]} waiting @returns {Call} */
function answered(id, call, waiting) {
  const answers = waiting.filter(({ contest }) => contest === id);
  const sides = call.sides.map((side) => {
    // A hand lies under its side's key, or in a list of sides that each have a `key`.
    const hands = answers.flatMap(
      (action) =>
        action[side.key] ??
        Object.values(action)
          .flat()
          .filter((each) => each?.key === side.key),
    );
    const [hand] = findHands(hands);
    return hand ? { ...side, cards: hand.cards, dice: [], awaited: false } : side;
  });
  return { ...call, sides };
}

/**
 * The state as the queued actions leave it. Undo names the last of them, and a side whose hand is queued is not awaited.
 * @param {State} state
 * @param {Action[]} waiting
 * @returns {State}
 */
export function withWaiting(state, waiting) {
  if (!waiting.length) return state;
  const stand = state.undo ? [state.undo] : [];
  /** @type {{undo: string, of: Undoable}[]} */
  let undone = [];
  for (const action of waiting) {
    const [undoes, redoes] = [stand.at(-1), undone.at(-1)];
    if (action.kind !== "undo") {
      stand.push({ id: action.id, seq: state.seq, headline: describe(action, state) });
      undone = [];
    } else if (undoes && action.target === undoes.id) {
      undone.push({ undo: action.id, of: undoes });
      stand.pop();
    } else if (redoes && action.target === redoes.undo) {
      stand.push(redoes.of);
      undone.pop();
    }
  }
  const redoes = undone.at(-1);
  const standing = waiting.filter(({ id }) => stand.some((each) => each.id === id));
  const unanswered = Object.entries(state.contests).filter(([id]) => !standing.some(({ contest }) => contest === id));
  const contests = state.you.role === "gm" ? state.contests : Object.fromEntries(unanswered);
  const calls = Object.fromEntries(
    Object.entries(state.calls).flatMap(([id, call]) => (id in contests ? [[id, answered(id, call, standing)]] : [])),
  );
  return {
    ...state,
    contests,
    calls,
    undo: stand.at(-1) ?? null,
    redo: redoes ? { ...redoes.of, id: redoes.undo } : null,
  };
}
