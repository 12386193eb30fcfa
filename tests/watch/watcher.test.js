import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { halvesOf } from "../../static/js/camera/watch/sides.js";
import { Table } from "./table.js";

const sized = (...sizes) => new Table(sizes.map((size) => ({ size }))).wait(1200);
const puttingBack = () => new Table([{ size: 2, putBack: true }]).wait(1200);
const asked = (table) => table.round.question?.stop;

function expectUnasked(table, ...sent) {
  deepEqual(table.sent, sent);
  deepEqual([...table.stops], []);
}

test("cards keep their order and their sides, however they are covered and nudged", () => {
  const table = sized(2, 2).lay("KH", 0.35).lay("2S", 0.7).cover(0.35, 4000);
  table.cover(0.7, 1000, () => table.lying.set("2S", [0.74, 0.65]));
  expectUnasked(table.lay("5C", 0.15).lay("9D", 0.88), "KH 5C / 2S 9D");
});

test("the first hand has the second half if the sides are swapped or the pad is turned, but not both", () => {
  const { pad } = sized(1, 1);
  deepEqual(halvesOf(pad, "swapped"), [1, 0]);
  deepEqual(halvesOf({ ...pad, isTurned: true }, "halves"), [1, 0]);
  deepEqual(halvesOf({ ...pad, isTurned: true }, "swapped"), [0, 1]);
});

test("a card that is still moving does not count", () => {
  const table = sized(1, 1);
  for (let x = 0.1; x < 0.75; x += 0.05) table.lay("KH", x, 200);
  deepEqual(table.cards, [[], []]);
  deepEqual(table.wait(1000).cards, [[], ["KH"]]);
});

test("a card moved over the line changes hands, and one on the line is asked about", () => {
  const table = sized(2, 2).lay("KH", 0.3).lay("KH", 0.8, 1600);
  deepEqual(table.cards, [[], ["KH"]]);
  equal(asked(table.lay("5C", 0.5)), "side");
  deepEqual(table.lay("5C", 0.3).cards, [["5C"], ["KH"]]);
});

test("a card that is slid over the line changes hands at once on a fast device too", () => {
  const table = Object.assign(sized(2, 2), { pace: 60 });
  deepEqual(table.lay("KH", 0.3).lay("KH", 0.8).cards, [[], ["KH"]]);
});

test("the same card from two packs counts on both sides, though the first is hidden", () => {
  const table = sized(2, 2).lay("KH", 0.2);
  table.cover(0.2, 600, () => table.lying.set("KH'", [0.8, 0.6]));
  deepEqual(table.cards, [["KH"], ["KH"]]);
});

test("the rules end a hand, and otherwise a pause does", () => {
  const ending = new Table([{ endings: ["5H"] }]).lay("JS", 0.2, 8000);
  expectUnasked(ending.lay("5H", 0.4), "JS 5H");
  const open = sized(null).lay("KH", 0.2, 2400).lay("5C", 0.4, 2400);
  ok(open.round.pause > 0 && !open.sent.length);
  expectUnasked(open.wait(2000), "KH 5C");
});

test("a card that is put back counts again, and one that is only covered does not", () => {
  const table = puttingBack().lay("KS", 0.4).cover(0.4, 2000);
  deepEqual(table.cards, [["KS"]]);
  expectUnasked(table.remove("KS", 1600).lay("KS", 0.4), "KS KS");
  const hidden = puttingBack().lay("KS", 0.4).cover(0.4, 4000);
  deepEqual([asked(hidden), hidden.sent], ["again", []]);
});

test("a sweep goes on, and what is left lying or discarded is not drawn again", () => {
  const table = new Table([{ size: 2 }]);
  table.out.push("3D");
  table.lay("3D", 0.1, 1200, 0.2).lay("KH", 0.3).lay("5C", 0.5, 5000);
  ok(table.showsResult);
  table.remove("KH", 3000).lay("KH", 0.12, 1000, 0.2);
  expectUnasked(table.lay("2S", 0.7).lay("9D", 0.85), "KH 5C", "2S 9D");
});

test("after an undo, and after starting again, the same cards are not recorded", () => {
  const table = sized(1).lay("KH", 0.3);
  Object.assign(table, { showsResult: false, out: [] });
  expectUnasked(table.wait(3000).cover(0.3, 5000).wait(3000), "KH");
  expectUnasked(new Table([{ size: 1 }], { recent: ["KH"] }).lay("KH", 0.3, 3000));
});

test("a doubtful or unread card, or a Joker, holds up those after it until it is answered", () => {
  for (const [word, name] of [["9H?", "9D"], ["?", "4C"], ["RJ?", "BJ"]]) {
    const table = sized(2).lay(word, 0.2).lay("5C", 0.4, 3000);
    deepEqual([asked(table), table.cards], ["doubt", [[]]]);
    table.round.name(table.round.question.spot, name);
    deepEqual(table.wait(400).sent, [`${name} 5C`]);
  }
});

