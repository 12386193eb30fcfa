/** The address bar as a signal. Plain links to "/" and "/t/..." are followed without a page load. */
import { signal } from "./lib.js";

/** The path's segments: "/t/ID/log" is ["t", "ID", "log"]. */
export const route = signal(segments());

function segments() {
  return location.pathname.split("/").filter(Boolean);
}

/** @param {string} url @param {{replace?: boolean}} [options] */
export function go(url, { replace = false } = {}) {
  if (replace) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  route.value = segments();
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  route.value = segments();
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const href = link?.getAttribute("href") ?? "";
  const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey || link?.target;
  if (wantsNewTab || event.defaultPrevented || !(href === "/" || href.startsWith("/t/"))) return;
  event.preventDefault();
  go(href, { replace: href === location.pathname });
});
