/** What the cards in view mean for the pad: which to enter, when a hand ends, when to go on, and when to ask. */
import { awaitedHands, halfOf, halvesOf, isOpen, openHands } from "./sides.js";

/** @import { Spot } from "./spot.js" */
/** @import { Spots } from "./spots.js" */
/** @import { Glance, Sides, Stop, WatchedPad } from "./types.js" */
/** `hand` is the one that the card would join. @typedef {{stop: Stop, spot?: Spot, hand?: number, text?: string}} Question */

// In milliseconds.
/** The pause that ends a hand of unknown size. While something moves, it passes at a third of the speed. */
const PAUSE = 3000;
/** If the picture was calm for less than this share of about so long, what moves is the camera, and the pause is not slowed. */
const SHAKY_BELOW = 0.1;
const SHAKY_OVER = 10_000;
/** A set-up is on screen for so long before it takes a card, and a result before a sweep puts it away. */
const SET_UP_SHOWN = 700;
const RESULT_SHOWN = 2500;
/** A card that turns up so soon after it left has only been moved, as to the discards. */
const ONLY_MOVED = 10_000;
/** What is seen so soon after the first look was there before. */
const AT_START = 800;
// In card widths: a card so near the line is on it, and one that has counted changes sides only when well past it.
const ON_THE_LINE = 0.12;
const WELL_PAST = 0.6;

export class Round {
  /** @type {Sides} */
  sides = "halves";
  /** @type {Question | null} */
  question = null;
  /** How much of the pause has passed, from 0 to 1, or null if there is none. @type {number | null} */
  pause = null;
  /** The cards that the latest step entered. @type {Spot[]} */
  entered = [];
  /** Whether the pad took cards at the latest step, or would have. */
  isReady = false;
  /** The cards of the last draw, until the next is set up. @type {Spot[]} */
  #last = [];
  #shown = { subject: "", since: 0 };
  #time = 0;
  #calmShare = 0;
  #spots;
  #recent;

  /** `recent` are the cards of the draw before the watch began, which may still lie there.
   * @param {Spots} spots @param {string[]} recent */
  constructor(spots, recent) {
    this.#spots = spots;
    this.#recent = recent;
    this.began = Infinity;
  }

