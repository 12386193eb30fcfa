/** Code and styles that load when first needed, or ahead of that. */
import { siteUrl } from "./device/place.js";
import { h, html, signal, useState } from "./lib.js";

/** @import { Component, Signal } from "./types.js" */

/** The stylesheets that have been asked for, by name. @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();
/** Those of every lazy component, drawn or not. @type {Set<string>} */
const lazyStyles = new Set();

/**
 * A component that fetches its code when first drawn: `lazy(() => import("./log.js"), "Log")`.
 * @template {string} Name
 * @param {() => Promise<Record<Name, Component>>} load
 * @param {Name} name
 * @param {{optional?: boolean, styles?: string[]}} [options] An optional part that fails to load leaves no trace on the
 *   page. `styles` are the stylesheets that it needs.
 * @returns {Component}
 */
export function lazy(load, name, { optional = false, styles = [] } = {}) {
  /** @type {Signal<Component | null>} */
  const loaded = signal(null);
  let started = false;
  for (const style of styles) lazyStyles.add(style);

  async function start() {
    started = true;
    try {
      const [module] = await Promise.all([load(), ...styles.map(loadStylesheet)]);
      // The module may have asked for more.
      await Promise.all(stylesheets.values());
      loaded.value = module[name];
    } catch (error) {
      console.warn(`Could not load ${name}.`, error);
      if (!optional) loaded.value = NotLoaded;
    }
  }

  return (props) => {
    if (!started) start();
    return loaded.value && h(loaded.value, props);
  };
}

// Browsers remember a failed import, so only a reload tries it again.
function NotLoaded() {
  return html`<${Reload} class="quiet">This part did not load. Try again<//>`;
}

/** A button that reloads the page, unless that would end on the browser's own error page.
 * @param {{class?: string, before?: () => void, children: unknown}} props */
export function Reload({ class: kind, before, children }) {
  const [isAway, setAway] = useState(false);
  async function reload() {
    // Where the app is installed, its service worker answers this.
    const page = await fetch(location.href, { cache: "no-store" }).catch(() => null);
    setAway(!page?.ok);
    if (!page?.ok) return;
    before?.();
    location.reload();
  }
  return html`<button type="button" class=${kind} onClick=${reload}>${children}</button>
    ${isAway && html`<p class="muted" role="alert">That needs Deckhand, which cannot be reached now.</p>`}`;
}

/** Add static/css/NAME.css to the page, once. Resolves when it applies, or has failed to load. @param {string} name */
export function loadStylesheet(name) {
  const loading =
    stylesheets.get(name) ??
    new Promise((resolve) => {
      const link = document.createElement("link");
      Object.assign(link, { rel: "stylesheet", href: siteUrl(`/static/css/${name}.css`) });
      link.onload = resolve;
      link.onerror = () => resolve(stylesheets.delete(name));
      // A game's stylesheets come last, so that they override the shared ones.
      const next = name.startsWith("games/") ? null : document.querySelector('link[href*="/css/games/"]');
      document.head.insertBefore(link, next);
    });
  stylesheets.set(name, loading);
  return loading;
}

/** With no service worker, a part that is first wanted while the Wi-Fi is down could not load. So load all that a table
 * of this game may want. Throws when the server is out of reach. @param {string} game @param {AbortSignal} signal */
export async function loadAhead(game, signal) {
  if (navigator.serviceWorker?.controller) return;
  const fetchRelease = () => fetch(siteUrl("/release.json"), { signal, priority: "low" });
  /** @type {{files: string[]}} */
  const { files } = await (await fetchRelease()).json();
  const shared = files.filter((file) => /^\/static\/js\/(?!games|reader|device\/worker)[\w-]+\//.test(file));
  const own = files.filter((file) => file.startsWith(`/static/js/games/${game}/`));
  const isSeldomUsed = (/** @type {string} */ file) => Number(/\/(camera|review)\//.test(file));
  // One at a time, to leave the connections free for play.
  for (const file of [...own, ...shared].sort((a, b) => isSeldomUsed(a) - isSeldomUsed(b))) {
    signal.throwIfAborted();
    // Go on past a failure only if the server still answers.
    await import(siteUrl(file)).catch(fetchRelease);
    await Promise.all([...lazyStyles].map(loadStylesheet));
  }
}
