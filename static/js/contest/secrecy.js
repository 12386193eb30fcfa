/** Saying who sees a secret draw. A set-up only remembers that it is secret: its audience is made when it is sent. */
import { Words } from "../cards/card.js";
import { SecretSwitch } from "../controls/index.js";
import { html } from "../lib.js";
import { isOwn, latestEntry, leftOpen, sameContest } from "../results/entry.js";
import { draft, entries, isGm, state } from "../sync/index.js";
import { drawerOf, isMine, listed } from "./calls.js";

/** @import { Someone } from "./calls.js" */

/** @type {Record<string, string>} */
const ROLES = { player: "the players", display: "the shared screen" };

/** Who an audience's label stands for, unless that is this device or the GM. @param {string} label */
function otherIn(label) {
  const [kind, key] = label.split(/:(.*)/);
  if (kind === "character") return isMine({ character: key }) ? undefined : drawerOf({ character: key })?.name;
  return kind === "device" && key !== state().you.device ? "another player" : ROLES[kind];
}

/** @param {string[]} audience */
function whoSees(audience) {
  const own = isGm() ? ["the GM"] : ["you", ...(audience.includes("gm") ? ["the GM"] : [])];
  const all = [...own, ...audience.flatMap((label) => otherIn(label) ?? [])];
  return `Only ${listed(all)} ${String(all) === "the GM" ? "sees" : "see"} it`;
}

/** The SecretSwitch of a draw. Those of its `sides` who would answer on another device see it too.
 * @param {{sides: Someone[], audience?: string[], onChange: (audience?: string[]) => void}} props */
export function SecretDraw({ sides, ...props }) {
  const others = sides.filter((side) => side.character && !isMine(side) && (isGm() || !drawerOf(side)?.npc));
  const asked = others.length
    ? `, and ${listed(others.map((side) => drawerOf(side)?.name ?? ""))} if asked to draw`
    : "";
  const hint = isGm() ? whoSees([]) + asked : whoSees(["gm", ...others.map((side) => `character:${side.character}`)]);
  return html`<${SecretSwitch} ...${props} hint=${hint} />`;
}

/** Marks an open contest that is secret. @param {{id: string}} props */
export function SecretCall({ id }) {
  const { audience } = state().calls[id];
  if (!audience) return null;
  return html`<p class="secret-call muted"><span class="tag">Secret</span> <${Words} text=${whoSees(audience)} /></p>`;
}

/** This device's last hand may have met a secret one. Its contest then closes with no result to show. */
export function EndedInSecret() {
  const told = draft("ended-in-secret", 0);
  const own = latestEntry(isOwn);
  if (!own?.contest || own.contest in state().calls || own.seq <= told.value) return null;
  const last = sameContest(own).at(-1) ?? own;
  if (!leftOpen(last) || !entries.value.some(({ kind, seq }) => kind === "secret" && seq > last.seq)) return null;
  const putAway = () => {
    told.value = own.seq;
  };
  return html`<div class="notice row nowrap" role="status">
    <p class="grow">Your draw is in, and the contest ended in secret. Ask the GM what happened.</p>
    <button type="button" onClick=${putAway}>OK</button>
  </div>`;
}
