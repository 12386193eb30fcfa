/** The hands-free view: the picture with its sides, a line on what is awaited, and any question. */
import { Words } from "../../cards/card.js";
import { Icon } from "../../controls/index.js";
import { html, useEffect, useRef, useState } from "../../lib.js";
import { stored } from "../../stored.js";
import { CameraIcon } from "../buttons.js";
import { Naming } from "../checking/naming.js";
import { Outlined } from "../checking/picture.js";
import { LensTools, useLens, Video } from "../live/device-camera.js";
import { ReaderProgress } from "../reading/download.js";
import { newItem } from "../reading/photos.js";
import { follow } from "./following.js";
import { Asking, wordsOf } from "./questions.js";
import { awaitedHands, halvesOf } from "./sides.js";
import { alarm, allowSound, say, speaks, tick } from "./sounds.js";
import { Watcher } from "./watcher.js";

/** @import { Children } from "../../types.js" */
/** @import { Item } from "../types.js" */
/** @import { ShownPad } from "./pad.js" */
/** @import { Spot } from "./spot.js" */
/** @import { Sides } from "./types.js" */

/** Less than the live camera asks for, since this one runs all evening. */
const VIDEO = { width: 1280, height: 960, frameRate: 6 };

const SWEEP_TO_SCORE = "Sweep the cards away to score them as shown.";

const sides = stored("sides", /** @type {Sides} */ ("halves"));
/** @type {Record<Sides, Sides>} */
const NEXT_SIDES = { halves: "swapped", swapped: "turns", turns: "halves" };

/**
 * @param {object} props
 * @param {() => ShownPad | null} props.padNow
 * @param {() => {subject: string, go: () => void, scores: boolean} | null} [props.wayOn]
 * @param {() => string} [props.heldUp] Why there is no way on.
 * @param {string[]} [props.recent] The cards of the last draw.
 * @param {boolean} [props.wasSecret] Whether that draw was secret.
 * @param {() => void} props.onClose
 * @param {Children} [props.children] Shown while no card has been laid.
 */
