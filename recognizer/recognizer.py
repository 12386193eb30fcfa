"""A picture in, cards out."""

import json
import threading
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

from recognizer.advice import advise
from recognizer.classes import CARD_VIEW, INDEX_VIEW
from recognizer.finder import Finder
from recognizer.frames import Frame
from recognizer.grouping import group_readings
from recognizer.network import Network
from recognizer.order import first_corner, laid_order
from recognizer.overlooked import borne_out, places_to_try
from recognizer.pixels import Pixels
from recognizer.pyramid import Pyramid
from recognizer.reader import Reader, Reading
from recognizer.scan import FoundCard, Outline, Point, Scan
from recognizer.verdict import Verdict, mirror_odds, weigh_together

MODELS = Path(__file__).parent / "models"
# Log odds between a picture and its mirror image. Most are not mirrored, and a mirrored 2 is a good 5.
_MAYBE_MIRRORED, _MIRROR_HANDICAP, _CLEAR_LEAD = -0.7, 1, 3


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
        A mirrored picture is read too, and places are those of the picture as given.
        A Joker is never sure, since one card seldom shows whether it is its pack's red or black one.
        """
        if picture.dtype != np.uint8 or picture.ndim != 3 or picture.shape[2] != 3 or not picture.size:
            raise ValueError(f"expected a BGR picture of bytes, not {picture.dtype} of shape {picture.shape}")
        pyramid = Pyramid(picture)
        verdicts, is_mirrored, disputed = self._right_way_round(pyramid, picture, make_room, quick)

        def as_given(point: complex) -> complex:
            return pyramid.width - 1 - point.conjugate() if is_mirrored else point

        def fractions(point: complex) -> Point:
            return (point.real + 0.5) / pyramid.width, (point.imag + 0.5) / pyramid.height

        frames: list[Frame] = []
        seen: list[FoundCard | Outline] = []
        for verdict in verdicts:
            group = verdict.group
            corners = [as_given(group.corners[n]) for n in ((1, 0, 3, 2) if is_mirrored else range(4))]
            frame, outline = Frame.of(corners), tuple(map(fractions, corners))
            if verdict.may_be_named(verdicts):
                code, *choices = verdict.codes
                in_doubt = code in disputed or verdict.is_lesser_twin(verdicts)
                sure = verdict.confidence > self._sure_above and verdict.may_be_sure and not in_doubt
                index = as_given(group.best.frame.centre) if group.indices else first_corner(frame)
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

    def _right_way_round(
        self, pyramid: Pyramid, picture: Pixels, make_room: Callable[[], None], quick: bool
    ) -> tuple[list[Verdict], bool, set[str]]:
        """A picture that seems mirrored is flipped and read again.

        Gives the verdicts, whether it is mirrored, and, where that is not clear, the cards that the other way lacks.
        """
        given, wholes = self._read(pyramid, make_room, quick)
        # Mirrored, a Joker or a giant index barely passes for a playing card.
        has_a_hint = any(whole.sighting.score > 0.5 and whole.presence > 0.1 for whole in wholes)
        if mirror_odds(given) <= _MAYBE_MIRRORED or not (has_a_hint or any(each.presence > 0.5 for each in given)):
            return given, False, set()
        other, _ = self._read(Pyramid(np.asarray(cv2.flip(picture, 1), np.uint8)), make_room, quick)
        lead = mirror_odds(given) - mirror_odds(other)
        is_mirrored = lead > _MIRROR_HANDICAP
        chosen, rejected = (other, given) if is_mirrored else (given, other)
        disputed = {verdict.codes[0] for verdict in chosen} - {verdict.codes[0] for verdict in rejected}
        return chosen, is_mirrored, disputed if abs(lead) < _CLEAR_LEAD else set()

    def _read(
        self, picture: Pyramid, make_room: Callable[[], None], quick: bool
    ) -> tuple[list[Verdict], list[Reading]]:
        with self._turn:
            sightings = self._finder.find(picture, make_room, quick=quick)
            indices = self._index_reader.read(picture, sightings.indices)
            wholes = self._card_reader.read(picture, sightings.cards)
            indices += borne_out(self._index_reader.read(picture, places_to_try(indices, wholes)), indices)
        return weigh_together(group_readings(indices, wholes)), wholes
