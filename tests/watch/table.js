// A table of coloured boxes for a watcher to look at, with a reader that sees whatever no hand hides.
import { StandIn } from "../../benchmarks/device/stand_in.js";
import { COLUMNS, ROWS } from "../../static/js/camera/watch/motion.js";
import { Watcher } from "../../static/js/camera/watch/watcher.js";

const [HALF_WIDTH, HALF_HEIGHT] = [0.05, 0.1];
const [FELT, PAPER, SKIN] = [[40, 110, 70], [240, 240, 230], [200, 150, 120]];

export class Table extends StandIn {
  /** Where each card lies. `KH?` is doubtful, `?` is unread, and `KH'` is the second pack's. */
  lying = new Map();
  /** Where a hand is, across the picture. */
  hand = null;
  scans = 0;
  stops = new Set();
  time = 0;
  /** Between glances, in milliseconds. */
  pace = 200;

  constructor(hands, { recent, ...options } = {}) {
    super(new Watcher(recent), hands, options);
  }

  get round() {
    return this.watcher.round;
  }

  get sent() {
    return this.recorded.map(({ cards }) => cards.map((hand) => hand.join(" ")).join(" / "));
  }

  lay(card, x, ms = 1000, y = 0.6) {
    this.lying.set(card, [x, y]);
    return this.wait(ms);
  }

  remove(cards, ms) {
    for (const card of cards.split(" ")) this.lying.delete(card);
    return this.wait(ms);
  }

  /** `meanwhile` happens under the hand. */
  cover(x, ms, meanwhile = () => {}) {
    this.hand = x;
    this.wait(ms / 2);
    meanwhile();
    this.wait(ms / 2);
    this.hand = null;
    return this.wait(1000);
  }

  wait(ms) {
    for (const end = this.time + ms; this.time < end; this.time += this.pace) {
      if (this.watcher.look(this.#cells(), this.time)) {
        this.scans += 1;
        this.watcher.see(this.#scan(), 4 / 3);
      }
      const question = this.step();
      if (question) this.stops.add(question.stop);
    }
    return this;
  }

  #isUnderHand(x, y) {
    return this.hand !== null && Math.abs(x - this.hand) < 0.09 && y > 0.4;
  }

  #cells() {
    const cells = new Uint8Array(3 * COLUMNS * ROWS);
    const places = [...this.lying.values()];
    for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
      const [x, y] = [((cell % COLUMNS) + 0.5) / COLUMNS, (Math.floor(cell / COLUMNS) + 0.5) / ROWS];
      const isCard = places.some((place) => Math.abs(x - place[0]) < HALF_WIDTH && Math.abs(y - place[1]) < HALF_HEIGHT);
      cells.set(this.#isUnderHand(x, y) ? SKIN : isCard ? PAPER : FELT, 3 * cell);
    }
    return cells;
  }

  #scan() {
    const scan = { cards: [], unread: [], advice: [] };
    for (const [word, [x, y]] of [...this.lying].sort((a, b) => a[1][0] - b[1][0])) {
      if (this.#isUnderHand(x, y)) continue;
      const outline = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([a, d]) => [x + a * HALF_WIDTH, y + d * HALF_HEIGHT]);
      const card = word.replace(/[?']/, "");
      if (card) scan.cards.push({ card, sure: !word.includes("?"), choices: [], outline, index: outline[0] });
      else scan.unread.push(outline);
    }
    return scan;
  }
}
