/** The watch's sounds and its voice. */
import { cardName } from "../../cards/codes.js";
import { stored } from "../../stored.js";

export const speaks = stored("speaks", false);

/** @type {AudioContext | undefined} */
let speaker;
let resting = 0;

/** Call this during a tap: browsers allow sound, and iOS speech, only once a tap has started some. */
export function allowSound() {
  speaker ??= new AudioContext();
  play([], 0);
  say("Watching.");
}

/** @param {number[]} pitches @param {number} seconds Of each. */
function play(pitches, seconds) {
  if (!speaker) return;
  speaker.resume();
  // A running context takes processor time even while it is silent.
  clearTimeout(resting);
  resting = setTimeout(() => speaker?.suspend(), 2000);
  for (const [place, frequency] of pitches.entries()) {
    const start = speaker.currentTime + place * seconds;
    const [tone, volume] = [new OscillatorNode(speaker, { type: "triangle", frequency }), new GainNode(speaker)];
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.01, start + seconds);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** @param {number} cards */
export const tick = (cards) => play(Array(cards).fill(1320), 0.07);
export const chime = () => play([660, 880], 0.16);

export function alarm() {
  play([330, 247, 330, 247], 0.18);
  navigator.vibrate?.(200);
}

/** @param {string} text */
export function say(text) {
  if (!speaks.value) return;
  const words = text
    .replace(/(10|[2-9AJQK])([♠♥♣♦])/g, (_, rank, sign) => cardName(rank + "SHCD"["♠♥♣♦".indexOf(sign)]))
    .replaceAll("−", "minus ");
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang: document.documentElement.lang }));
}
