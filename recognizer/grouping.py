"""Decides which corner indices, and which look at a whole card, belong to one physical card."""

from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np

from recognizer.classes import NOTHING
from recognizer.frames import UNIT_SQUARE, Frame
from recognizer.reader import Reading

_LEAST_PRESENCE = 0.3
_AGREES = 0.3
_CERTAIN = 0.9


@dataclass
class Group:
    """The evidence for one card. Indices come best first."""

    whole: Reading | None = None
    indices: list[Reading] = field(default_factory=list)

    @cached_property
    def _flatten(self) -> np.ndarray:
        assert self.whole is not None
        seen, square = (
            np.array([[p.real, p.imag] for p in ps], np.float32) for ps in (self.whole.corners, UNIT_SQUARE)
        )
        return cv2.getPerspectiveTransform(seen, square)

    def place_of(self, point: complex) -> complex:
        """Where a point lies on the whole card, whose corners are at 1 and -1."""
        x, y, depth = self._flatten @ (point.real, point.imag, 1)
        return complex(x, y) / float(max(depth, 1e-6))

    def has_in_corner(self, index: Reading) -> bool:
        """Whether the index stands where one of the whole card's own would."""
        if self.whole is None or abs(index.frame.centre - self.whole.frame.centre) > 1.5 * self.whole.frame.size:
            return False
        centre, top = self.place_of(index.frame.centre), self.place_of(index.frame.at(-1j))
        outwards = (top - centre) * (1 if centre.imag > 0 else -1)
        upright = outwards.imag > 1.5 * abs(outwards.real)
        return upright and 0.5 < abs(centre.real) < 1.01 and 0.72 < abs(top.imag) < 1.15


def _is_left(index: Reading) -> bool:
    return index.frame.within(index.sighting.card.centre).real > 0


def _mismatch(first: Reading, second: Reading) -> float:
    """How far two indices are from being corners of one card: under 0.5 is close, and over 2 is out of the question."""
    alignment = first.frame.alignment(second.frame)
    if abs(alignment) < 0.75 or not 0.5 < first.frame.size / second.frame.size < 2:
        return np.inf
    gaps = []
    for one, other in ((first, second), (second, first)):
        card = one.sighting.card
        step = card.within(other.frame.centre) - card.within(one.frame.centre)
        inwards = step.real if _is_left(one) else -step.real
        if alignment > 0:  # along the same end, so one is a left corner and the other a right one
            if _is_left(one) == _is_left(other) or inwards < 0.8:
                return np.inf
        elif step.imag < 0.5:
            return np.inf
        gaps.append(abs(card.within(other.sighting.card.centre)))
    return sum(gaps) / 2


def _same_corner(first: Reading, second: Reading) -> bool:
    smaller, larger = sorted((first.frame, second.frame), key=lambda frame: frame.size)
    place = larger.within(smaller.centre)
    if first.agreement(second) > _AGREES or min(first.confidence, second.confidence) < _CERTAIN:
        return abs(place.real) < 0.5 and abs(place.imag) < 1
    return abs(place.real) < 0.35 and abs(place.imag) < 0.8


def _same_card(first: Reading, second: Reading) -> bool:
    return abs(first.frame.within(second.frame.centre)) < 0.55


def _cost(group: Group, index: Reading) -> float:
    """Of adding an index to a group; under 1 is allowed."""
    in_corner = group.has_in_corner(index)
    if not group.indices:
        assert group.whole is not None
        return 0.9 - 0.5 * index.agreement(group.whole) if in_corner else np.inf
    mismatches = [_mismatch(index, other) for other in group.indices]
    agrees = index.agreement(group.indices[0]) > _AGREES
    if agrees and in_corner:
        return 0
    if agrees:
        return min(mismatches) / 1.3 if max(mismatches) < np.inf else np.inf
    if index.confidence < _CERTAIN:
        return 0.95 if in_corner or max(mismatches) < 0.45 else np.inf
    return 0.95 if in_corner and max(mismatches) < 0.6 and group.has_in_corner(group.indices[0]) else np.inf


def group_readings(indices: list[Reading], wholes: list[Reading]) -> list[Group]:
    """One group for each thing that may be a card."""
    groups: list[Group] = []
    for whole in sorted(wholes, key=lambda whole: -whole.sighting.score * (1 - whole.kinds[NOTHING])):
        if whole.kinds[NOTHING] < 0.5 and not any(group.whole and _same_card(group.whole, whole) for group in groups):
            groups.append(Group(whole))
    distinct: list[Reading] = []
    for index in sorted(indices, key=lambda index: -index.confidence * index.sighting.score**0.1):
        if index.presence > _LEAST_PRESENCE and not any(_same_corner(index, other) for other in distinct):
            distinct.append(index)

    def confirms_a_whole(index: Reading) -> bool:
        return any(
            group.whole and group.has_in_corner(index) and index.agreement(group.whole) > _AGREES for group in groups
        )

    for index in sorted(distinct, key=lambda index: not confirms_a_whole(index)):
        costs = [_cost(group, index) for group in groups]
        if costs and min(costs) < 1:
            groups[int(np.argmin(costs))].indices.append(index)
        else:
            groups.append(Group(None, [index]))
    return groups


def outline_of(group: Group) -> tuple[complex, ...]:
    """The card's corners, taking as its top the end that is nearer the top of the picture."""
    if group.whole:
        corners = group.whole.corners
    else:
        best = group.indices[0].sighting.card
        cards = [index.sighting.card for index in group.indices]
        alike = [card if card.alignment(best) > 0 else card.turned() for card in cards]
        corners = tuple(np.mean([card.corners for card in alike], axis=0).tolist())
    return corners if Frame.of(corners).down.imag >= 0 else corners[2:] + corners[:2]