test("a card that the record has elsewhere counts only when a person says so", () => {
  const table = sized(1);
  table.out.push("KH");
  equal(asked(table.lay("KH", 0.3, 3000)), "record");
  table.round.allow(table.round.question.spot, "record");
  deepEqual(table.wait(400).sent, ["KH"]);
});

test("a card too many stops it, before the result or after", () => {
  const table = sized(1).lay("KH", 0.2, 0).lay("5C", 0.4, 2000);
  deepEqual([asked(table), table.sent], ["surplus", []]);
  deepEqual(table.remove("5C", 3000).sent, ["KH"]);
  equal(asked(table.lay("9D", 0.6)), "late");
});

test("a hand that is swept away short is not completed by the next cards", () => {
  const table = sized(2).lay("KH", 0.2).remove("KH", 2000).lay("5C", 0.4);
  deepEqual([asked(table), table.sent], ["removed", []]);
  table.round.takeBack(table.round.unseen, table.pad);
  deepEqual(table.lay("9D", 0.6).sent, ["5C 9D"]);
});

test("a card that was tapped in is not counted again", () => {
  const table = sized(2);
  table.cards = [["KH"]];
  expectUnasked(table.lay("KH", 0.2).lay("5C", 0.4), "KH 5C");
});

test("nothing is read while nothing moves, even with a question open", () => {
  for (const word of ["KH", "KH?"]) {
    const table = sized(2).lay(word, 0.2, 3000);
    const { scans } = table;
    equal(table.wait(20_000).scans, scans);
  }
});

/** `phantom` is read beside `card` in every other scan, as one card's corner is with its neighbour's suit. */
function misread(table, phantom, [x, y]) {
  for (let times = 0; times < 10; times++) table.lay(phantom, x + 0.02, 200, y).remove(phantom, 200);
  return table;
}

test("a second name that comes and goes at a card's place is never taken", () => {
  const table = new Table([{ size: 2 }]);
  table.out.push("JS");
  misread(table.lay("JS", 0.1, 0, 0.2), "JD", [0.1, 0.2]);
  expectUnasked(table.lay("KC", 0.4).lay("7H", 0.6), "KC 7H");
  const later = misread(sized(2).lay("JC", 0.3, 0), "KC", [0.3, 0.6]);
  deepEqual([later.cards, later.sent], [[["JC"]], []]);
});

test("a card that is laid on a pile counts, though the corner of the one below shows", () => {
  const table = new Table([{ size: 1 }]);
  table.out.push("JS");
  expectUnasked(table.lay("JS", 0.1, 2000, 0.2).lay("7H", 0.12, 2000, 0.2), "7H");
});

test("a card that is now and then read as another is asked about", () => {
  const table = sized(1);
  for (let times = 0; times < 4; times++) table.remove("2S", 0).lay("2C?", 0.3, 200).remove("2C?", 0).lay("2S", 0.3, 400);
  deepEqual([asked(table), table.sent], ["doubt", []]);
});

test("a card that waits its turn keeps it, though it is nudged and then covered", () => {
  const table = sized(3).lay("9H?", 0.15).lay("AS", 0.4).lay("10H", 0.7).lay("AS", 0.43, 200);
  table.cover(0.43, 1600, () => table.round.name(table.round.question.spot, "9H"));
  deepEqual(table.sent, ["9H AS 10H"]);
});

test("a doubtful discard holds up no other card", () => {
  const table = sized(1);
  table.out.push("3D", "9H");
  table.round.leaveOut(table.lay("3D", 0.1, 2000, 0.2).watcher.spots.all[0]);
  table.stops.clear();
  expectUnasked(table.lay("9H?", 0.14, 200, 0.2).lay("KH", 0.5, 600), "KH");
});

test("a pause waits for an arm that moves, but not for a picture that is never calm", () => {
  const wave = (table, ms) => {
    for (let step = 0; step < ms / 200; step++) Object.assign(table, { hand: 0.7 + 0.2 * (step % 2) }).wait(200);
    return table;
  };
  deepEqual(wave(sized(null).wait(3000).lay("KH", 0.2), 5000).sent, []);
  deepEqual(wave(wave(new Table([{ size: null }]), 1200).lay("KH", 0.2, 0), 5000).sent, ["KH"]);
});

test("a card that waits its turn keeps it, though its outline wanders", () => {
  const table = sized(3).lay("9H?", 0.15).lay("JH", 0.4, 200).lay("JH", 0.495).lay("KD", 0.7).lay("JH", 0.505);
  table.round.name(table.round.question.spot, "9H");
  deepEqual(table.wait(400).sent, ["9H JH KD"]);
});
