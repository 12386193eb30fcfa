/** Typing cards instead of tapping them. */
import { Dialog, Form, messageOf, TextField } from "../controls/index.js";
import { html, useState } from "../lib.js";

/**
 * @param {{title: string, parse: (text: string) => Promise<string[]>, example?: string,
 *   onCards: (cards: string[]) => void, onClose: () => void}} props
 */
export function TypeCards({ title, parse, example = "kh 5c, 10 of spades, red joker", onCards, onClose }) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);

  async function submit() {
    setBusy(true);
    try {
      onCards(await parse(text));
    } catch (error) {
      setProblem(messageOf(error));
      setBusy(false);
    }
  }

  return html`<${Dialog} title=${title} onClose=${onClose}>
    <${Form} onSubmit=${submit}>
      <${TextField} label="Type the hand" value=${text} onChange=${setText} placeholder=${example} focus required
        autocapitalize="off" autocorrect="off" spellcheck=${false} enterkeyhint="done" />
      ${problem && html`<p class="notice bad" role="alert">${problem}</p>`}
      <button class="primary" disabled=${busy}>Enter</button>
    <//>
  <//>`;
}
