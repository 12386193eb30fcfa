/** A flip, as the contest that every game has. */
import { CardRow } from "../../../cards/card.js";
import { NO_CARDS } from "../../../cards/hand-entry.js";
import { HandHead } from "../../../cards/hand-row.js";
import { Again, AskToDraw } from "../../../contest/calling.js";
import { drawerOf, isMine, mayDraw, SIDES } from "../../../contest/calls.js";
import { Factors, FactorsInBrief, useSetUp } from "../../../contest/factors.js";
import { entered, OddsChip } from "../../../contest/odds.js";
import { OpenContest } from "../../../contest/open-contest.js";
import { ContestPad, withHands } from "../../../contest/pad.js";
import { Stage } from "../../../contest/play.js";
import { onStage, showOwnPad, sideAtPad } from "../../../contest/stage.js";
import { Dialog, figure, signed, useWide } from "../../../controls/index.js";
import { game } from "../../../game.js";
import { html, useState } from "../../../lib.js";
import { actionOf, outcomeOf, standingEntries } from "../../../results/entry.js";
import { Headline } from "../../../results/result.js";
import { setter } from "../../../stored.js";
import { draft, state } from "../../../sync/index.js";
import { deckOf, parts } from "../table.js";
import { Company } from "./company.js";
import { BonusLine, FlipLines, FlipSetup, flipDraft, flipRules, ownFlip, suitInWords } from "./flip-setup.js";
import { playsFromHand, sourceOf } from "./hand-pad.js";
import { lacks, refill } from "./hands.js";
import { Layout } from "./layout.js";

/** @import { CallSide, Entry, Fields } from "../../../types.js" */

const MOST_EARLIER = 5;

const heldDraft = () => draft("flip-cards", NO_CARDS);

export function Flips() {
  const wide = useWide();
  const [settingUp, setSettingUp] = useState(false);
  const stage = onStage(heldDraft());
  const isSettingUp = !stage.contest && !stage.showsResult;
  const felt = isSettingUp
    ? html`<${FlipSetup} /><${Company} />`
    : html`<${Company} /><${Earlier} except=${stage.result} />`;
  return html`<div class="flipping column"><${Layout} felt=${felt}>
      <${Stage} stage=${stage} own=${html`<${OwnFlip} onSetup=${wide ? undefined : () => setSettingUp(true)} />`}
        open=${html`<${Answer} key=${stage.contest} id=${stage.contest} />`} onward=${html`<${Onward} entry=${stage.result} />`} />
    <//></div>
    ${settingUp && !wide && html`<${Dialog} title="Set up the flip" onClose=${() => setSettingUp(false)} done="Flip" tall><${FlipSetup} /><//>`}`;
}

/** @param {{except: Entry | null}} props */
function Earlier({ except }) {
  const flips = standingEntries().filter((entry) => entry !== except && game().screen.isResult?.(entry));
  if (!flips.length) return null;
  const shown = flips.slice(-MOST_EARLIER).reverse().map(outcomeOf);
  return html`<h2 class="divider">Earlier flips</h2>
    <ul class="earlier bare-list column">
      ${shown.map(
        (outcome) => html`<li class="row nowrap">
          <span class="serif grow"><${Headline} outcome=${outcome} /></span><${CardRow} cards=${outcome.hands.flatMap(({ cards }) => cards)} small />
        </li>`,
      )}
    </ul>`;
}