  /**
   * @param {Glance} glance
   * @param {WatchedPad | null} pad Null while no draw is set up.
   * @param {{subject: string, go: () => void} | null} [onward] The way on from a result that is on screen.
   */
  step({ time, isCalm }, pad, onward) {
    const elapsed = time - this.#time;
    this.#calmShare += (Number(isCalm) - this.#calmShare) * Math.min(1, elapsed / SHAKY_OVER);
    const passed = isCalm || this.#calmShare < SHAKY_BELOW ? elapsed : elapsed / 3;
    const subject = pad ? `pad ${pad.subject}` : `result ${onward?.subject}`;
    if (subject !== this.#shown.subject) this.#shown = { subject, since: time };
    this.#time = time;
    this.entered = [];
    this.question = null;
    this.isReady = pad !== null && !pad.busy && time - this.#shown.since >= SET_UP_SHOWN;
    this.#followPad(pad);
    this.#letGo(pad);
    if (!pad) this.#awaitSweep(onward);
    else if (this.isReady) {
      if (this.#changeSides(pad)) return;
      this.question = this.#missing(pad) ?? this.#take(pad);
      this.#waitOut(pad, passed);
      return;
    }
    this.pause = null;
  }

  /** The cards of this draw that have left the table. */
  get unseen() {
    const areLost = this.#spots.in("taken").every((spot) => spot.isLost(this.#time));
    return this.#spots.in("taken").filter((spot) => areLost || spot.isGone(this.#time));
  }

  /** Go past the question about a card, perhaps giving it to a hand. @param {Spot} spot @param {Stop} stop @param {number} [hand] */
  allow(spot, stop, hand) {
    for (const each of stop === "removed" ? this.unseen : [spot]) each.allowed.push(stop);
    if (hand === undefined) return;
    spot.hand = hand;
    spot.allowed.push("side");
  }

  /** A person says what a card is, and that it counts. @param {Spot} spot @param {string} card */
  name(spot, card) {
    if (spot.state === "old") spot.allowed.push("again", "record");
    Object.assign(spot, { card, state: "new" });
    spot.allowed.push("doubt");
  }

  /** @param {Spot} spot */
  leaveOut(spot) {
    Object.assign(spot, { state: "old", laid: spot.centre });
  }

  /** Take cards back out of their hands. @param {Spot[]} spots @param {WatchedPad} pad */
  takeBack(spots, pad) {
    const cards = pad.cards.map((hand) => [...hand]);
    for (const spot of spots) {
      drop(cards[spot.hand], spot);
      this.leaveOut(spot);
    }
    pad.enter(cards, []);
  }

  /** A card that the pad no longer holds was sent or taken back. Either way it is old, even after an undo.
   * @param {WatchedPad | null} pad */
  #followPad(pad) {
    const held = pad?.cards.map((hand) => [...hand]) ?? [];
    const left = this.#spots.in("taken").filter((spot) => {
      // The sides may have been swapped on the pad.
      const hand = [spot.hand, ...held.keys()].find((number) => held[number]?.includes(spot.card ?? ""));
      if (hand === undefined) return true;
      if (hand !== spot.hand) this.allow(spot, "side", hand);
      return !drop(held[hand], spot);
    });
    for (const spot of left) this.leaveOut(spot);
    if (left.length) this.#last = left.filter((spot) => !spot.isLost(this.#time));
    else if (this.isReady) this.#last = [];
  }

  /** Once a card is away, it can be drawn again. @param {WatchedPad | null} pad */
  #letGo(pad) {
    for (const spot of this.#spots.all.filter((each) => each.isGone(this.#time) || each.isLost(this.#time))) {
      if (spot.state === "old" || (spot.state === "taken" && pad?.hands[spot.hand].putBack)) spot.state = "away";
    }
  }

  /** The same card, as it was before it went out of sight. @param {Spot} spot */
  #earlier(spot) {
    return this.#spots.in("away").filter(({ card }) => card === spot.card);
  }

  /** @param {Spot} spot @param {Spot} earlier */
  #wasHidden(spot, earlier) {
    const isOverlaid = (/** @type {Spot} */ other) =>
      other !== spot && other.first > earlier.seen && other.sures > 1 && earlier.apart(other.laid) < 0.5;
    return earlier.bareSince === null && earlier.apart(spot.centre) < 0.5 && !this.#spots.all.some(isOverlaid);
  }

  /** Whether it is left from an earlier draw, or part of a discard pile. @param {Spot} spot @param {WatchedPad | null} pad */
  #isLeftOver(spot, pad) {
    if (spot.allowed.includes("doubt")) return false;
    const earlier = this.#earlier(spot);
    const wasThere = spot.first - this.began <= AT_START;
    const isOnPile = this.#spots.in("old").some((old) => old.bareSince === null && old.apart(spot.centre) < 0.8);
    const hasMoved = earlier.some(({ seen }) => spot.first - seen < ONLY_MOVED);
    if (wasThere && this.#recent.includes(spot.card ?? "")) return true;
    if (!pad?.hands.some(({ putBack }) => putBack) && earlier.some((each) => this.#wasHidden(spot, each))) return true;
    if (!spot.card) return isOnPile;
    if (spot.isDoubtful && !spot.counts && wasThere && isOnPile) return true;
    return pad ? pad.isOut(spot.card) && (wasThere || isOnPile || hasMoved) : hasMoved;
  }

  /** The new cards that can be decided on, in order, and the first that cannot be yet. @param {WatchedPad | null} pad */
  #due(pad) {
    for (const spot of this.#spots.queue) {
      // A half-hidden discard may never be sure, and would hold up the others. A sure card at its place still counts.
      if ((spot.isDoubtful || (spot.card && spot.sightings > 1)) && this.#isLeftOver(spot, pad)) this.leaveOut(spot);
    }
    const { queue } = this.#spots;
    const ready = queue.findIndex((spot) => !spot.counts && !spot.isDoubtful);
    return { due: ready < 0 ? queue : queue.slice(0, ready), coming: ready < 0 ? [] : queue.slice(ready) };
  }

  /** @param {{go: () => void} | null} [onward] */
  #awaitSweep(onward) {
    const time = this.#time;
    const isSwept = (/** @type {Spot} */ spot) =>
      spot.bareSince !== null || spot.isLost(time) || spot.apart(spot.laid) > 1;
    const swept = this.#last.filter(isSwept).length;
    const spot = this.#due(null).due.find(({ counts, missed }) => counts && !missed);
    const shown = time - this.#shown.since;
    if (spot && (!onward || (this.#last.length > 0 && !swept && !spot.allowed.includes("late")))) {
      if (shown >= SET_UP_SHOWN) this.question = { stop: onward ? "late" : "unwanted", spot };
    } else if (spot ? shown >= SET_UP_SHOWN : swept > 0 && 2 * swept >= this.#last.length && shown >= RESULT_SHOWN) {
      this.#shown.since = time;
      onward?.go();
    }
  }

  /** Were it left in its hand, the next draw's cards would complete this one. @param {WatchedPad} pad @returns {Question | null} */
  #missing(pad) {
    const { unseen } = this;
    const isWaiting = (/** @type {number} */ hand) => isOpen(pad, hand) && !pad.hands[hand].endsOnPause;
    const areAllGone = unseen.length === this.#spots.in("taken").length;
    const isAbandoned = areAllGone && halvesOf(pad, this.sides) && openHands(pad).some(isWaiting);
    const spot = unseen.find(({ allowed, hand }) => !allowed.includes("removed") && (isAbandoned || isWaiting(hand)));
    return spot && !pad.keeps ? { stop: "removed", spot } : null;
  }

  /** A card that is moved well over the line goes to the other hand. @param {WatchedPad} pad */
  #changeSides(pad) {
    const halves = halvesOf(pad, this.sides);
    const crossed = this.#spots.in("taken").filter((spot) => {
      const { half, clearBy } = halfOf(spot);
      const isOver = halves && halves[half] !== spot.hand && clearBy > WELL_PAST && spot.apart(spot.laid) > 1;
      return isOver && spot.isStill && !spot.allowed.includes("side");
    });
    if (!crossed.length) return false;
    this.takeBack(crossed, pad);
    for (const spot of crossed) spot.state = "new";
    return true;
  }

  /** @param {WatchedPad} pad @returns {Question | null} */
  #take(pad) {
    const { due, coming } = this.#due(pad);
    const cards = pad.cards.map((hand) => [...hand]);
    const taking = [];
    let question = null;
    for (const spot of due) {
      if (this.#adopts(spot, pad)) continue;
      const hand = this.#handFor(spot, pad, cards);
      question = this.#objection(spot, hand, pad, cards);
      if (question) break;
      cards[hand].push(spot.card ?? "");
      taking.push({ spot, hand });
    }
    // The last card sends the hands, so it waits for any other that is lying there.
    const isHeldUp = question || coming.some((spot) => spot.sightings > 1 && (!spot.missed || spot.sures > 0));
    const wasRefused = !openHands(pad).length && pad.cards.flat().length > 0;
    if (isHeldUp && !openHands(pad, cards).length) {
      for (const { hand } of taking.splice(-1)) cards[hand].pop();
    }
    for (const { spot, hand } of taking) Object.assign(spot, { state: "taken", hand, laid: spot.centre });
    this.entered = taking.map(({ spot }) => spot);
    if (taking.length) pad.enter(cards, pad.ended);
    return question ?? (wasRefused && !taking.length ? { stop: "refused" } : null);
  }

  /** A card that was entered by hand is not entered again when it is seen. @param {Spot} spot @param {WatchedPad} pad */
  #adopts(spot, pad) {
    const hand = pad.cards.findIndex((cards, number) => {
      const known = this.#spots.in("taken").filter((other) => other.hand === number && other.card === spot.card);
      const mayBeNew = pad.hands[number].putBack && spot.first - this.began > AT_START;
      return !mayBeNew && cards.filter((card) => card === spot.card).length > known.length;
    });
    if (hand >= 0) Object.assign(spot, { state: "taken", hand, laid: spot.centre });
    return hand >= 0;
  }

  /** @param {Spot} spot @param {WatchedPad} pad @param {string[][]} cards */
  #handFor(spot, pad, cards) {
    if (spot.allowed.includes("side") && spot.hand < cards.length) return spot.hand;
    const halves = halvesOf(pad, this.sides);
    return halves ? halves[halfOf(spot).half] : (openHands(pad, cards)[0] ?? pad.active);
  }

  /** @param {Spot} spot @param {number} hand @param {WatchedPad} pad @param {string[][]} cards @returns {Question | null} */
  #objection(spot, hand, pad, cards) {
    const text = spot.card ? pad.objection(spot.card, hand, cards) : undefined;
    const mayBeTheSame = (/** @type {Spot} */ earlier) =>
      earlier.bareSince === null && (spot.first - earlier.seen < ONLY_MOVED || this.#wasHidden(spot, earlier));
    /** @type {[Stop, unknown][]} */
    const stops = [
      ["doubt", !spot.counts],
      ["again", this.#earlier(spot).some(mayBeTheSame)],
      ["side", halvesOf(pad, this.sides) && halfOf(spot).clearBy < ON_THE_LINE],
      ["surplus", !isOpen(pad, hand, cards)],
      ["record", text],
    ];
    const stop = stops.find(([each, applies]) => applies && !spot.allowed.includes(each))?.[0];
    return stop ? { stop, spot, hand, text } : null;
  }

  /** @param {WatchedPad} pad @param {number} passed */
  #waitOut(pad, passed) {
    const open = awaitedHands(pad, this.sides);
    const mayEnd = open.length > 0 && open.every((hand) => pad.hands[hand].endsOnPause && pad.cards[hand].length);
    const isUnderWay = this.question || this.entered.length || this.#spots.queue.some((spot) => spot.sightings > 1);
    this.pause = mayEnd && !isUnderWay ? (this.pause === null ? 0 : this.pause + passed / PAUSE) : null;
    if ((this.pause ?? 0) < 1 || this.#spots.queue.length) return;
    this.pause = null;
    pad.enter(pad.cards, [...pad.ended, ...open]);
  }
}

/** Take a spot's card out of a hand, and say whether it was there. @param {string[]} hand @param {Spot} spot */
function drop(hand, { card }) {
  const place = hand.lastIndexOf(card ?? "");
  return place >= 0 && hand.splice(place, 1).length > 0;
}
