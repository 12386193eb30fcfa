/** After the draw: which opponents add their totals, and how much red and black meets each group. */
import { Card, Words } from "../../../cards/card.js";
import { Choice, Stepper, Switch } from "../../../controls/index.js";
import { html, useState } from "../../../lib.js";
import { useAnswer } from "../../../sync/index.js";
import { namesOf } from "../sides.js";
import { atWeakest, blocking, withShare } from "./shares.js";

/** @import { Pairing, Side } from "../types.js" */
/** @typedef {"red" | "black"} Colour */
/** @typedef {import("../../../types.js").Api["GcsBandTotals"]} Totals */

/** The groups as they would be scored. Until shares that add up are chosen, they hit hardest and block most.
 * @param {Pairing[]} groups @param {Totals} ours @param {Totals[]} theirs */
function divided(groups, ours, theirs) {
  /** @param {Colour} colour @param {Colour} against @param {typeof blocking} suggest */
  function sharesOf(colour, against, suggest) {
    const chosen = groups.map((group) => group[colour] ?? 0);
    const facing = theirs.map((totals) => totals[against]);
    return chosen.reduce((sum, share) => sum + share) === ours[colour] ? chosen : suggest(ours[colour], facing);
  }
  const [reds, blacks] = [sharesOf("red", "black", atWeakest), sharesOf("black", "red", blocking)];

  /** An Ace that was given to nobody goes with the most red. @param {string} ace */
  function holderOf(ace) {
    const given = groups.findIndex((group) => group.aces?.includes(ace));
    return given < 0 ? reds.indexOf(Math.max(...reds)) : given;
  }

  return groups.map((group, index) => ({
    ...group,
    red: reds[index],
    black: blacks[index],
    aces: ours.aces.filter((ace) => holderOf(ace) === index),
  }));
}

/** The groups with `side` joined to the opponent before it, or parted from them. @param {Pairing[]} groups @param {Side} side */
function regrouped(groups, side) {
  const leaders = groups.map((group) => group.opponents[0]);
  /** @type {Pairing[]} */
  const next = [];
  for (const opponent of groups.flatMap((group) => group.opponents)) {
    const leads = leaders.includes(opponent) !== (opponent === side);
    if (leads) next.push({ opponents: [opponent], ally_hit: groups[0].ally_hit });
    else next[next.length - 1].opponents.push(opponent);
  }
  return next;
}

/** Who of several takes the damage, where any has a sheet.
 * @param {{label: string, sides: Side[], names: string[], value?: number, onChange: (index: number) => void}} props */
function Victim({ label, sides, names, value = 0, onChange }) {
  if (sides.length < 2 || !sides.some((side) => side.character)) return null;
  return html`<${Choice} label=${label} chips value=${value} onChange=${onChange}
    options=${names.map((name, index) => ({ value: index, name }))} />`;
}

/** @param {{allies: Side[], pairings: Pairing[], onScore: (pairings: Pairing[]) => void}} props */
export function Split({ allies, pairings: given, onScore }) {
  const [groups, setGroups] = useState(given);
  const survey = useAnswer(
    "melee",
    { allies, pairings: groups.map(({ opponents }) => ({ opponents })) },
    { corrects: true },
  );
  if (!survey) return html`<p class="muted" role="status">Adding up the totals. This needs the server.</p>`;

  const ours = /** @type {Totals} */ (survey.allies);
  const pairings = divided(groups, ours, survey.pairings);
  const everyone = groups.flatMap((group) => group.opponents);
  const [allyNames, opponentNames] = [namesOf(allies, "Ally"), namesOf(everyone, "Opponent")];
  const namesIn = (/** @type {Pairing} */ group) =>
    group.opponents.map((side) => opponentNames[everyone.indexOf(side)]);

  /** @param {(pairing: (typeof pairings)[number], index: number) => Partial<Pairing>} changes */
  const change = (changes) => setGroups(groups.map((group, at) => ({ ...group, ...changes(pairings[at], at) })));

  /** @param {Colour} colour @param {number} index @param {string} hint @param {string} shortcut @param {number} quick */
  function shareRow(colour, index, hint, shortcut, quick) {
    if (!ours[colour]) return null;
    const shares = pairings.map((pairing) => pairing[colour]);
    const share = (/** @type {number} */ value) =>
      change((_, at) => ({ [colour]: withShare(shares, index, value)[at] }));
    return html`<div class="share">
      <${Stepper} label=${colour === "red" ? "Red" : "Black"} hint=${hint} value=${shares[index]} min=${0}
        max=${ours[colour]} onChange=${share} />
      <button type="button" onClick=${() => share(quick)}>${shortcut}</button>
    </div>`;
  }

  /** @param {Side} side @param {Pairing} group */
  function poolingSwitch(side, group) {
    const place = everyone.indexOf(side);
    if (place === 0) return null;
    return html`<${Switch} label="${opponentNames[place]} pools with ${opponentNames[place - 1]}"
      checked=${side !== group.opponents[0]} onChange=${() => setGroups(regrouped(groups, side))} />`;
  }

  /** @param {Pairing} group @param {number} index */
  function groupEditor(group, index) {
    const theirs = /** @type {Totals} */ (survey.pairings[index]);
    const name = namesIn(group).join(" and ");
    const setter = (/** @type {keyof Pairing} */ field) => (/** @type {number} */ value) =>
      change((_, at) => (at === index ? { [field]: value } : {}));

    return html`<section class="side-editor column" aria-label=${name}>
      <h3 class="divider"><span><${Words} text=${name} /></span>${theirs.aces.map((code) => html`<${Card} code=${code} small />`)}</h3>
      ${
        groups.length > 1
          ? [
              shareRow("red", index, `their black ${theirs.black}`, "All", ours.red),
              shareRow("black", index, `their red ${theirs.red}`, "Block", theirs.red),
            ]
          : html`<p>Together they have red ${theirs.red} and black ${theirs.black}.</p>`
      }
      <${Victim} label="Your damage goes to" sides=${group.opponents} names=${namesIn(group)}
        value=${group.opponent_hit} onChange=${setter("opponent_hit")} />
      <${Victim} label="Their damage goes to" sides=${allies} names=${allyNames}
        value=${group.ally_hit} onChange=${setter("ally_hit")} />
      ${group.opponents.map((side) => poolingSwitch(side, group))}
    </section>`;
  }

  /** @param {string} ace */
  function aceChoice(ace) {
    const give = (/** @type {number} */ index) =>
      change(({ aces }, at) => ({ aces: at === index ? [...aces, ace] : aces.filter((each) => each !== ace) }));
    return html`<div class="row nowrap">
      <${Card} code=${ace} small />
      <${Choice} label="This Ace goes against" chips onChange=${give}
        options=${groups.map((group, value) => ({ value, name: namesIn(group).join(" and ") }))}
        value=${pairings.findIndex(({ aces }) => aces.includes(ace))} />
    </div>`;
  }

  return html`<div class="stack">
    <p><${Words} text=${allyNames.join(" and ")} />: <strong>red ${ours.red}, black ${ours.black}</strong></p>
    ${pairings.map(groupEditor)}
    ${groups.length > 1 && [...new Set(ours.aces)].map(aceChoice)}
    <div class="score"><button type="button" class="primary large" onClick=${() => onScore(pairings)}>Score</button></div>
  </div>`;
}
