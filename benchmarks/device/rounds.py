"""`python -m benchmarks.device rounds [FIRST_SEED [TABLES]]`: generated rounds, played to the hands-free view.

Each table has its own seed and eight rounds. Frames are read by the server's recogniser, and the video sets the clock.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from statistics import median
from typing import Any

import cv2

from benchmarks.device.filming import Film
from benchmarks.device.watch import SCAN_SECONDS, Reader, Viewer, viewer
from recognizer import Recognizer
from recognizer.pixels import Pixels
from recognizer.training.drawing.ink import resized

ROUNDS = 8
FIRST_SEED = 5000
"""The watcher was tuned on seeds below this."""

# The view sends a server the whole frame only for a close look.
_QUICK_SIZE = 800, 600
_SET_UP = "([hands, out]) => { self.table = Object.assign(new StandIn(new Watcher(), hands), { out }) }"
# What a player does about a round that the watcher did not finish.
_ENTER_BY_HAND = """(cards) => {
    for (const spot of table.watcher.spots.queue) table.watcher.round.leaveOut(spot);
    table.record(cards);
}"""


def play(view: Viewer, seed: int, read: Reader, total: Counter[str], delays: list[float]) -> None:
    film = Film(seed, ROUNDS)
    view.page.evaluate(_SET_UP, [film.hands, film.discarded])
    time = 0.0

    def show_until(end: float, stops: set[str]) -> list[dict[str, Any]]:
        nonlocal time
        while time < end:
            time, stop = view.show(film.frame(time), time, read)
            stops.update([stop] if stop else [])
        return list(view.page.evaluate("table.recorded.splice(0)"))

    for number, laid in enumerate(film.rounds, start=1):
        stops: set[str] = set()
        recorded = show_until(laid.swept, stops)
        if not recorded:
            view.page.evaluate(_ENTER_BY_HAND, laid.cards)
        unasked = show_until(laid.end, stops)[not recorded :]
        wrong = [each["cards"] for each in recorded[:1] if each["cards"] != laid.cards]
        wrong += [each["cards"] for each in recorded[1:] + unasked]
        total.update(rounds=1, wrong=len(wrong), tapped=not recorded, asked=bool(stops))
        if recorded and not wrong and film.hands[0].get("size", 0) is not None:
            delays.append(recorded[0]["time"] / 1000 + SCAN_SECONDS - laid.still)
        if wrong or stops or not recorded:
            print(
                f"{seed}.{number}: {laid.cards}; wrong {wrong}; sent {len(recorded)}; asked {sorted(stops)}",
                flush=True,
            )


def summary(total: Counter[str], delays: list[float]) -> str:
    """The delay is from the last card lying still to its hand being sent, where the rules end the hand."""
    counts = f"{total['rounds']} rounds, {total['wrong']} wrong, {total['tapped']} needed a tap, {total['asked']} asked"
    return f"{counts}; delay {median(delays):.2f} s, longest {max(delays):.2f} s" if delays else counts


def main(arguments: Sequence[str]) -> None:
    first, tables = (*map(int, arguments), *(FIRST_SEED, 25)[len(arguments) :])
    # Tables can then be run side by side, one process to a core.
    cv2.setNumThreads(1)
    recognizer = Recognizer()
    total: Counter[str] = Counter()
    delays: list[float] = []

    def read(frame: Pixels, quick: bool) -> dict[str, Any]:
        sent = resized(frame, *_QUICK_SIZE) if quick else frame
        return asdict(recognizer.scan(sent, quick=quick))

    with viewer() as view:
        for seed in range(first, first + tables):
            play(view, seed, read, total, delays)
            print(f"after table {seed}: {summary(total, delays)}", flush=True)
