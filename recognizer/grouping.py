"""Decides which corner indices, and which look at a whole card, belong to one physical card."""

import math
from dataclasses import dataclass, field

import numpy as np

from recognizer.classes import NOTHING
from recognizer.frames import Frame
from recognizer.reader import Reading

_LEAST_PRESENCE = 0.3
_AGREES = 0.45
_CERTAIN = 0.9
PLAINLY_A_CARD = 0.85  # the finder is then believed, though the card reader sees nothing in a nearly blank face


@dataclass(eq=False)
class Group:
    """The evidence for one card."""

    whole: Reading | None = None
    indices: list[Reading] = field(default_factory=list)

    @property
    def best(self) -> Reading:
        """The clearest index, or failing that the whole card."""
        if self.indices or self.whole is None:
            return max(self.indices, key=lambda index: index.confidence)
        return self.whole

    @property
    def corners(self) -> tuple[complex, ...]:
        """Of the card, taking as its top the end that is nearer the top of the picture."""
        if self.whole:
            corners = self.whole.corners
        else:
            cards = [index.card for index in self.indices]
            alike = [card if card.alignment(cards[0]) > 0 else card.turned() for card in cards]
            corners = tuple(np.mean([card.corners for card in alike], axis=0).tolist())
        return corners if Frame.of(corners).down.imag >= 0 else corners[2:] + corners[:2]


def _agree(first: Reading, second: Reading) -> bool:
    return first.agreement(second) > _AGREES


def _in_corner(index: Reading, whole: Reading | None) -> bool:
    """Whether an index stands where one of a whole card's own would."""
    if whole is None or abs(index.frame.centre - whole.frame.centre) > 1.5 * whole.frame.size:
        return False
    centre, top = whole.place_of(index.frame.centre), whole.place_of(index.frame.at(-1j))
    outwards = (top - centre) * math.copysign(1, centre.imag)
    upright = outwards.imag > 1.2 * abs(outwards.real)
    if index.frame.size > 0.5 * whole.frame.size and abs(centre.real) <= 0.5:  # a giant one spans the card's end
        return upright and 0.35 < abs(centre.imag) < 0.9
    return upright and 0.5 < abs(centre.real) < 1.02 and 0.72 < abs(top.imag) < 1.2


def _is_outside(index: Reading, whole: Reading | None) -> bool:
    if whole is None or whole.confidence < _CERTAIN or not _agree(index, whole):
        return False
    place = whole.place_of(index.frame.centre)
    return max(abs(place.real), abs(place.imag)) > 1.2


def _misfit(first: Reading, second: Reading) -> float:
    """How badly two indices sit as corners of one card, in half widths and heights of it."""
    alignment = first.frame.alignment(second.frame)
    if abs(alignment) < 0.55 or not 0.45 < first.frame.size / second.frame.size < 2.2:
        return math.inf
    misfit = 0.0
    for one, other in ((first, second), (second, first)):
        own = one.card.within(one.frame.centre)
        step = one.card.within(other.frame.centre) - own
        inwards, across = abs(step.real), 2 * max(0.65, abs(own.real))
        if alignment > 0:
            misfit += math.hypot(inwards - across, 2.5 * step.imag) if inwards > 0.7 else math.inf
        else:
            sideways = min(inwards, abs(inwards - across))
            misfit += math.hypot(sideways, 0.7 * (step.imag + 2 * own.imag)) if step.imag > 0.4 else math.inf
        # Each index also says on which side of it its card lies, but that is less reliable than where it stands.
        if inwards > 0.6 and step.real * own.real > 0:
            misfit += 0.8 * min(1, abs(own.real))
    return misfit / 2


def _same_corner(first: Reading, second: Reading) -> bool:
    smaller, larger = (first, second) if first.frame.size <= second.frame.size else (second, first)
    place = larger.frame.within(smaller.frame.centre)
    if abs(place.real) >= 0.6 or abs(place.imag) >= 1.2:
        return False
    is_close = abs(place.real) < 0.35 and abs(place.imag) < 0.8
    return is_close or min(first.confidence, second.confidence) < 0.5 or _agree(first, second)


def _fanned(first: Reading, second: Reading) -> bool:
    """Whether two clear indices stand next to each other, as no two of one card do."""
    clear, step = min(first.confidence, second.confidence) > _CERTAIN, first.frame.within(second.frame.centre)
    return clear and first.frame.alignment(second.frame) > 0.8 and 0.6 < abs(step.real) < 2.2 and abs(step.imag) < 1.2


