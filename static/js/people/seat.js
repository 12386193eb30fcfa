/** One device's seat: its characters, its rejoin code, and removing it. */
import { knownColour } from "../characters/colours.js";
import { Choice, Confirm, Dialog, Problem, toast, toastError, useAttempt } from "../controls/index.js";
import { game } from "../game.js";
import { html, useEffect, useState } from "../lib.js";
import { isGm, refresh, request, state, tablePath } from "../sync/index.js";
import { InvitationCard } from "./invitation.js";

/** @import { Api } from "../types.js" */
/** @import { Invitation } from "./invitation.js" */
/** @typedef {Api["Person"]} Person */

/**
 * Change the seating, and toast `done` or the refusal. Resolves to whether it worked.
 * @param {string} path @param {Parameters<typeof request>[1]} options @param {string} done
 */
export async function arrange(path, options, done) {
  try {
    await request(tablePath(path), options);
    toast(done);
    await refresh();
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}

/** @param {{person: Person, people: Person[], onClose: () => void}} props */
export function SeatDialog({ person, people, onClose }) {
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  const isOwn = person.id === state().you.device;
  const remove = () => arrange(`/devices/${person.id}`, { method: "DELETE" }, `${person.name} is removed`);

  return html`<${Dialog} title=${person.name} onClose=${onClose}>
    ${person.role === "player" && html`<${Characters} person=${person} people=${people} />`}
    <button type="button" class="option" onClick=${() => setDialog("rejoin")}>
      <strong class="serif">Rejoin code</strong>
      <small>
        ${person.role === "gm" ? "Adds another GM device, such as a tablet." : "Moves this seat to a new phone, browser or installed app."}
      </small>
    </button>
    ${isGm() && !isOwn && html`<button type="button" class="danger" onClick=${() => setDialog("remove")}>Remove this device</button>`}
    ${dialog === "rejoin" && html`<${RejoinDialog} person=${person} onClose=${close} />`}
    ${
      dialog === "remove" &&
      html`<${Confirm} title="Remove ${person.name}?" verb="Remove" onConfirm=${remove} onClose=${close}>
        <p>Its entries stay, and its characters come back to you. To keep it from joining again, change the code too.</p>
      <//>`
    }
  <//>`;
}

/** The GM hands any character over. A player who has none picks a free one.
 * @param {{person: Person, people: Person[]}} props */
function Characters({ person, people }) {
  const { characters } = state();
  const playerOf = (/** @type {string} */ id) => people.find((each) => each.characters.includes(id));
  const ids = Object.keys(characters).filter(
    (id) => isGm() || !(playerOf(id) || characters[id][game().info.npc_field]),
  );
  if (!isGm() && person.characters.length) return html`<p class="muted">The GM can hand you another character.</p>`;
  if (!ids.length) return html`<p class="muted">There is no character to play yet. Make one under Characters.</p>`;

  /** @param {string} character */
  function toggle(character) {
    const takesBack = person.characters.includes(character);
    const body = { character, device: takesBack ? null : person.id };
    arrange("/handover", { body }, `${takesBack ? "The GM" : person.name} plays ${characters[character].name}`);
  }

  const options = ids.map((id) => {
    const other = playerOf(id);
    return {
      value: id,
      name: characters[id].name,
      colour: knownColour(id),
      hint: other && other !== person ? other.name : undefined,
    };
  });
  return html`<${Choice} label="Plays" chips options=${options} value=${person.characters} onChange=${toggle} />`;
}

/** @param {{person: Pick<Person, "id" | "name" | "role">, onClose: () => void}} props */
export function RejoinDialog({ person, onClose }) {
  const [invitation, setInvitation] = useState(/** @type {Invitation | null} */ (null));
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    attempt(() => request(tablePath("/rejoin"), { body: { device: person.id } }).then(setInvitation));
  }, []);
  return html`<${Dialog} title="Rejoin code" onClose=${onClose}>
    <${Problem} text=${problem} />
    ${invitation && html`<${InvitationCard} invitation=${invitation} />`}
    <p class="muted">
      It works once, within a day. Whoever uses it becomes <bdi>${person.role === "gm" ? "a GM" : person.name}</bdi>,
      secrets and all, so show it to nobody else.
    </p>
  <//>`;
}
