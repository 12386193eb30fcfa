/** In the menu: who is at the table, and getting more people to it. */
import { Dialog, Icon, messageOf, Problem, useAttempt } from "../controls/index.js";
import { lazy } from "../lazy.js";
import { html, useEffect, useState } from "../lib.js";
import { isGm, request, state, tablePath, useFetched } from "../sync/index.js";
import { InvitationCard } from "./invitation.js";
import { arrange, SeatDialog } from "./seat.js";

/** @import { Invitation } from "./invitation.js" */
/** @import { Person } from "./seat.js" */

const PhonesGuide = lazy(() => import("./phones-guide.js"), "PhonesGuide");

const LOOK_EVERY = 10_000;

export function People() {
  const { people, problem } = usePeople();
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  const { id, you } = state();
  const person = people.find((each) => each.id === dialog);

  return html`<section class="stack" aria-labelledby="people">
    <h3 id="people" class="divider">At the table</h3>
    ${problem && html`<p class="notice">${problem}</p>`}
    <ul class="people bare-list">
      ${people.map((each) => {
        const summary = html`<${PersonSummary} person=${each} />`;
        if (!isGm() && each.id !== you.device) return html`<li><div class="seated">${summary}</div></li>`;
        return html`<li><button type="button" class="seated quiet" onClick=${() => setDialog(each.id)}>
          ${summary}<${Icon} name="next" />
        </button></li>`;
      })}
    </ul>
    ${isGm() && html`<button type="button" class="primary" onClick=${() => setDialog("invite")}><${Icon} name="plus" />Invite</button>`}
    <div class="button-grid">
      <button type="button" onClick=${() => setDialog("guide")}><${Icon} name="help" />Phones</button>
      <a class="button" href="/t/${id}/display" target="_blank" rel="noopener"><${Icon} name="eye" />Shared screen</a>
    </div>
    ${dialog === "invite" && html`<${InviteDialog} people=${people} onClose=${close} />`}
    ${dialog === "guide" && html`<${PhonesGuide} onClose=${close} />`}
    ${person && html`<${SeatDialog} person=${person} people=${people} onClose=${close} />`}
  </section>`;
}

/** Polls, because the stream reports new seats but not a phone that has disconnected. */
function usePeople() {
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setLooks((count) => count + 1), LOOK_EVERY);
    return () => clearInterval(timer);
  }, []);
  const { answer, error } = useFetched("/devices", `${state().seating}:${looks}`);
  return {
    people: /** @type {Person[]} */ (error ? [] : (answer?.devices ?? [])),
    problem: error ? messageOf(error) : "",
  };
}

/** @param {{person: Person}} props */
function PersonSummary({ person }) {
  const { characters, you } = state();
  const played = person.characters.map((id) => characters[id]?.name).filter(Boolean);
  const part = { gm: "Runs the table", display: "Only shows the table" }[person.role] ?? "No character";
  const presence = person.id === you.device ? "This device" : person.connected ? "Connected" : "Away";
  return html`<span class="presence ${person.connected ? "here" : ""}" aria-hidden="true"></span>
    <span class="grow row">
      <span class="seated-name">
        <strong><bdi>${person.name}</bdi></strong>${" "}
        <small>${played.length ? html`Plays <bdi>${played.join(", ")}</bdi>` : part}</small>
      </span>${" "}
      <small>${presence}</small>
    </span>`;
}

/** @param {{people: Person[], onClose: () => void}} props */
function InviteDialog({ people, onClose }) {
  const [invitation, setInvitation] = useState(/** @type {Invitation | null} */ (null));
  const { attempt, problem } = useAttempt();

  /** @param {boolean} replace */
  const invite = (replace) => attempt(() => request(tablePath("/code"), { body: { replace } }).then(setInvitation));
  useEffect(() => void invite(false), []);

  async function stopJoining() {
    if (await arrange("/code", { method: "DELETE" }, "The code no longer works. Invite makes a new one.")) onClose();
  }

  const joined = people.filter(({ role }) => role !== "gm").map(({ name }) => name);
  const footer = html`<button type="button" onClick=${() => invite(true)}>Change the code</button>
    <button type="button" onClick=${stopJoining}>Let nobody else in</button>`;
  return html`<${Dialog} title="Invite" onClose=${onClose} footer=${footer}>
    <${Problem} text=${problem} />
    ${invitation && html`<${InvitationCard} invitation=${invitation} />`}
    <p class="muted joined" role="status">${joined.length ? html`Joined: <bdi>${joined.join(", ")}</bdi>` : "Nobody has joined yet."}</p>
  <//>`;
}