def _cost(index: Reading, group: Group) -> float:
    """Of adding an index to a group, which is allowed under 1."""
    best = group.best
    if abs(index.frame.centre - best.frame.centre) > 4 * index.card.size + 2 * best.card.size:
        return math.inf
    if any(_fanned(index, other) for other in group.indices):
        return math.inf
    in_corner = _in_corner(index, group.whole)
    if not group.indices:
        return 0.9 - 0.5 * index.agreement(best) if in_corner else math.inf
    # In a blurred fan, neighbours half agree. With no whole card to join them, each keeps its own name.
    least = min(index.confidence, best.confidence)
    differs = not group.whole and index.likeliest != best.likeliest and least > 0.7
    agrees = _agree(index, best) and not differs
    if agrees and in_corner:
        return 0
    if not (agrees or in_corner) and least >= _CERTAIN:
        return math.inf
    misfits = [_misfit(index, other) for other in group.indices]
    if agrees:
        return math.inf if _is_outside(index, group.whole) else min(misfits) / 1.05
    for other, misfit in zip(group.indices, misfits, strict=True):
        # That corner is taken; or, as is usual in a fan, one card's index stands at its neighbour's other corner.
        is_fan = min(index.confidence, other.confidence) > 0.6 and max(index.confidence, other.confidence) > 0.95
        if index.frame.alignment(other.frame) > 0 and (misfit == math.inf or is_fan or differs):
            return math.inf
    if least < _CERTAIN:
        return 0.95 if in_corner or max(misfits) < 0.25 else math.inf
    return 0.95 if _in_corner(best, group.whole) and max(misfits) < 0.4 else math.inf


def _is_seen_again(whole: Reading, clearer: Reading) -> bool:
    """Whether it is the clearer card once more, or a piece of it."""
    place = clearer.frame.within(whole.frame.centre)
    is_piece = whole.frame.size < 0.75 * clearer.frame.size and whole.sighting.score < 0.6 * clearer.sighting.score
    return abs(place) <= 0.55 or (is_piece and max(abs(place.real), abs(place.imag)) < 1)


def _distinct_wholes(wholes: list[Reading]) -> list[Reading]:
    kept: list[Reading] = []
    for whole in sorted(wholes, key=lambda whole: -whole.sighting.score * (1 - whole.kinds[NOTHING])):
        is_there = whole.kinds[NOTHING] < 0.5 or whole.sighting.score > PLAINLY_A_CARD
        if is_there and not any(_is_seen_again(whole, other) for other in kept):
            kept.append(whole)
    return kept


def _distinct_indices(indices: list[Reading]) -> list[Reading]:
    kept: list[Reading] = []
    for index in sorted(indices, key=lambda index: -index.confidence * index.sighting.score**0.1):
        if index.presence > _LEAST_PRESENCE and not any(_same_corner(index, other) for other in kept):
            kept.append(index)
    return kept


def _is_part_of(part: Group, other: Group) -> bool:
    """Whether a group is only some of another card's print, or that card seen again."""
    agrees = _agree(part.best, other.best)
    if not part.indices and not other.whole:
        return agrees and abs(Frame.of(other.corners).within(part.best.frame.centre)) < 1
    if not other.whole or other.whole.sighting.score < 0.5:
        return False
    if agrees and len(part.indices) > 1 and abs(other.whole.place_of(Frame.of(part.corners).centre)) < 0.3:
        return not part.whole or part.whole.sighting.score < other.whole.sighting.score
    place = other.whole.place_of((part.whole or part.best).frame.centre)
    if max(abs(place.real), abs(place.imag)) > 1:
        return False
    in_full_view = other.whole.confidence > _CERTAIN or len(other.indices) > 1
    if in_full_view and Frame.of(part.corners).size < 0.45 * other.whole.frame.size:
        return True  # a little card in its art
    if part.whole:
        has_clear_index = bool(part.indices) and part.best.confidence > _CERTAIN
        is_small = part.whole.frame.size < 0.75 * other.whole.frame.size and other.whole.kinds[NOTHING] < 0.3
        is_faint = in_full_view and part.whole.sighting.score < other.whole.sighting.score
        return not has_clear_index and (is_small or is_faint)
    # An index that shows within a card in full view is its own, unless a clear one proves another card on top.
    if any(_fanned(part.best, index) for index in other.indices):
        return False
    confidence, score = part.best.confidence, part.best.sighting.score
    if in_full_view:
        return agrees or confidence < 0.8 or score < 0.46
    return agrees or (confidence < 0.5 and score < 0.7)


def group_readings(indices: list[Reading], wholes: list[Reading]) -> list[Group]:
    """One group for each thing that may be a card."""
    wholes = _distinct_wholes(wholes)
    groups = [Group(whole) for whole in wholes]

    def confirms_a_whole(index: Reading) -> bool:
        return any(_in_corner(index, whole) and _agree(index, whole) for whole in wholes)

    for index in sorted(_distinct_indices(indices), key=confirms_a_whole, reverse=True):
        costs = [_cost(index, group) for group in groups]
        if costs and min(costs) < 1:
            groups[int(np.argmin(costs))].indices.append(index)
        else:
            groups.append(Group(None, [index]))
    for part in reversed(groups.copy()):
        owner = next((other for other in groups if other is not part and _is_part_of(part, other)), None)
        if owner:
            groups.remove(part)
            if not owner.indices and _agree(part.best, owner.best):
                owner.indices = part.indices
    return groups
