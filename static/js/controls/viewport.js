/** How much room the screen has, and what is scrolled into it. */
import { useEffect, useLayoutEffect, useRef, useState } from "../lib.js";

const PEEK = 20;

/** Scroll the line that holds a chip until it shows, with no scrolling up or down, and none outside `box`.
 * @param {Element | null | undefined} chosen @param {Element | null} box */
export function showInLine(chosen, box) {
  const scrolls = (/** @type {Element} */ each) =>
    getComputedStyle(each).overflowX === "auto" && each.scrollWidth > each.clientWidth;
  let line = chosen?.parentElement;
  while (line && line !== box && !scrolls(line)) line = line.parentElement;
  if (!chosen || !line) return;
  const [chip, view] = [chosen.getBoundingClientRect(), line.getBoundingClientRect()];
  const peek = Math.max(0, Math.min(PEEK, view.width - chip.width));
  if (chip.left < view.left || chip.width > view.width) line.scrollLeft += chip.left - view.left - peek;
  else if (chip.right > view.right) line.scrollLeft += chip.right - view.right + peek;
}

/** A ref for an element whose first chosen chip is brought into view.
 * @param {unknown[]} deps */
export function useChosenInView(deps) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () => showInLine(box.current?.querySelector("[aria-pressed=true], [aria-current]"), box.current),
    deps,
  );
  return box;
}

/** Whether this is a tablet or larger, with room to show what a phone keeps in a dialog. */
export function useWide() {
  const query = matchMedia("(min-width: 44em) and (min-height: 34em)");
  const [wide, setWide] = useState(query.matches);
  useEffect(() => {
    const update = () => setWide(query.matches);
    query.addEventListener("change", update);
    return () => query.removeEventListener("change", update);
  }, []);
  return wide;
}
