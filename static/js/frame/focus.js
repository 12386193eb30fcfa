/** Keeps the keyboard's place when the control that has it is disabled or leaves the page, as a pad does for its result. */

/** The last element that had the focus, then its ancestors. @type {HTMLElement[]} */
let trail = [];

export function keepFocus() {
  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  new MutationObserver(restore).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["disabled"],
  });
}

/** The focus goes to what is marked `data-takes-focus` in the part that changed, or else to that part itself. */
function restore() {
  const [last] = trail;
  if (!last || isUsable(last) || ![last, document.body].some((each) => each === document.activeElement)) return;
  const part = trail.find(isUsable) ?? document.body;
  const next = part.querySelector("[data-takes-focus]");
  (next instanceof HTMLElement ? next : focusable(part)).focus({ preventScroll: true });
}

/** @param {HTMLElement} element */
function isUsable(element) {
  return element.isConnected && !element.matches(":disabled");
}

/** Only until the focus moves on. @param {HTMLElement} part */
function focusable(part) {
  if (part.tabIndex < 0 && !part.hasAttribute("tabindex")) {
    part.tabIndex = -1;
    part.addEventListener("blur", () => part.removeAttribute("tabindex"), { once: true });
  }
  return part;
}
