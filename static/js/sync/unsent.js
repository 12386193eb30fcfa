/** Actions that the server has not yet scored, as the screen shows them. */

/** @import { Action, Json, State, Undoable } from "../types.js" */

/** A line for an action, from its fields alone: "Contest: K♥ 5♣ · 9♠". @param {Action} action */
export function describe(action) {
  const kind = action.kind.replaceAll("_", " ");
  const change = action.counter && `${action.counter} ${action.amount < 0 ? "−" : "+"}${Math.abs(action.amount)}`;
  const detail = action.text ?? action.sheet?.name ?? change ?? handsIn(action).join(" · ");
  return `${kind[0].toUpperCase()}${kind.slice(1)}${detail ? `: ${detail}` : ""}`;
}

/** @param {Json} tree @returns {string[]} */
function handsIn(tree) {
  return Object.entries(tree ?? {}).flatMap(([key, value]) => {
    if (/(cards|dice)$/.test(key)) return value?.length ? [[value].flat().map(label).join(" ")] : [];
    return typeof value === "object" ? handsIn(value) : [];
  });
}

/** @param {string | number} code */
function label(code) {
  return String(code).replace(
    /(?<rank>^10|^[2-9AJQK])([SHCD])$/,
    (_, rank, suit) => rank + "♠♥♣♦"["SHCD".indexOf(suit)],
  );
}

/**
 * Undo must name the last thing that was entered, even if that still waits: the undo then follows it in line.
 * And a player whose answer to a call still waits must not be asked for it again.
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
      stand.push({ id: action.id, seq: state.seq, headline: describe(action) });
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
  return { ...state, contests, undo: stand.at(-1) ?? null, redo: redoes ? { ...redoes.of, id: redoes.undo } : null };
}
