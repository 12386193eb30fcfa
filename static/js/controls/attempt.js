/** Requests that are not actions, such as joining a table, and what went wrong with them. */
import { html, useState } from "../lib.js";
import { untilAnswered } from "./second-tap.js";
import { messageOf } from "./toast.js";

/** `attempt` runs a step. It is `busy` meanwhile, and `problem` is the message of what the last one threw. */
export function useAttempt() {
  const [{ busy, problem }, setStatus] = useState({ busy: false, problem: "" });

  /** @param {() => Promise<unknown>} step */
  async function attempt(step) {
    setStatus({ busy: true, problem: "" });
    setStatus({ busy: false, problem: await untilAnswered(step()).then(() => "", messageOf) });
  }

  return { attempt, busy, problem, forget: () => setStatus({ busy, problem: "" }) };
}

/** @param {{text?: string}} props */
export function Problem({ text }) {
  return text ? html`<p class="notice bad" role="alert">${text}</p>` : null;
}
