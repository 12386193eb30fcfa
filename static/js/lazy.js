/** Code and styles that load when first needed. */
import { siteUrl } from "./device/place.js";
import { h, html, signal, useState } from "./lib.js";

/** @import { Component, Signal } from "./types.js" */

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

  async function start() {
    started = true;
    try {
      const [module] = await Promise.all([load(), ...styles.map(loadStylesheet)]);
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

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** Add static/css/NAME.css to the page, once. Resolves when it applies, or has failed to load. @param {string} name */
export function loadStylesheet(name) {
  const href = siteUrl(`/static/css/${name}.css`);
  const loading =
    stylesheets.get(name) ??
    new Promise((resolve) => {
      const link = document.createElement("link");
      document.head.append(Object.assign(link, { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
    });
  stylesheets.set(name, loading);
  return loading;
}

/** @param {string} name */
export function dropStylesheet(name) {
  stylesheets.delete(name);
  document.querySelector(`link[href$="/static/css/${name}.css"]`)?.remove();
}