/** @param {{onSetup?: () => void}} props */
function OwnFlip({ onSetup }) {
  const held = heldDraft();
  const { audience, ...flip } = ownFlip();
  const all = SIDES.filter((key) => flip[key]);
  const keys = all.filter((key) => mayDraw(flip[key]));
  // What the lines above the pad show is left out, so that a tap there asks nothing again.
  const sides = useSetUp(Object.fromEntries(all.map((key) => [key, { ...flip[key], bonus: undefined }])));
  const nameOf = (/** @type {string} */ key) => drawerOf(flip[key])?.name ?? (key === "a" ? "Player" : "Opponent");
  const action = { kind: "flip", ...flip, audience };

  const hands = keys.map((key) => {
    const [name, side] = [nameOf(key), flip[key]];
    const against = flip.b ? nameOf("b") : flip.target !== undefined && figure(flip.target);
    const detail = [
      side.bonus && signed(side.bonus),
      key === "a" && (against ? `against ${against}` : "no target"),
      key === "a" && flip.needs && `needs ${suitInWords(flip.needs)}`,
      key === "a" && flip.favours && `for ${suitInWords(flip.favours)}`,
    ]
      .filter(Boolean)
      .join(", ");
    return {
      name,
      deck: playsFromHand(side) ? drawerOf(side)?.deck : deckOf(flipRules()),
      expected: sides?.find((each) => each.key === key)?.hand_size ?? null,
      ...sourceOf(side),
      head: html`<${HandHead} name=${name} detail=${detail} tag=${audience && "Secret"} onSetup=${onSetup} />`,
    };
  });

  return html`<${ContestPad} hands=${hands} held=${held}
    actionFor=${(/** @type {string[][]} */ cards) => withHands(action, keys, cards)}>
    <${FlipLines}>
      <span class="grow"></span>
      <${AskToDraw} action=${action} sides=${all.map((key) => ({ ...flip[key], name: nameOf(key) }))} held=${held} />
      <${OddsChip} body=${withHands(flip, ...entered(keys, held.value))} />
    <//>
    ${sides?.map((side) => html`<${Factors} side=${side} />`)}
    <${Refill} character=${playsFromHand(flip.a) && flip.a.character} />
  <//>`;
}

/** @param {{id: string}} props */
function Answer({ id }) {
  const { target, b } = state().contests[id];
  const key = sideAtPad(id)?.key;
  // Whoever called the flip may have left this side's bonus to its player.
  const takesBonus = key && state().contests[id][key]?.bonus === undefined;
  const bonuses = draft("answer-bonus", /** @type {Fields} */ ({}));
  const bonus = takesBonus ? bonuses.value[`${id}:${key}`] : undefined;
  const choose = (/** @type {number=} */ next) => setter(bonuses)({ [`${id}:${key}`]: next });
  const sides = useSetUp({ contest: id });
  const title = b ? "Flip against flip" : target === undefined ? "A flip" : `Flip against ${figure(target)}`;
  const own = sides?.find((side) => side.key === key);
  const others = sides?.filter((side) => side !== own && side.factors.length) ?? [];

  /** @param {CallSide} side */
  function rowOf(side) {
    const detail = side.key === key && bonus ? signed(bonus) : "";
    return { ...sourceOf(side), head: html`<${HandHead} name=${side.name} detail=${detail} />` };
  }

  return html`<${OpenContest} id=${id} title=${title} handOf=${rowOf}
    answerFor=${(/** @type {CallSide} */ side, /** @type {string[]} */ cards) => ({ [side.key]: { cards, bonus } })}
    odds=${html`<${OddsChip} body=${{ contest: id, side: key, ...(key && bonus && { [key]: { bonus } }) }} />`}
    notice=${html`${takesBonus && html`<${BonusLine} value=${bonus} onChange=${choose} />`}
      <${Factors} side=${own} />
      ${others.length > 0 && html`<${FactorsInBrief} sides=${[{ factors: [] }, ...others]} />`}`} />`;
}

/** @param {{character?: string | false | null, large?: boolean}} props */
function Refill({ character, large }) {
  if (!character || !parts().hands || !isMine({ character }) || !lacks(character)) return null;

  function start() {
    if (large) newFlip();
    if (character) refill(character);
  }

  return html`<button type="button" class=${large ? "primary large" : ""} onClick=${start}>Refill the hand</button>`;
}

function newFlip() {
  flipDraft().value = { a: { character: flipDraft().value.a.character } };
  showOwnPad();
}

/** @param {Entry} entry */
function again(entry) {
  const { a, b, ...terms } = outcomeOf(entry).result.setup;
  const anew = (/** @type {Fields} */ { character = null, bonus, extra }) => ({ character, bonus, extra });
  flipDraft().value = { ...terms, a: anew(a), b: b && anew(b), audience: actionOf(entry).audience };
  return { kind: "flip", ...ownFlip() };
}

/** @param {{entry: Entry | null}} props */
function Onward({ entry }) {
  const short =
    entry &&
    parts().hands &&
    outcomeOf(entry).hands.find((x) => playsFromHand(x) && isMine(x) && lacks(x.character ?? ""));
  return html`<button type="button" class="large" onClick=${newFlip}>New flip</button>
    ${
      short
        ? html`<${Refill} character=${short.character} large />`
        : html`<${Again} entry=${entry} setUp=${again} mayRepeat=${(/** @type {Entry} */ each) => mayDraw(outcomeOf(each).result.setup.a)} />`
    }`;
}