export function Watch({ padNow, wayOn, heldUp, recent, wasSecret, onClose, children }) {
  const lens = useLens(VIDEO);
  const [watcher] = useState(() => new Watcher(recent));
  const [trouble, setTrouble] = useState("");
  const [naming, setNaming] = useState(/** @type {Spot | null} */ (null));
  const [prompt, setPrompt] = useState("");
  const [waiting, setWaiting] = useState("");
  const [, setLook] = useState("");
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  const onLook = useRef((/** @type {string | undefined} */ _) => {});
  const { round, spots } = watcher;

  onLook.current = (failed) => {
    setTrouble(failed ?? "");
    // What a dialog is changing has not been seen on the pad yet.
    const isBehindDialog = [...document.querySelectorAll("dialog[open]")].some(
      (each) => !each.contains(section.current),
    );
    if (failed || isBehindDialog) return;
    round.sides = sides.value;
    round.step(watcher.glance, padNow(), wayOn?.());
    if (round.entered.length) tick(round.entered.length);
    const pad = padNow();
    const hasBegun = pad && awaitedHands(pad, sides.value).some((hand) => pad.cards[hand].length);
    if (pad) setPrompt(round.isReady && !pad.isSecret && !hasBegun ? promptFor(pad) : "");
    else setPrompt(wayOn?.()?.scores ? SWEEP_TO_SCORE : "");
    setWaiting(pad ? "" : (heldUp?.() ?? ""));
    // A still table is not drawn again.
    setLook(
      JSON.stringify([
        itemsOf(spots.all),
        round.question?.stop,
        round.pause,
        pad?.subject,
        pad?.cards,
        pad?.active,
        !wayOn?.(),
      ]),
    );
  };

  useEffect(() => {
    if (!lens.running || !lens.video.current) return;
    const stop = new AbortController();
    follow(lens.video.current, watcher, (failed) => onLook.current(failed), stop.signal);
    return () => stop.abort();
  }, [lens.running]);

  const pad = padNow();
  const question = pad || ["late", "unwanted"].includes(round.question?.stop ?? "") ? round.question : null;
  const problem = lens.failure || trouble;
  const alert = problem || (question ? wordsOf(question, pad) : waiting);
  useEffect(() => {
    if (!alert) return;
    alarm();
    // A question names its card.
    if (problem || !(pad ? pad.isSecret : wasSecret)) say(alert);
  }, [alert]);

  useEffect(() => {
    if (prompt) say(prompt);
  }, [prompt, speaks.value]);

  const labelled = pad ? (halvesOf(pad, sides.value) ?? awaitedHands(pad, sides.value)) : [];

  function status() {
    if (!lens.running || round.began === Infinity) return "Starting the camera…";
    if (!pad && wayOn?.()?.scores) return SWEEP_TO_SCORE;
    if (!pad) return wayOn?.() ? "Sweep the cards away to go on." : "Waiting for the next draw to be set up.";
    if (round.pause !== null) return "Any more cards?";
    return promptFor(pad) || "Recording…";
  }

  /** @param {Spot} spot @param {string | null} card */
  function name(spot, card) {
    setNaming(null);
    if (spot.state === "taken" && pad) round.takeBack([spot], pad);
    if (card) round.name(spot, card);
    else round.leaveOut(spot);
  }

  function switchVoice() {
    speaks.value = !speaks.value;
    allowSound();
  }

  const onTap = (/** @type {Item} */ { id }) => setNaming(spots.all.find((spot) => spot.id === id) ?? null);
  const isFresh = !pad?.cards.flat().length;
  const mode = alert ? "asks" : pad || wayOn?.() ? "" : "needs-tap";

  return html`<section class="watch on-felt ${mode}" aria-label="Watching the table" ref=${section}
    style=${{ "--aspect": lens.aspect }}>
    <${Outlined} aspect=${lens.aspect} items=${itemsOf(spots.all)} onTap=${onTap}>
      <${Video} lens=${lens} />
      <div class="watch-sides ${lens.aspect < 1 ? "upright" : ""}">
        ${labelled.map((hand) => html`<div><bdi class="one-line">${pad?.hands[hand].name}</bdi></div>`)}
      </div>
    <//>
    <div class="watch-words column">
      ${alert && (problem || !question) && html`<p class="watch-question serif" role="alert">${alert}</p>`}
      ${!problem && question && html`<${Asking} question=${question} round=${round} pad=${pad} onOther=${setNaming} />`}
      ${!alert && html`${isFresh && children}<p class="watch-status" role="status"><${Words} text=${status()} /></p>`}
      ${round.pause !== null && html`<progress aria-label="The pause that ends the hand" value=${round.pause}></progress>`}
      <${ReaderProgress} />
    </div>
    <div class="tools">
      ${
        pad &&
        halvesOf(pad, "halves") &&
        html`<button type="button" class="tool" data-repeats onClick=${() => (sides.value = NEXT_SIDES[sides.value])}>
          <${Icon} name="swap" />Sides
        </button>`
      }
      <button type="button" class="tool" aria-pressed=${speaks.value} onClick=${switchVoice}><${CameraIcon} name="voice" />Speak</button>
      <${LensTools} lens=${lens} />
      <button type="button" class="tool" aria-label="Stop watching" onClick=${onClose}><${Icon} name="close" />Stop</button>
    </div>
    ${
      naming &&
      html`<${Naming} item=${newItem({ ...naming.reading, card: naming.card })} deck=${null} pad=${pad?.keys[round.question?.hand ?? pad.active]}
        onName=${(/** @type {string | null} */ card) => name(naming, card)} onClose=${() => setNaming(null)} />`
    }
  </section>`;
}

/** Who is to lay cards, or "" if every hand is whole. @param {ShownPad} pad */
function promptFor(pad) {
  if (pad.keeps) return "Deal the cards face up, one by one.";
  const names = awaitedHands(pad, sides.value).map((hand) => pad.hands[hand].name);
  return names.length ? `${names.join(" and ")} to draw.` : "";
}

/** What is outlined: a card that has not counted yet is doubtful, and an old one is grey. @param {Spot[]} spots @returns {Item[]} */
function itemsOf(spots) {
  return spots
    .filter(({ missed, state, sightings }) => !missed && state !== "away" && sightings > 1)
    .map(({ id, reading, card, state, hand }) => ({
      ...reading,
      ...{ id, card, hand, corrected: false, sure: state !== "new", isOld: state === "old" },
    }));
}
