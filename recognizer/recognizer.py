"""A picture in, cards out."""

import json
import threading
from collections.abc import Callable
from pathlib import Path

import numpy as np

from recognizer.advice import advise
from recognizer.classes import CARD_VIEW, INDEX_VIEW
from recognizer.finder import Finder
from recognizer.frames import Frame
from recognizer.grouping import group_readings
from recognizer.network import Network
from recognizer.order import laid_order
from recognizer.pixels import Pixels
from recognizer.pyramid import Pyramid
from recognizer.reader import Reader
from recognizer.scan import FoundCard, Outline, Point, Scan
from recognizer.verdict import weigh

MODELS = Path(__file__).parent / "models"
_LEAST_CONFIDENCE = 0.5
_LEAST_FOR_A_TWIN = 0.95  # most tables have one pack


class Recognizer:
    """Reads playing cards of any deck. One instance may serve many threads, whose scans take turns."""

    def __init__(self, models: Path = MODELS) -> None:
        self._networks = [Network(models / f"{name}.onnx") for name in ("finder", "index_reader", "card_reader")]
        finder, index_reader, card_reader = self._networks
        self._finder = Finder(finder)
        self._index_reader = Reader(index_reader, INDEX_VIEW)
        self._card_reader = Reader(card_reader, CARD_VIEW)
        self._sure_above = float(json.loads((models / "calibration.json").read_text())["sure_above"])
        self._turn = threading.RLock()

    def unload(self) -> None:
        """Free the networks' memory for other work. The next scan loads them again."""
        with self._turn:
            for network in self._networks:
                network.unload()

    def scan(self, picture: Pixels, *, quick: bool = False, make_room: Callable[[], None] = lambda: None) -> Scan:
        """Find the cards in a BGR picture. `quick` is for video: it takes no closer look at small cards.

        `make_room` is called before such a look, which takes the most memory.
        A Joker is never sure, since one card seldom shows whether it is its pack's red or black one.
        """
        if picture.dtype != np.uint8 or picture.ndim != 3 or picture.shape[2] != 3 or not picture.size:
            raise ValueError(f"expected a BGR picture of bytes, not {picture.dtype} of shape {picture.shape}")
        pyramid = Pyramid(picture)
        with self._turn:
            sightings = self._finder.find(pyramid, make_room, quick=quick)
            indices = self._index_reader.read(pyramid, sightings.indices)
            wholes = self._card_reader.read(pyramid, sightings.cards)

        def fractions(point: complex) -> Point:
            return (point.real + 0.5) / pyramid.width, (point.imag + 0.5) / pyramid.height

        frames: list[Frame] = []
        seen: list[FoundCard | Outline] = []
        verdicts = [weigh(group) for group in group_readings(indices, wholes)]
        for verdict in verdicts:
            group = verdict.group
            frame, outline = Frame.of(group.corners), tuple(map(fractions, group.corners))
            is_twin = verdict.is_lesser_twin(verdicts)
            if verdict.confidence > (_LEAST_FOR_A_TWIN if is_twin else _LEAST_CONFIDENCE):
                code, *choices = verdict.codes
                sure = verdict.confidence > self._sure_above and verdict.may_be_sure and not is_twin
                index = group.best.frame.centre if group.indices else frame.at(-0.8 - 0.75j)
                seen.append(FoundCard(code, verdict.confidence, sure, outline, tuple(choices), fractions(index)))
            elif verdict.is_face_up_card:
                seen.append(outline)
            else:
                continue
            frames.append(frame)
        laid = [seen[number] for number in laid_order(frames)]
        return Scan(
            cards=tuple(item for item in laid if isinstance(item, FoundCard)),
            unread=tuple(item for item in laid if not isinstance(item, FoundCard)),
            advice=advise(pyramid, frames),
        )
