/**
 * A server's table while the server is away. The engine scores the waiting actions against the last known state, and
 * screens show those results, marked provisional, until the server's own replace them.
 */
import { failure, fetchEngine, hasEngine, stage, startEngine } from "../device/engine.js";
import { isOnDevice } from "../device/place.js";
import { computed, effect, signal } from "../lib.js";
import { stored } from "../stored.js";
import { trouble } from "./connection.js";
import { entries, mirrored, tablePath } from "./mirror.js";
import { outbox, senders } from "./outbox.js";
import { isPassing, request } from "./request.js";

/** @import { Action, Entry, Json, Signal, State } from "../types.js" */
/** @typedef {{was: string[], is: string[]}} Difference Each is a result's headline, and then its other lines. */

// After a table opens, in milliseconds. The engine starts later than it is fetched, since that takes the processor.
const FETCH_AFTER = 1500;
const FETCH_AGAIN_AFTER = 30_000;
const START_AFTER = 20_000;
// How long a screen waits for a provisional result before it moves on.
const PATIENCE = 3000;
const ENTRIES_KNOWN = 40;
const MOST_EXPECTED = 200;

/** The open table's actions that have not been taken: those that wait, and those that were refused. */
export const unsent = computed(() => outbox.value.filter((item) => item.table === mirrored.value?.id));

/** Those of them that wait in line, with no screen still waiting for the answer. */
export const waiting = computed(() => {
  const taken = new Set(unsent.value.length ? entries.value.map((entry) => entry.id) : []);
  const inLine = unsent.value.filter(({ action, refusal }) => !refusal && !taken.has(action.id));
  return inLine.map(({ action }) => action).filter(({ id }) => !senders.has(id));
});

/** @type {Signal<{state: State, entries: Entry[], scored: Set<string>} | null>} */
const latest = signal(null);

/** The table with the `scored` actions played, for as long as any of them waits. */
export const provisional = computed(() =>
  waiting.value.some(({ id }) => latest.value?.scored.has(id)) ? latest.value : null,
);

/** @type {Promise<unknown>} */
let scoring = Promise.resolve();
let isDue = false;

/** Download and start the engine in the background, until the function that this returns is called. */
export function keepEngineAtHand() {
  const starting = setTimeout(() => hasEngine.value && startEngine(), START_AFTER);
  const stop = effect(() => {
    if (failure.value?.kind === "old") return;
    if (trouble.value && !failure.value) return startEngine();
    if (stage.value !== "idle") return;
    const fetching = setTimeout(fetchEngine, failure.value?.kind === "download" ? FETCH_AGAIN_AFTER : FETCH_AFTER);
    return () => clearTimeout(fetching);
  });
  return () => {
    clearTimeout(starting);
    stop();
  };
}

/**
 * Ask something that records nothing: of the open table's server, or of the engine while that is away or actions wait.
 * @param {string} path @param {unknown} body @param {number} timeout
 */
export async function askAnywhere(path, body, timeout) {
  if (isOnDevice(mirrored.value?.id ?? "")) return request(path, { body, onDevice: true });
  const askEngine = () => request(path, { body, onDevice: true, known: known(waiting.value) });
  if (hasEngine.value && (trouble.value || provisional.value)) return askEngine();
  try {
    return await request(path, { body, timeout: hasEngine.value ? PATIENCE : timeout });
  } catch (error) {
    if (isPassing(error) && hasEngine.value) return askEngine();
    throw error;
  }
}

/** A waiting action's provisional entry, or null if there is none soon. @param {string} id */
export async function provisionalEntry(id) {
  await Promise.race([scoring, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  return (provisional.value?.entries ?? entries.value).find((entry) => entry.id === id) ?? null;
}

/** @param {Action[]} actions */
function known(actions) {
  const state = mirrored.value;
  const oldest = (state?.seq ?? 0) - ENTRIES_KNOWN;
  const recent = entries.value.filter(({ seq, contest }) => seq > oldest || state?.contests[contest ?? ""]);
  // The state leaves out the prompts' texts. decks/prompts.js keeps them in this draft.
  const prompts = stored(`draft:${state?.id}:prompts`, /** @type {Json} */ ({})).value;
  const decks = Object.entries(state?.decks ?? {}).map(([id, deck]) => [
    id,
    deck.prompt_count ? { ...deck, prompts: prompts[id] } : deck,
  ]);
  return JSON.stringify({ state: { ...state, decks: Object.fromEntries(decks) }, entries: recent, waiting: actions });
}

async function score() {
  isDue = false;
  const [id, before, actions] = [mirrored.value?.id, entries.value, waiting.value];
  if (!id || isOnDevice(id) || !actions.length) return;
  /** @type {{state: State, entries: Entry[]}} */
  const answer = await request(tablePath("/provisional"), { body: {}, onDevice: true, known: known(actions) });
  const made = answer.entries.map((entry) => ({ ...entry, provisional: true }));
  latest.value = { state: answer.state, entries: [...before, ...made], scored: new Set(made.map((each) => each.id)) };
  // What the player was told first is what they acted on.
  const told = [...made.map((entry) => [entry.id, linesOf(entry)]), ...Object.entries(expected(id).value)];
  const firsts = Object.entries({ ...expected(id).value, ...Object.fromEntries(told) });
  expected(id).value = Object.fromEntries(firsts.slice(-MOST_EXPECTED));
}

effect(() => {
  // Read first, so that this runs again when any of them changes.
  const isWanted = [mirrored.value, waiting.value.length, hasEngine.value].every(Boolean);
  if (!isWanted || isDue) return;
  isDue = true;
  // With no provisional result, the action still shows as waiting.
  scoring = scoring.then(score).catch(() => {});
});

/** The provisional results that were shown, by entry id. @param {string} table */
function expected(table) {
  return stored(`draft:${table}:provisional`, /** @type {Record<string, string[]>} */ ({}));
}

/** Where the server's result was not the provisional one, until the player has seen that. @param {string} table */
export function differences(table) {
  return stored(`draft:${table}:differences`, /** @type {Difference[]} */ ([]));
}

/** @param {{outcome: Json}} entry @returns {string[]} */
function linesOf({ outcome }) {
  return [outcome.headline, ...outcome.explanation, ...outcome.instructions];
}

effect(() => {
  const id = mirrored.value?.id;
  const shown = id ? expected(id).value : {};
  const arrived = Object.keys(shown).length ? entries.value.filter((entry) => entry.id in shown) : [];
  if (!id || !arrived.length) return;
  const standing = arrived.filter((entry) => entry.outcome && !entry.undone && !entry.amended);
  const pairs = standing.map((entry) => ({ was: shown[entry.id], is: linesOf(entry) }));
  const differing = pairs.filter(({ was, is }) => was.join("\n") !== is.join("\n"));
  if (differing.length) differences(id).value = [...differences(id).peek(), ...differing];
  expected(id).value = Object.fromEntries(Object.entries(shown).filter(([key]) => !arrived.some((e) => e.id === key)));
});
