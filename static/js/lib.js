/** The vendored libraries, behind one import. */
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
export { h, options, render } from "../vendor/preact.js";
export { batch, computed, effect, signal, useSignal } from "../vendor/signals.js";

export const html = htm.bind(h);
