"""Finds taught pictures anywhere in a photo, by their SIFT features, even when they are partly covered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from recognizer.pixels import Pixels
from recognizer.taught.likeness import WHOLE, Array, fitted, mapped

# A taught card is described at about the size at which it shows in a photo, which matches better than a larger one.
_CARD_SIDE = 240
_CARD_FEATURES = 500
# The index takes 512 bytes for each. A tarot stays within this, and a larger deck keeps each card's strongest.
_DECK_FEATURES = 40_000
_PHOTO_FEATURES = 2500
# A feature may match several cards, since two Jokers often share a drawing. It must beat the last of these.
_NEIGHBOURS = 6
_RATIO = 0.8
# By chance, up to about eight features agree on a place.
_LEAST_AGREEING = 12
_MOST_CARDS_TRIED = 40
_MOST_COPIES = 4


@dataclass(frozen=True)
class Landmarks:
    points: Array
    """As fractions of the picture's width and height, the strongest first."""
    descriptions: Array


def landmarks_of_card(picture: Pixels) -> Landmarks:
    return _landmarks(fitted(picture, _CARD_SIDE), _CARD_FEATURES)


def _landmarks(picture: Pixels, most: int) -> Landmarks:
    grey = cv2.normalize(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), np.empty(0), 0, 255, cv2.NORM_MINMAX)
    keypoints, descriptions = cv2.SIFT.create(most, contrastThreshold=0.03).detectAndCompute(grey, None)
    if not keypoints:
        return Landmarks(np.empty((0, 2)), np.empty((0, 128), np.uint8))
    order = np.argsort([-keypoint.response for keypoint in keypoints], kind="stable")
    points = (np.array([keypoint.pt for keypoint in keypoints]) + 0.5) / grey.shape[::-1]
    # Square roots compare better than SIFT's own values, and a byte each is enough for them.
    return Landmarks(points[order], np.rint(15 * np.sqrt(descriptions[order])).astype(np.uint8))


class Atlas:
    """The landmarks of every taught picture. It must not be searched by two threads at once."""

    def __init__(self, cards: Sequence[Landmarks]) -> None:
        cards = _thinned(cards)
        self._points = np.concatenate([np.empty((0, 2)), *(card.points for card in cards)])
        self._owners = np.repeat(np.arange(len(cards)), [len(card.points) for card in cards])
        self._descriptions = np.concatenate([np.empty((0, 128), np.uint8), *(card.descriptions for card in cards)])

    @cached_property
    def _index(self) -> cv2.flann.Index:
        # The trees are random, and the same photo should always give the same cards.
        cv2.setRNGSeed(0)
        return cv2.flann.Index(self._descriptions.astype(np.float32), {"algorithm": 1, "trees": 2})

    def unload(self) -> None:
        """Free the index, which is most of the memory. The next search builds it again."""
        self.__dict__.pop("_index", None)

    def search(self, picture: Pixels, side: int) -> Iterator[tuple[int, Array]]:
        """Which taught pictures seem to be there, each with its outline.

        The picture is searched at this longer side, or less if it is squarer than 4:3: memory grows with its area.
        """
        short, long = sorted(picture.shape[:2])
        picture = fitted(picture, round(side * min(1, 0.75 * long / short) ** 0.5))
        shown = _landmarks(picture, _PHOTO_FEATURES)
        if min(len(shown.points), len(self._points)) < _LEAST_AGREEING:
            return
        nearest, squares = self._index.knnSearch(
            shown.descriptions.astype(np.float32), _NEIGHBOURS, params={"checks": 48}
        )
        features, ranks = np.nonzero(squares[:, :-1] < _RATIO**2 * squares[:, -1:])
        matched = nearest[features, ranks].astype(np.intp)
        size = np.array(picture.shape[1::-1])
        votes = np.bincount(self._owners[matched])
        for owner in np.argsort(-votes)[:_MOST_CARDS_TRIED]:
            own = self._owners[matched] == owner
            for corners in _placings(self._points[matched[own]], shown.points[features[own]] * size):
                yield int(owner), corners / size


def _thinned(cards: Sequence[Landmarks]) -> Sequence[Landmarks]:
    if sum(len(card.points) for card in cards) <= _DECK_FEATURES:
        return cards
    each = _DECK_FEATURES // len(cards)
    return [Landmarks(card.points[:each], card.descriptions[:each]) for card in cards]


def _placings(on_card: Array, in_photo: Array) -> Iterator[Array]:
    """The corners, in pixels, of each copy of a card that enough pairs of points agree on."""
    for _ in range(_MOST_COPIES):
        if len(on_card) < _LEAST_AGREEING:
            return
        matrix, mask = cv2.findHomography(on_card, in_photo, cv2.USAC_FAST, 3, maxIters=1000)
        if matrix is None:
            return
        agreeing = mask.ravel() > 0
        if len(np.unique(in_photo[agreeing], axis=0)) < _LEAST_AGREEING:
            return
        corners = mapped(np.array(WHOLE), matrix)
        if _could_be_a_card(corners):
            yield corners
        on_card, in_photo = on_card[~agreeing], in_photo[~agreeing]


def _could_be_a_card(corners: Array) -> bool:
    """Convex, not mirrored, and not squeezed further than a slanted look would."""
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    clockwise = cv2.contourArea(corners, oriented=True) > 0
    return bool(cv2.isContourConvex(corners) and clockwise and sides.min() > max(12, sides.max() / 5))
