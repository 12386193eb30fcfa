/** Typing cards instead of tapping them. */
import { Dialog, Form, Problem, TextField, useAttempt } from "../controls/index.js";
import { html, useState } from "../lib.js";

/**
 * @param {{title: string, parse: (text: string) => Promise<string[]>, example?: string,
 *   onCards: (cards: string[]) => void, onClose: () => void}} props
 */
export function TypeCards({ title, parse, example = "kh 5c, 10 of spades, red joker", onCards, onClose }) {
  const [text, setText] = useState("");
  const { attempt, busy, problem } = useAttempt();
  const submit = () => attempt(async () => onCards(await parse(text)));

  return html`<${Dialog} title=${title} onClose=${onClose}>
    <${Form} onSubmit=${submit}>
      <${TextField} label="Type the hand" value=${text} onChange=${setText} placeholder=${example} focus required
        autocapitalize="off" autoCorrect="off" spellcheck=${false} enterkeyhint="done" />
      <${Problem} text=${problem} />
      <button class="primary" disabled=${busy}>Enter</button>
    <//>
  <//>`;
}
