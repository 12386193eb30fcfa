"""Looks for corner indices and whole cards: coarsely first, and closely only where they are small."""

import cmath
import math
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from recognizer.classes import CARD_CELL, FINDER_STEP, INDEX_CELL, USUAL_CARD, USUAL_INDEX
from recognizer.frames import Frame
from recognizer.network import Network
from recognizer.pyramid import Pyramid, Region

# Areas in pixels, which are what the time and memory depend on.
_FIRST_LOOK = 330_000
_QUICK_LOOK = 230_000
_CLOSE_LOOK = 900_000
_STEP_BACK = 2.6
_LEAST_SCORE = 0.29
_PROMISING = 0.35
_MOST_PEAKS = 240
# Sizes in the finder's own pixels.
_SMALL_INDEX = 11.5
_SMALL_CARD = 45.0
_AMPLE_INDEX = 17.0
_CROWDED = 11.0  # peaks much nearer than this run together


@dataclass(frozen=True)
class Sighting:
    """Something that may be an index, or a whole card."""

    score: float
    frame: Frame
    card: Frame
    """Where its card seems to lie."""


@dataclass
class Sightings:
    indices: list[Sighting]
    cards: list[Sighting]


def _peaks(answers: NDArray[np.float32], cell: int, usual: float, symmetry: int) -> Iterator[Sighting]:
    """Decode a map. `training.networks` names its channels."""
    logits = answers[0]
    least = math.log(_LEAST_SCORE / (1 - _LEAST_SCORE))
    rows, columns = np.nonzero((logits > least) & (logits == cv2.dilate(logits, np.ones((3, 3)))))
    for best in np.argsort(-logits[rows, columns])[:_MOST_PEAKS]:
        row, column = int(rows[best]), int(columns[best])
        logit, x, y, cos, sin, height, aspect, shear, *of_card = answers[:, row, column].tolist()
        down = cmath.rect(usual * math.exp(height), math.atan2(sin, cos) / symmetry)
        centre = complex(column + x + 0.5, row + y + 0.5) * cell - (0.5 + 0.5j)
        frame = card = Frame(centre, down * complex(shear, -math.exp(aspect)), down)
        if of_card:
            x, y, wide, high = of_card
            card = Frame(frame.at(4 * complex(x, y)), frame.right * 4 * math.exp(wide), frame.down * 4 * math.exp(high))
        yield Sighting(1 / (1 + math.exp(-logit)), frame, card)


def _distinct(sightings: list[Sighting]) -> list[Sighting]:
    """Drop what two looks both saw."""
    kept: list[Sighting] = []
    for sighting in sorted(sightings, key=lambda sighting: -sighting.score)[:_MOST_PEAKS]:
        centre, size = sighting.frame.centre, sighting.frame.size
        near = (other.frame for other in kept if abs(centre - other.frame.centre) < 0.2 * size)
        if not any(abs(centre - other.centre) < 0.2 * other.size and 0.6 < size / other.size < 1.6 for other in near):
            kept.append(sighting)
    return kept


def _crowded(indices: list[Sighting], distance: float) -> list[Sighting]:
    """Clear indices that have another within this distance, as in a tight fan."""
    clear = [index for index in indices if index.score > 0.6]
    centres = np.array([index.frame.centre for index in clear])
    return [index for index in clear if np.count_nonzero(np.abs(centres - index.frame.centre) < distance) > 1]


def _area(region: Region) -> int:
    left, top, right, bottom = region
    return (right - left) * (bottom - top)


def _surroundings(sightings: list[Sighting], picture: Pyramid) -> Region:
    points = np.array([sighting.card.at(corner * 2.5) for sighting in sightings for corner in (1, -1, 1j, -1j)])
    left, right = np.clip([points.real.min(), points.real.max() + 1], [0, 1], [picture.width - 1, picture.width])
    top, bottom = np.clip([points.imag.min(), points.imag.max() + 1], [0, 1], [picture.height - 1, picture.height])
    return int(left), int(top), int(right), int(bottom)


class Finder:
    def __init__(self, network: Network) -> None:
        self._network = network

    def find(self, picture: Pyramid, make_room: Callable[[], None], *, quick: bool) -> Sightings:
        """Everything worth reading, best first. A closer look takes three times the memory of a first."""
        whole = 0, 0, picture.width, picture.height
        padded_area = (picture.width + FINDER_STEP) * (picture.height + FINDER_STEP)
        scale = min(1.25, math.sqrt((_QUICK_LOOK if quick else _FIRST_LOOK) / padded_area))
        looks = [self._look(picture, whole, scale), self._look(picture, whole, scale / _STEP_BACK)]
        if not quick and (closer := self._where_to_look_closer(picture, looks, scale)):
            make_room()
            looks.append(self._look(picture, *closer))
            self._network.unload()
        return Sightings(
            _distinct([index for look in looks for index in look.indices]),
            _distinct([card for look in looks for card in look.cards]),
        )

    @staticmethod
    def _where_to_look_closer(picture: Pyramid, looks: list[Sightings], scale: float) -> tuple[Region, float] | None:
        indices = [index for index in looks[0].indices if index.score > _PROMISING]
        cards = [card for card in looks[0].cards if card.score > _PROMISING]
        small = [index for index in indices if index.frame.size * scale < _SMALL_INDEX]
        small += [card for card in cards if card.frame.size * scale < _SMALL_CARD]
        small += _crowded(indices, _CROWDED / scale)
        if small:
            # Where some cards are small, others may have been missed or barely seen.
            region = _surroundings(looks[0].indices + looks[0].cards, picture)
            size = statistics.median(min(sighting.frame.size, 0.25 * sighting.card.size) for sighting in small)
            wanted = max(_AMPLE_INDEX / size, 1.5 * scale)
        elif not any(sighting.score > _PROMISING for look in looks for sighting in look.indices + look.cards):
            region, wanted = (0, 0, picture.width, picture.height), 1.6 * scale
        else:
            return None
        closer = min(wanted, 2.0, math.sqrt(_CLOSE_LOOK / _area(region)))
        return (region, closer) if closer > 1.2 * scale else None

    def _look(self, picture: Pyramid, region: Region, scale: float) -> Sightings:
        [packed], [cards] = self._network.run([picture.region(region, scale, FINDER_STEP)], "indices", "cards")
        _, rows, columns = packed.shape
        indices = packed.reshape(-1, 2, 2, rows, columns).transpose(0, 3, 1, 4, 2).reshape(-1, 2 * rows, 2 * columns)
        origin = complex(*region[:2])

        def placed(sightings: Iterator[Sighting]) -> list[Sighting]:
            return [
                Sighting(seen.score, seen.frame.enlarged(1 / scale, origin), seen.card.enlarged(1 / scale, origin))
                for seen in sightings
            ]

        found = _peaks(indices, INDEX_CELL, USUAL_INDEX, 1), _peaks(cards, CARD_CELL, USUAL_CARD, 2)
        return Sightings(*map(placed, found))
