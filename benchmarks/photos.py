"""Score the recogniser on labelled pictures, and measure its time and memory.

    python benchmarks/photos.py FOLDER [--spoil dim|shake|slant|mirror] [--quick] [--misses]

Each subfolder of FOLDER holds pictures and a `labels.json`:

    {"photos": [{"file": "001.jpg", "cards": ["KH", "RJ"], "optional": ["5C"], "strangers": 1}]}

Optional cards are barely visible, and count neither way. Strangers are face-up cards of other suits, which should be
outlined and not named. A Joker of the wrong colour is wrong only if marked sure.
"""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import click
import cv2
import numpy as np
from tqdm import tqdm

from recognizer import Recognizer, Scan
from recognizer.pixels import Pixels
from recognizer.recognizer import MODELS

OTHER_JOKER = {"RJ": "BJ", "BJ": "RJ"}


@dataclass(frozen=True)
class Photo:
    path: Path
    cards: list[str]
    optional: list[str]
    strangers: int


def labelled(folder: Path) -> Iterator[Photo]:
    for labels in sorted(folder.glob("*/labels.json")):
        for photo in json.loads(labels.read_text(encoding="utf-8"))["photos"]:
            path = labels.parent / photo["file"]
            yield Photo(path, photo["cards"], photo.get("optional", []), photo.get("strangers", 0))


def dim(photo: Pixels) -> Pixels:
    """A quarter of the light, from a warm lamp, with sensor noise."""
    noise = np.random.default_rng(1).normal(0, 5, photo.shape)
    return np.asarray(np.clip(photo * [0.13, 0.22, 0.32] + noise, 0, 255), np.uint8)


def shake(photo: Pixels) -> Pixels:
    """A diagonal smear of about 1% of the photo's length."""
    streak = np.eye(max(photo.shape[:2]) // 160 | 1, dtype=np.float32)
    return np.asarray(cv2.filter2D(photo, -1, streak / streak.sum()), np.uint8)


def slant(photo: Pixels) -> Pixels:
    """Seen from a chair instead of from above."""
    height, width = photo.shape[:2]
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * (width, height)
    seen = np.array([[0.15, 0], [0.85, 0], [1, 0.55], [0, 0.55]]) * (width, height)
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), seen.astype(np.float32))
    return np.asarray(cv2.warpPerspective(photo, matrix, (width, int(0.55 * height))), np.uint8)


def mirror(photo: Pixels) -> Pixels:
    """As a selfie camera or a video call saves it."""
    return np.asarray(cv2.flip(photo, 1), np.uint8)


SPOILERS: dict[str, Callable[[Pixels], Pixels]] = {"dim": dim, "shake": shake, "slant": slant, "mirror": mirror}


def decoded(file: Pixels) -> Pixels:
    return np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR), np.uint8)


def spoiled(file: Pixels, way: str) -> Pixels:
    """The JPEG file that a worse evening would have given."""
    photo = decoded(file)
    scale = min(1, 1600 / max(photo.shape[:2]))
    photo = np.asarray(cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
    return cv2.imencode(".jpg", SPOILERS[way](photo), [cv2.IMWRITE_JPEG_QUALITY, 80])[1]


def judge(photo: Photo, scan: Scan) -> tuple[Counter[str], list[str], list[str]]:
    """The tallies for one photo, the cards missed and the cards invented."""
    wanted, optional = Counter(photo.cards), Counter(photo.optional)
    tally, invented = Counter(photos=1, cards=len(photo.cards)), []
    for found in sorted(scan.cards, key=lambda found: (not found.sure, found.card not in wanted)):
        card = found.card
        if card in OTHER_JOKER and not found.sure and not wanted[card] and wanted[OTHER_JOKER[card]]:
            card = OTHER_JOKER[card]
        if wanted[card]:
            wanted[card] -= 1
            tally.update(right=1, sure_right=found.sure, jokers_right=card in OTHER_JOKER)
        elif optional[card]:
            optional[card] -= 1
        else:
            invented.append(card)
            tally.update(wrong=1, sure_wrong=found.sure)
    missed = list(wanted.elements())
    tally.update(exact=not missed and not invented, jokers=sum(card in OTHER_JOKER for card in photo.cards))
    tally.update(silent=max(0, len(missed) + photo.strangers - len(invented) - len(scan.unread)))
    return tally, missed, invented


def shares(tally: Counter[str]) -> dict[str, tuple[int, int]]:
    """Each figure as a part and its whole."""
    return {
        "recall": (tally["right"], tally["cards"]),
        "precision": (tally["right"], tally["right"] + tally["wrong"]),
        "exact": (tally["exact"], tally["photos"]),
        "sure": (tally["sure_right"], tally["cards"]),
        "sure_wrong": (tally["sure_wrong"], tally["sure_right"] + tally["sure_wrong"]),
        "Jokers' recall": (tally["jokers_right"], tally["jokers"]),
    }


def peak_memory() -> str:
    if sys.platform == "win32":
        return "not measured"
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{peak / (1e6 if sys.platform == 'darwin' else 1e6 / 1024):.0f} MB"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--spoil", type=click.Choice(list(SPOILERS)), help="Spoil each picture first.")
@click.option("--quick", is_flag=True, help="Scan as for live video.")
@click.option("--misses", is_flag=True, help="List each picture that is not exactly right.")
@click.option("--models", type=click.Path(exists=True, file_okay=False, path_type=Path), default=MODELS)
def main(folder: Path, spoil: str | None, quick: bool, misses: bool, models: Path) -> None:
    photos = list(labelled(folder))
    if not photos:
        raise click.ClickException(f"no labelled pictures under {folder}")
    recognizer = Recognizer(models)
    total: Counter[str] = Counter()
    wall = processor = 0.0
    for photo in tqdm(photos, disable=None, leave=False):
        file = np.fromfile(photo.path, np.uint8)
        file = spoiled(file, spoil) if spoil else file
        started = time.perf_counter(), time.process_time()
        scan = recognizer.scan(decoded(file), quick=quick)
        wall += time.perf_counter() - started[0]
        processor += time.process_time() - started[1]
        tally, missed, invented = judge(photo, scan)
        total.update(tally)
        if misses and (tally["silent"] or not tally["exact"]):
            tqdm.write(f"{photo.path}: missed {missed}, invented {invented}, {len(scan.unread)} unread")
    for name, (part, whole) in shares(total).items():
        if whole:
            click.echo(f"{name:16}{100 * part / whole:6.1f}  ({part} of {whole})")
    click.echo(f"{'silent':16}{total['silent']:6}  (face-up cards with no mark at all)")
    wall, processor = (1000 * seconds / len(photos) for seconds in (wall, processor))
    click.echo(f"{wall:.0f} ms a picture with decoding ({processor:.0f} ms of processor); peak memory {peak_memory()}")


if __name__ == "__main__":
    main()
