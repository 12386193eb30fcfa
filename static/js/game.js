/** The open table's game: its screen, found by its key alone, and what the server says about it. */
import { loadStylesheet } from "./lazy.js";
import { loadGames } from "./sync/index.js";

/** @import { GameInfo, Screen } from "./types.js" */

/** @type {{screen: Screen, info: GameInfo} | null} */
let loaded = null;

/** @param {string} key */
export async function loadGame(key) {
  const [screen, games] = await Promise.all([import(`./games/${key}/index.js`), loadGames()]);
  const info = games.find((candidate) => candidate.key === key);
  if (!info) throw new Error(`This server does not know the game "${key}".`);
  // Two games may use the same class names.
  for (const link of document.querySelectorAll("link")) {
    if (link.href.includes("/css/games/")) link.media = link.href.includes(`/css/games/${key}`) ? "all" : "not all";
  }
  await Promise.all(screen.styles.map(loadStylesheet));
  loaded = { screen, info };
}

export function game() {
  if (!loaded) throw new Error("No table is open.");
  return loaded;
}

/** A game's first counter is its life or health. Both parts are empty in a game that has none. */
export function lifeCounter() {
  const [key, label] = Object.entries(game().info.counters)[0] ?? ["", ""];
  return { key, label };
}
