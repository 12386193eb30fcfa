import { useWide } from "../../../controls/index.js";
import { html } from "../../../lib.js";

/** @import { Children } from "../../../types.js" */

/** A phone shows only `children`. A tablet shows them at the pad's width, and `felt` in the rest.
 * @param {{felt: Children, children: Children}} props */
export function Layout({ felt, children }) {
  if (!useWide()) return html`${children}`;
  return html`<div class="plain-table"><div class="felt panel stack">${felt}</div><div class="column">${children}</div></div>`;
}
