/**
 * The address bar as a signal. Plain links to "/" and "/t/..." are followed without a page load.
 * A static site keeps the path after a "#", since its host knows no such paths and it may lie at any of its own.
 */
import { options, signal } from "./lib.js";

export const hasServer = !("site" in document.documentElement.dataset);

/** The path's segments: "/t/ID/log" is ["t", "ID", "log"]. */
export const route = signal(segments());

function segments() {
  return (hasServer ? location.pathname : location.hash.slice(1)).split("/").filter(Boolean);
}

/** @param {unknown} path @returns {path is string} */
function isRoute(path) {
  return typeof path === "string" && (path === "/" || path.startsWith("/t/"));
}

/** @param {string} path */
function addressOf(path) {
  return hasServer ? path : `#${path}`;
}

/** @param {string} path @param {{replace?: boolean}} [options] */
export function go(path, { replace = false } = {}) {
  if (replace) history.replaceState(null, "", addressOf(path));
  else history.pushState(null, "", addressOf(path));
  route.value = segments();
  scrollTo(0, 0);
}

/** Keep something in `history.state`, for when Back returns to this page. @param {object} kept */
export function keep(kept) {
  history.replaceState({ ...history.state, ...kept }, "");
}

// Every link gets its true address as it is drawn, so that it can also be copied, or opened in a new tab.
const otherHook = options.vnode;
options.vnode = (node) => {
  const props = /** @type {{href?: unknown}} */ (node.props);
  if (node.type === "a" && isRoute(props.href)) props.href = addressOf(props.href);
  otherHook?.(node);
};

addEventListener("popstate", () => {
  route.value = segments();
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const path = link?.getAttribute("href")?.replace(/^#/, "");
  const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey || link?.target;
  if (wantsNewTab || event.defaultPrevented || !isRoute(path)) return;
  event.preventDefault();
  go(path, { replace: path === `/${route.value.join("/")}` });
});
