/** Stands in for the Play view behind a watcher: a pad, a deck's record and a result, with no screen and no rules. */
export class StandIn {
  /** Each draw that was sent: its `cards` and `time`. */
  recorded = [];
  /** The cards that the record has out of the draw pile. */
  out = [];
  showsResult = false;

  /** A hand has a `size`, which may be null, or the `endings` that make it whole; and perhaps `putBack`. */
  constructor(watcher, hands, { keeps = false } = {}) {
    Object.assign(this, { watcher, hands, keeps });
    this.clear();
  }

  clear() {
    this.cards = this.hands.map(() => []);
    this.ended = [];
  }

  get pad() {
    if (this.showsResult) return null;
    const hands = this.hands.map(({ size, endings, putBack }, number) => ({
      name: "AB"[number],
      putBack,
      endsOnPause: size === null,
      isFull: (cards) => (endings ? cards.some((card) => endings.includes(card)) : cards.length >= (size ?? Infinity)),
    }));
    const isOut = (card) => this.out.includes(card);
    const enter = (cards, ended) => {
      Object.assign(this, { cards, ended });
      if (hands.every((hand, number) => hand.isFull(cards[number]) || ended.includes(number))) this.record(cards);
    };
    const { cards, ended, keeps } = this;
    const objection = (card) => (isOut(card) ? "It is out." : undefined);
    return { hands, cards, ended, active: 0, subject: JSON.stringify(this.hands), keeps, isOut, objection, enter };
  }

  record(cards) {
    this.recorded.push({ cards, time: this.watcher.glance.time });
    if (!this.hands[0].putBack) this.out.push(...cards.flat());
    this.clear();
    this.showsResult = true;
  }

  /** Returns the question that the watcher has, if any. */
  step() {
    const go = () => {
      this.showsResult = false;
    };
    this.watcher.round.step(this.watcher.glance, this.pad, this.showsResult ? { subject: "", go } : null);
    return this.watcher.round.question;
  }
}

/** For a video of any game: two sides that take any number of cards, and nobody to answer a question. */
export class Onlooker extends StandIn {
  #noted = [];
  #entered = new Set();

  constructor(watcher) {
    super(watcher, [{ size: Infinity }, { size: Infinity }], { keeps: true });
  }

  step() {
    const { round, spots, glance } = this.watcher;
    const question = super.step();
    this.#noted.push(...round.entered.filter((spot) => !this.#noted.includes(spot)));
    for (const spot of round.entered) this.#entered.add(spot);
    if (question?.stop === "doubt") {
      this.#noted.push(question.spot);
      question.spot.hand = question.hand;
    }
    if (["doubt", "again"].includes(question?.stop)) round.leaveOut(question.spot);
    else if (question) round.allow(question.spot, question.stop, question.hand);
    const taken = spots.in("taken");
    if (taken.length && taken.every((spot) => spot.isGone(glance.time))) {
      this.record(this.cards);
      this.showsResult = false;
    }
  }

  /** A card that it asked about is listed as not sure, unless the card there was read surely later. */
  get taken() {
    const isSure = (spot) => this.#entered.has(spot) || spot.sures > 1;
    const wasReadLater = (spot, place) => this.#noted.slice(place + 1).some((later) => spot.apart(later.laid) < 0.5);
    return this.#noted
      .filter((spot, place) => spot.card && (isSure(spot) || !wasReadLater(spot, place)))
      .map((spot) => ({ card: spot.card, sure: isSure(spot), side: spot.hand }));
  }
}
