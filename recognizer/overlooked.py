"""Indices that the finder misses: a giant one across a card's end, and one squeezed between two in a fan."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from recognizer.classes import NOTHING
from recognizer.finder import Sighting
from recognizer.frames import Frame
from recognizer.reader import Reading

_CLEAR = 0.9
_BEYOND_DOUBT = 0.97
_SCORE = 0.5  # counts neither for nor against


def places_to_try(indices: Sequence[Reading], wholes: Sequence[Reading]) -> list[Sighting]:
    clear = [index.frame.centre for index in indices if index.confidence > _CLEAR]
    return [*_across_ends(wholes, clear), *_in_gaps(indices, clear)]


def borne_out(tried: Sequence[Reading], indices: Sequence[Reading]) -> list[Reading]:
    """The finder does not vouch for these, and the reader will name an index that lies well to one side."""
    known = {index.likeliest for index in indices if index.confidence > _CLEAR}
    return [index for index in tried if index.confidence > _BEYOND_DOUBT and index.likeliest not in known]


def _across_ends(wholes: Sequence[Reading], clear: list[complex]) -> Iterator[Sighting]:
    cards = [whole.frame for whole in wholes if whole.presence > 0.5]
    # One that the finder saw and the reader refused may have been taken a quarter turn round.
    refused = [whole.frame for whole in wholes if whole.kinds[NOTHING] > 0.5 and whole.sighting.score > 0.4]
    for card in cards + [Frame(card.centre, card.right * 0.9j, card.down * 0.9j) for card in refused]:
        if all(abs(card.within(index)) > 1.4 for index in clear):
            for end in (card, card.turned()):
                yield Sighting(_SCORE, Frame(end.at(-0.6j), 0.8 * end.right, 0.55 * end.down), end)


def _in_gaps(indices: Sequence[Reading], clear: list[complex]) -> Iterator[Sighting]:
    for one, other in combinations([index for index in indices if index.presence > _CLEAR], 2):
        step = other.frame.centre - one.frame.centre
        if abs(step) < 1.5 * one.frame.size and 1.2 < abs(one.frame.within(other.frame.centre).real) < 3:
            gap = one.frame.enlarged(1, step / 2)
            if gap.alignment(other.frame) > 0.8 and all(abs(gap.within(index)) > 0.6 for index in clear):
                yield Sighting(_SCORE, gap, one.card.enlarged(1, step / 2))
