/** Taking a seat: from a QR code's link, or by typing the code. */
import { expectNewcomer } from "../characters/newcomer.js";
import { Form, Icon, Problem, TextField, useAttempt } from "../controls/index.js";
import { html, useEffect, useState } from "../lib.js";
import { go, route } from "../router.js";
import { setter, stored } from "../stored.js";
import { adoptTable, request } from "../sync/index.js";
import { isPassing } from "../sync/request.js";

/** @import { Api, Fields } from "../types.js" */
/** @typedef {Api["Offer"] & {code: string}} Offer */

// How often the list of characters is read again, in milliseconds.
const REFRESH = 2000;

export function Join() {
  const code = route.value[2] ?? "";
  const [offer, setOffer] = useState(/** @type {Offer | null} */ (null));
  const { attempt, busy, problem } = useAttempt();

  /** @param {string} typed */
  async function look(typed) {
    const found = await request("/api/join/preview", { body: { code: typed } });
    // A browser has one seat at a table, so a GM who scans their own code must not lose theirs.
    if (found.seated_as && !found.seat) return go(`/t/${found.id}`, { replace: true });
    setOffer({ ...found, code: typed });
  }

  /** @param {Fields} seat */
  function sit(seat, makesCharacter = false) {
    return attempt(async () => {
      const admission = await request("/api/join", { body: { code: offer?.code, ...seat } });
      const id = await adoptTable(admission);
      // A shared screen is not told the code, and needs it to become a player's after all.
      if (seat.role === "display") stored(`code:${id}`, "").value = offer?.code ?? "";
      if (makesCharacter) expectNewcomer();
      go(`/t/${id}${makesCharacter ? "/characters" : ""}`, { replace: true });
    });
  }

  useEffect(() => {
    document.title = "Join a table · Deckhand";
    if (code) attempt(() => look(code));
  }, [code]);

  useEffect(() => {
    if (!offer || offer.seat) return;
    let isWanted = true;
    const refresh = async () => {
      const found = await request("/api/join/preview", { body: { code: offer.code } }).catch((error) =>
        isPassing(error) ? offer : null,
      );
      if (isWanted && found) setOffer({ ...offer, characters: found.characters });
    };
    const timer = setTimeout(refresh, REFRESH);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [offer]);

  const Step = !offer ? CodeForm : offer.seat ? Rejoin : Seats;
  return html`<div class="home">
    <header class="hero on-felt join-hero">
      ${offer && html`<p>${offer.seat ? "Welcome back to" : "Take a seat at"}</p>`}
      <h1 dir="auto">${offer?.name ?? "Join a table"}</h1>
    </header>
    <main class="home-main column" aria-busy=${busy || undefined}>
      <${Problem} text=${problem} />
      ${
        (offer || !code || problem) &&
        html`<fieldset class="stack" disabled=${busy}>
          <${Step} offer=${offer} sit=${sit} onCode=${(/** @type {string} */ typed) => attempt(() => look(typed))} />
        </fieldset>`
      }
      <a class="button quiet" href="/"><${Icon} name="home" />All tables</a>
    </main>
  </div>`;
}

/** @param {{onCode: (code: string) => void}} props */
function CodeForm({ onCode }) {
  const [typed, setTyped] = useState(route.value[2] ?? "");
  return html`<${Form} class="panel stack" onSubmit=${() => onCode(typed.trim().split("/").at(-1) ?? "")}>
    <${TextField} label="Code" class="code-field" value=${typed} onChange=${setTyped} focus=${!typed} required
      autocapitalize="characters" autoCorrect="off" spellcheck=${false} enterkeyhint="go" maxlength="100" />
    <p class="muted">The GM finds it in the menu, under Invite. A rejoin code goes here too.</p>
    <button class="primary large">Find the table</button>
  <//>`;
}

/** @param {{offer: Offer, sit: (seat: Fields) => void}} props */
function Rejoin({ offer: { seat, seated_as: seatedAs }, sit }) {
  const moves = seat?.role === "gm" ? "Your other devices keep their seats." : "The browser that had it is signed out.";
  return html`<div class="panel stack">
    <p>This code seats you here as <strong><bdi>${seat?.name}</bdi></strong>. ${moves}</p>
    ${seatedAs && html`<p class="notice bad">This browser would give up the seat that it has now, as <bdi>${seatedAs}</bdi>.</p>`}
    <button type="button" class="primary large" onClick=${() => sit({})}>Take my seat</button>
  </div>`;
}

/** @param {{offer: Offer, sit: (seat: Fields, makesCharacter?: boolean) => void}} props */
function Seats({ offer: { characters }, sit }) {
  const ownName = stored("own-name", "");
  const name = ownName.value.trim() || undefined;
  // Sorted once, so that nothing moves under a finger when somebody else picks.
  const [taken] = useState(() => characters.filter(({ free }) => !free).map(({ id }) => id));
  const inOrder = [...characters].sort((a, b) => Number(taken.includes(a.id)) - Number(taken.includes(b.id)));
  return html`<div class="panel stack">
      <${TextField} label="Your name (optional)" value=${ownName.value} onChange=${setter(ownName)} maxlength="40"
        autocomplete="given-name" />
      <h2>Who do you play?</h2>
      ${inOrder.map(
        (character) => html`<button type="button" class="list-link" disabled=${!character.free}
          onClick=${() => sit({ name: name ?? character.name, character: character.id })}>
          <span class="grow">
            <strong class="serif"><bdi>${character.name}</bdi></strong>
            ${!character.free && html`<small>Somebody plays them</small>`}
          </span>
          <${Icon} name="next" />
        </button>`,
      )}
      <button type="button" class=${characters.some(({ free }) => free) ? "large" : "primary large"} onClick=${() => sit({ name }, true)}>
        <${Icon} name="plus" />A new character
      </button>
      <button type="button" onClick=${() => sit({ name })}>Nobody yet</button>
      ${
        characters.some(({ free }) => !free) &&
        html`<p class="muted">Back on a new browser? Ask the GM for a rejoin code, which keeps your seat.</p>`
      }
    </div>
    <button type="button" class="option" onClick=${() => sit({ role: "display" })}>
      <strong class="serif">This is a shared screen</strong>
      <small>It shows results large, for everyone, and no secrets.</small>
    </button>`;
}
