"""Weighs the evidence for one card."""

from dataclasses import dataclass

import numpy as np

from recognizer.classes import CODES, DIAMONDS, HEARTS, JOKERS, NOTHING
from recognizer.grouping import Group
from recognizer.reader import Chances, Reading

_CHOICES = 5


@dataclass(frozen=True)
class Verdict:
    presence: float
    """The chance that a playing card is there at all."""
    codes: tuple[str, ...]
    """The likeliest readings, best first."""
    confidence: float
    """That it is there and is the first of them; for a Joker, whatever its colour."""


def _vote(reading: Reading, doubt: float) -> Chances:
    """Log chances, allowing that the reading may be plain wrong."""
    trust = reading.presence * (1 - doubt)
    return np.log(trust * reading.chances + (1 - trust) / len(reading.chances))


def _presence(group: Group) -> float:
    absence = 1.0
    for index in group.indices:
        absence *= 1 - index.presence * min(1, index.sighting.score / 0.4)
    if group.whole is None:
        return 1 - absence
    if not group.indices:
        return group.whole.presence * min(1, group.whole.sighting.score / 0.5)
    absence *= 1 - 0.9 * group.whole.presence * group.whole.agreement(group.best)
    return 1 - absence


def weigh(group: Group) -> Verdict:
    votes = [_vote(index, doubt=0.002) for index in group.indices]
    total = sum(votes, np.zeros(len(CODES) - 1)) / max(1, len(votes)) ** 0.3
    if group.whole:
        total += _vote(group.whole, doubt=0.05) * (0.6 if votes else 1)
    chances = np.exp(total - total.max())
    chances /= chances.sum()
    best = group.best
    jokers = JOKERS if best.suits[DIAMONDS] + best.suits[HEARTS] > 0.5 else JOKERS[::-1]
    ranked = [code for n in np.argsort(-chances)[:_CHOICES] for code in (jokers if CODES[n] in JOKERS else [CODES[n]])]
    presence = _presence(group)
    return Verdict(presence, tuple(ranked[: 1 + _CHOICES]), presence * float(chances.max()))


def is_face_up_card(group: Group, verdict: Verdict) -> bool:
    """Whether something that cannot be named should be outlined all the same."""
    whole = group.whole
    return verdict.presence > 0.7 or bool(whole and whole.sighting.score > 0.4 and whole.kinds[NOTHING] < 0.2)
