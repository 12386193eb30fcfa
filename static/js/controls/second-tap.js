/**
 * A second tap does nothing, on any control: one on what was just tapped, or on what has just come under the finger.
 * Enter and Space count as taps. A control that is meant to be tapped in a row, such as a stepper's, has `data-repeats`.
 */

// In milliseconds: the longest gap in a double tap, and how long it takes to see that the screen has changed.
const DOUBLE_TAP = 450;
const REACTION = 250;
// How far a finger drifts between the two, in CSS pixels.
const DRIFT = 30;

/** The last tap that counted. Another is a second tap `until` that time, and while what it sent is `unanswered`.
 * @type {{control: Element, event: MouseEvent, until: number, unanswered: boolean} | null} */
let last = null;

export function ignoreSecondTaps() {
  addEventListener("click", onClick, true);
  // A press alone would put a toast away, or take the focus from a field that the first tap opened.
  for (const type of /** @type {const} */ (["pointerdown", "mousedown"])) {
    addEventListener(type, (event) => last?.control.matches("button") && isSecond(event) && swallow(event), true);
  }
  addEventListener("keydown", onKeyDown, true);
  addEventListener("input", forget, true);
}

/** Keeps the last tap's control from counting again before the answer is on screen.
 * @template T @param {Promise<T>} sending */
export function untilAnswered(sending) {
  const tap = last;
  if (!tap) return sending;
  tap.unanswered = true;
  return sending.finally(() => {
    tap.unanswered = false;
    tap.until = Math.max(tap.until, performance.now() + REACTION);
  });
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = controlOf(event);
  if (isSecond(event)) swallow(event);
  // A double tap in a field selects a word, and labels and buttons pass their click on to an input.
  else if (!control.closest("label, input, textarea")) {
    last = { control, event, until: event.timeStamp + DOUBLE_TAP, unanswered: false };
  }
}

/** A key that is held down is one press. Any other key shows that the next press is meant. @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.key !== "Enter" && event.key !== " ") forget();
  else if (event.repeat && last) last.until = event.timeStamp + DOUBLE_TAP;
}

/** @param {MouseEvent} event */
function isSecond(event) {
  if (!last) return false;
  const isSoon = event.timeStamp < last.until;
  if (controlOf(event) === last.control)
    return !last.control.hasAttribute("data-repeats") && (isSoon || last.unanswered);
  if (!isSoon || !event.isTrusted) return false;
  // Between two presses with no other key, it was the page that moved the focus.
  if (isByKey(event) || isByKey(last.event)) return isByKey(event) && isByKey(last.event);
  // While the first control is where it was, a tap on its neighbour is meant, however soon.
  const { clientX: x, clientY: y } = last.event;
  const hasStayed = last.control.contains(document.elementFromPoint(x, y));
  return !hasStayed && Math.hypot(event.clientX - x, event.clientY - y) < DRIFT;
}

/** @param {MouseEvent} event */
function isByKey(event) {
  return event.type === "click" && event.detail === 0;
}

/** @param {Event} event */
function controlOf(event) {
  const target = /** @type {Element} */ (event.target);
  return target.closest("button, a, summary") ?? target;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function forget() {
  last = null;
}
