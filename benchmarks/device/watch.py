"""`python -m benchmarks.device watch VIDEO...`: the cards that the hands-free view takes from each video, in order.

The static site's own watcher and reader run in Chromium. The video sets the clock, so a busy machine changes nothing.
"""

import json
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
from playwright.sync_api import Page

from benchmarks.device.hosting import hosted_site
from benchmarks.device.scan import phone
from recognizer.pixels import Pixels

SCAN_SECONDS = 0.2
"""What a scan is taken to last. Frames that pass meanwhile are missed, as they are live."""
LAST_FRAME_SECONDS = 1
LONGEST_SIDE = 1280
"""As the view asks of a camera."""

_PREPARE = """async ([site, standIns]) => {
    const { Watcher } = await import(`${site}/static/js/camera/watch/watcher.js`);
    const { COLUMNS, ROWS } = await import(`${site}/static/js/camera/watch/motion.js`);
    const { scanHere } = await import(`${site}/static/js/reader/index.js`);
    const address = URL.createObjectURL(new Blob([standIns], { type: "text/javascript" }));
    Object.assign(self, { Watcher }, await import(address));
    const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    self.look = (cells, time) => table.watcher.look(bytes(cells), time);
    self.read = (jpeg, quick) => scanHere(new Blob([bytes(jpeg)]), { quick });
    self.step = (scan, aspect) => {
        if (scan) table.watcher.see(scan, aspect);
        return [table.step()?.stop, table.watcher.interval];
    };
    return [COLUMNS, ROWS];
}"""

Reader = Callable[[Pixels, bool], dict[str, Any]]
"""From a frame, and whether to be quick, to its scan."""


class Viewer:
    """Shows frames to the watcher of the page's `table`, which is one of the stand-ins in stand_in.js."""

    def __init__(self, page: Page, site: str) -> None:
        self.page = page
        # Not the home page, which would start the rules' engine.
        page.goto(f"{site}/static/deckhand.txt")
        stand_ins = Path(__file__).with_name("stand_in.js").read_text(encoding="utf-8")
        self._cells = tuple(page.evaluate(_PREPARE, [site, stand_ins]))

    def read(self, frame: Pixels, quick: bool) -> dict[str, Any]:
        jpeg = b64encode(cv2.imencode(".jpg", frame, [cv2.IMWRITE_JPEG_QUALITY, 95])[1].tobytes()).decode()
        return dict(self.page.evaluate("(given) => read(...given)", [jpeg, quick]))

    def show(self, frame: Pixels, seconds: float, read: Reader) -> tuple[float, str | None]:
        """The time of the next frame that it wants, and what it asks now."""
        cells = cv2.cvtColor(cv2.resize(frame, self._cells, interpolation=cv2.INTER_AREA), cv2.COLOR_BGR2RGB)
        how = self.page.evaluate("(given) => look(...given)", [b64encode(cells.tobytes()).decode(), 1000 * seconds])
        scan = read(frame, how == "quick") if how else None
        stop, interval = self.page.evaluate("(given) => step(...given)", [scan, frame.shape[1] / frame.shape[0]])
        return seconds + max(interval / 1000, SCAN_SECONDS if how else 0), stop


@contextmanager
def viewer() -> Iterator[Viewer]:
    with hosted_site() as host, phone() as page:
        yield Viewer(page, host.url)


def frames_of(file: str) -> Iterator[tuple[float, Pixels]]:
    """With their times. The last is held for a moment, as a card that was just laid would go on lying there."""
    # Only a file: OpenCV would also open a stream's address.
    video = cv2.VideoCapture(str(Path(file).resolve()))
    rate, number, frame = video.get(cv2.CAP_PROP_FPS) or 25, 0, None
    while (found := video.read())[0]:
        scale = min(1, LONGEST_SIDE / max(found[1].shape))
        frame = cv2.resize(found[1], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA).astype("uint8", copy=False)
        yield number / rate, frame
        number += 1
    if frame is not None:
        yield from ((later / rate, frame) for later in range(number, number + round(LAST_FRAME_SECONDS * rate)))


def watch(view: Viewer, file: str) -> dict[str, Any]:
    view.page.evaluate("() => { self.table = new Onlooker(new Watcher()) }")
    due = 0.0
    for seconds, frame in frames_of(file):
        if seconds >= due - 1e-6:
            due, _ = view.show(frame, seconds, view.read)
    if not due:
        return {"file": file, "error": "The file cannot be opened as a video."}
    taken = view.page.evaluate("table.taken")
    return {
        "file": file,
        "cards": [{"card": each["card"], "sure": each["sure"]} for each in taken],
        "sides": [[each["card"] for each in taken if each["side"] == side] for side in (0, 1)],
    }


def main(videos: Sequence[str]) -> None:
    if not videos:
        sys.exit(__doc__)
    failures = []
    with viewer() as view:
        for file in videos:
            line = watch(view, file)
            print(json.dumps(line), flush=True)
            failures += [f'"{file}": {line["error"]}'] if "error" in line else []
    if failures:
        sys.exit(failures[0])
