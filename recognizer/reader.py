"""Reads what the finder saw, upright and at the picture's full detail."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from recognizer.classes import CORNER_GAIN, JOKER, KINDS, NOTHING, STRANGER, SUITS, View
from recognizer.finder import Sighting
from recognizer.frames import UNIT_SQUARE, Frame
from recognizer.network import Network
from recognizer.pyramid import Pyramid

Chances = NDArray[np.float64]

_BATCH = 12  # bounds the memory
# Past these chances, of an answer and of nothing at all, a second glance is not worth its time.
_SETTLED, _DISMISSED = 0.99, 0.96


@dataclass(frozen=True)
class Reading:
    sighting: Sighting
    corners: tuple[complex, ...]
    """As the reader corrected them."""
    kinds: Chances
    suits: Chances
    mirrored: float = 0
    """The log odds that it is a mirror image."""

    @cached_property
    def frame(self) -> Frame:
        return Frame.of(self.corners)

    @property
    def card(self) -> Frame:
        """Where the finder took the card to lie."""
        return self.sighting.card

    @cached_property
    def _flattening(self) -> NDArray[np.float64]:
        seen, flat = (np.array(corners, np.complex64).view(np.float32) for corners in (self.corners, UNIT_SQUARE))
        return np.asarray(cv2.getPerspectiveTransform(seen.reshape(4, 2), flat.reshape(4, 2)), np.float64)

    def place_of(self, point: complex) -> complex:
        """Like `frame.within`, but allowing for perspective."""
        x, y, depth = (self._flattening @ (point.real, point.imag, 1)).tolist()
        return complex(x, y) / float(depth or 1e-9)

    @cached_property
    def presence(self) -> float:
        """The chance that this is a playing card, or the index of one."""
        return float(self.kinds[:STRANGER].sum())

    @cached_property
    def chances(self) -> Chances:
        """Of each suited card and then of a Joker of either colour, supposing that it is one of them."""
        chances = np.append(np.outer(self.kinds[:JOKER], self.suits), self.kinds[JOKER]) + 1e-12
        return np.asarray(chances / chances.sum())

    @cached_property
    def likeliest(self) -> int:
        """The number of the card with the greatest chance."""
        return int(self.chances.argmax())

    @cached_property
    def confidence(self) -> float:
        return self.presence * float(self.chances.max())

    @cached_property
    def _roots(self) -> Chances:
        return np.sqrt(self.chances)

    def agreement(self, other: "Reading") -> float:
        """From 0, if they cannot name the same card, to 1 if they say the same."""
        return float(self._roots @ other._roots)


def _softmax(scores: NDArray[np.float64]) -> Chances:
    raised = np.exp(scores - scores.max())
    return np.asarray(raised / raised.sum())


class Reader:
    """Of indices or of whole cards, according to its network and view."""

    def __init__(self, network: Network, view: View) -> None:
        self._network = network
        self._view = view

    def read(self, picture: Pyramid, sightings: Sequence[Sighting]) -> list[Reading]:
        """Read each once, and the doubtful ones again in their corrected frames."""
        readings = self._glance(picture, sightings, [sighting.frame for sighting in sightings])
        doubtful = [
            number
            for number, reading in enumerate(readings)
            if max(reading.confidence, reading.kinds[STRANGER]) < _SETTLED and reading.kinds[NOTHING] < _DISMISSED
        ]
        again = self._glance(picture, [sightings[n] for n in doubtful], [readings[n].frame for n in doubtful])
        for number, second in zip(doubtful, again, strict=True):
            first = readings[number]
            kinds, suits = 0.35 * first.kinds + 0.65 * second.kinds, 0.35 * first.suits + 0.65 * second.suits
            readings[number] = replace(second, kinds=kinds, suits=suits)
        return readings

    def _glance(self, picture: Pyramid, sightings: Sequence[Sighting], frames: Sequence[Frame]) -> list[Reading]:
        answers: list[NDArray[np.float64]] = []
        for start in range(0, len(frames), _BATCH):
            crops = [picture.crop(frame, self._view) for frame in frames[start : start + _BATCH]]
            answers.extend(self._network.run(crops)[0].astype(np.float64))
        readings = []
        for sighting, frame, answer in zip(sightings, frames, answers, strict=True):
            kinds, suits, shifts, (mirrored,) = np.split(answer, [KINDS, KINDS + len(SUITS), -1])
            corners = np.array(UNIT_SQUARE) + (shifts[::2] + 1j * shifts[1::2]) / CORNER_GAIN
            placed = tuple(map(frame.at, corners.tolist()))
            readings.append(Reading(sighting, placed, _softmax(kinds), _softmax(suits), float(mirrored)))
        return readings
