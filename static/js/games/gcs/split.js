/** After the draw: which opponents add their totals, and how much red and black meets each group. */
import { html, useState } from "../../lib.js";
import { Card } from "../../parts/card.js";
import { Choice, Stepper, Switch } from "../../parts/controls.js";
import { useAnswer } from "../../parts/hooks.js";
import { nameOf } from "./sides.js";

/** @import { Pairing, Side } from "./shapes.js" */
/** @typedef {"red" | "black"} Colour */

/** `total` in `count` whole shares, as even as can be. @param {number} total @param {number} count */
function evenly(total, count) {
  return Array.from({ length: count }, (_, index) => Math.floor((total + count - 1 - index) / count));
}

/** Set one share, taking the difference from the others in turn. @param {number[]} shares @param {number} index @param {number} value */
function withShare(shares, index, value) {
  const next = [...shares];
  for (let step = 1; step < shares.length; step++) {
    const other = (index + step) % shares.length;
    const moved = Math.min(value - next[index], next[other]);
    next[index] += moved;
    next[other] -= moved;
  }
  return next;
}

/** @param {{allies: Side[], pairings: Pairing[], onScore: (pairings: Pairing[]) => void}} props */
export function Split({ allies, pairings: given, onScore }) {
  const [groups, setGroups] = useState(given);
  const bare = groups.map(({ opponents }) => ({ opponents }));
  const survey = useAnswer("melee", { allies, pairings: bare });
  const everyone = groups.flatMap((group) => group.opponents);
  const nameOfOpponent = (/** @type {Side} */ side) => nameOf(side, `Opponent ${everyone.indexOf(side) + 1}`);
  if (!survey) return html`<p class="muted" role="status">Adding up the totals. This needs the server.</p>`;

  /** The shares as chosen, or even ones until they add up. @param {Colour} colour */
  function sharesOf(colour) {
    const chosen = groups.map((group) => group[colour] ?? 0);
    const total = survey.allies[colour];
    return chosen.reduce((sum, share) => sum + share) === total ? chosen : evenly(total, groups.length);
  }

  const aces = /** @type {string[]} */ (survey.allies.aces);
  const holderOf = (/** @type {string} */ ace) =>
    Math.max(
      0,
      groups.findIndex((group) => group.aces?.includes(ace)),
    );
  const pairings = groups.map((group, index) => ({
    ...group,
    red: sharesOf("red")[index],
    black: sharesOf("black")[index],
    aces: aces.filter((ace) => holderOf(ace) === index),
  }));

  /** @param {number} index @param {Partial<Pairing>} changes */
  const change = (index, changes) =>
    setGroups(groups.map((group, at) => (at === index ? { ...group, ...changes } : group)));

  /** @param {Colour} colour @param {number} index @param {number} value */
  function share(colour, index, value) {
    const shares = withShare(sharesOf(colour), index, value);
    setGroups(groups.map((group, at) => ({ ...group, [colour]: shares[at] })));
  }

  /** @param {string} ace @param {number} index */
  function give(ace, index) {
    const acesOf = (/** @type {number} */ at) => aces.filter((each) => (each === ace ? index : holderOf(each)) === at);
    setGroups(groups.map((group, at) => ({ ...group, aces: acesOf(at) })));
  }

  /** Join an opponent to the one before, or part them. @param {Side} side */
  function togglePooling(side) {
    const leaders = groups.map((group) => group.opponents[0]);
    /** @type {Pairing[]} */
    const next = [];
    for (const opponent of everyone) {
      const leads = leaders.includes(opponent) !== (opponent === side);
      if (leads) next.push({ opponents: [opponent], hurts: groups[0].hurts });
      else next[next.length - 1].opponents.push(opponent);
    }
    setGroups(next);
  }

  /** @param {Colour} colour @param {number} index @param {string} hint @param {string} shortcut @param {number} quick */
  const shareRow = (colour, index, hint, shortcut, quick) =>
    html`<div class="share">
      <${Stepper} label=${colour === "red" ? "Red" : "Black"} hint=${hint} value=${pairings[index][colour]} min=${0}
        max=${survey.allies[colour]} onChange=${(/** @type {number} */ value) => share(colour, index, value)} />
      <button type="button" onClick=${() => share(colour, index, quick)}>${shortcut}</button>
    </div>`;

  /** @param {Pairing} pairing @param {number} index */
  function group({ opponents, hits = 0, hurts = 0 }, index) {
    const theirs = survey.pairings[index];
    const name = opponents.map(nameOfOpponent).join(" and ");
    /** @param {string} label @param {Side[]} sides @param {string[]} names @param {"hits" | "hurts"} field @param {number} value */
    const target = (label, sides, names, field, value) =>
      sides.length > 1 &&
      sides.some((side) => side.character) &&
      html`<${Choice} label=${label} chips value=${value} options=${names.map((each, at) => ({ value: at, name: each }))}
        onChange=${(/** @type {number} */ at) => change(index, { [field]: at })} />`;

    return html`<section class="side-editor" aria-label=${name}>
      <h3 class="rule">${name}${theirs.aces.map((/** @type {string} */ code) => html`<${Card} code=${code} small />`)}</h3>
      ${
        groups.length > 1
          ? [
              shareRow("red", index, `against black ${theirs.black}`, "All", survey.allies.red),
              shareRow("black", index, `against red ${theirs.red}`, "Block", theirs.red),
            ]
          : html`<p>Together they have red ${theirs.red} and black ${theirs.black}.</p>`
      }
      ${target("Your damage goes to", opponents, opponents.map(nameOfOpponent), "hits", hits)}
      ${target(
        "Their damage goes to",
        allies,
        allies.map((side, at) => nameOf(side, `Ally ${at + 1}`)),
        "hurts",
        hurts,
      )}
      ${opponents
        .filter((side) => side !== everyone[0])
        .map(
          (side) => html`<${Switch} checked=${side !== opponents[0]} onChange=${() => togglePooling(side)}
            label="${nameOfOpponent(side)} pools with ${nameOfOpponent(everyone[everyone.indexOf(side) - 1])}" />`,
        )}
    </section>`;
  }

  const groupOptions = groups.map(({ opponents }, value) => ({
    value,
    name: opponents.map(nameOfOpponent).join(" and "),
  }));
  return html`<div class="stack">
    <p>
      ${allies.map((side, at) => nameOf(side, `Ally ${at + 1}`)).join(" and ")}:${" "}
      <strong>red ${survey.allies.red}, black ${survey.allies.black}</strong>
    </p>
    ${pairings.map(group)}
    ${
      groups.length > 1 &&
      [...new Set(aces)].map(
        (ace) => html`<div class="row nowrap">
          <${Card} code=${ace} small />
          <${Choice} label="This Ace goes against" chips options=${groupOptions} value=${holderOf(ace)}
            onChange=${(/** @type {number} */ index) => give(ace, index)} />
        </div>`,
      )
    }
    <button type="button" class="primary large" onClick=${() => onScore(pairings)}>Score</button>
  </div>`;
}
