/** A sheet at the page's root, for a caller that is no component or that sits in the header's own colours. */
import { render } from "../lib.js";

/** Returns the function that closes it. @param {import("../types.js").Children} sheet */
export function openOverlay(sheet) {
  const root = document.body.appendChild(document.createElement("div"));
  render(sheet, root);
  return () => {
    render(null, root);
    root.remove();
  };
}
